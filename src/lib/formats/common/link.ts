/**
 * Links. Every tool shares a JSON document in the fragment of its route's address, so no server ever sees it:
 *
 *   https://host/view/#v1.<base64url of: CRC-32 of the JSON, 4 bytes little-endian; the deflated JSON>
 *
 * The checksum keeps a cut or retyped link from opening as something else.
 */
import { fromBase64url, toBase64url } from '@exodus/bytes/base64.js';
import crc32 from 'crc-32';
import { deflateSync, Inflate, strFromU8, strToU8 } from 'fflate';
import { InputError, isInputError } from '../../life/errors';
import { newerVersion, parseJson } from './json';
import { unquoted } from './post';

const VERSION = 1;
const CHECKSUM_BYTES = 4;
export const MAX_LINK_CHARACTERS = 500_000;
const MAX_DOCUMENT_BYTES = 16 * 2 ** 20;
/** Deflate expands at most a thousandfold, so steps this small notice an oversized document early. */
const INFLATE_STEP = 1024;

/** `address` is that of the tool's route. */
export function makeLink(address: string, document: object): string {
  const json = strToU8(JSON.stringify(document));
  if (json.length > MAX_DOCUMENT_BYTES) throw tooLarge();
  const deflated = deflateSync(json, { level: 9 });
  const bytes = new Uint8Array(CHECKSUM_BYTES + deflated.length);
  new DataView(bytes.buffer).setInt32(0, crc32.buf(json), true);
  bytes.set(deflated, CHECKSUM_BYTES);
  const payload = toBase64url(bytes);
  if (payload.length > MAX_LINK_CHARACTERS) throw tooLarge();
  return `${address.split('#')[0]}#v${VERSION}.${payload}`;
}

/** For output that is worth having without its link: undefined if the document is too large for one. */
export function linkIfShort(address: string, document: object): string | undefined {
  try {
    return makeLink(address, document);
  } catch (error) {
    if (isInputError(error)) return undefined;
    throw error;
  }
}

/** Whether the text is a Lifesmith link or its fragment, whole or not, or a message with a link and nothing else to open. */
export function isLink(text: string): boolean {
  if (/^\s*[<"']?(https?:\S*?)?#v\d+\./.test(text)) return true;
  return /#v\d+\.[\w-]{16}/.test(text) && !/^\s*([#!{]|\[M2\])|\bx ?= ?\d/.test(text);
}

/** The document in a link. Line breaks and quote marks that mail put into it, and any text round it, are passed over. */
export function parseLink(text: string): unknown {
  const match = /#v(\d+)\.([\w-]*)/.exec(unquoted(text).replace(/\s/g, ''));
  if (!match) throw new InputError('this link holds no Lifesmith document; it may have been cut short');
  if (Number(match[1]) > VERSION) throw newerVersion('link', Number(match[1]), VERSION);
  if (match[2].length > MAX_LINK_CHARACTERS) throw tooLarge();
  try {
    // Words after the link are now joined to it. Deflate marks its own end, so they only have to be valid base 64.
    const digits = match[2].padEnd(4 * Math.ceil(match[2].length / 4), 'A');
    return parseJson(unpack(fromBase64url(digits)));
  } catch (error) {
    throw isInputError(error) ? error : new InputError('the link is cut short or damaged; copy the whole of it');
  }
}

function unpack(bytes: Uint8Array): string {
  const json = new Uint8Array(MAX_DOCUMENT_BYTES);
  let length = 0;
  const inflater = new Inflate((chunk) => {
    if (length + chunk.length > json.length) throw tooLarge();
    json.set(chunk, length);
    length += chunk.length;
  });
  for (let at = CHECKSUM_BYTES; at < bytes.length; at += INFLATE_STEP) {
    inflater.push(bytes.subarray(at, at + INFLATE_STEP), at + INFLATE_STEP >= bytes.length);
  }
  const checksum = new DataView(bytes.buffer, bytes.byteOffset, bytes.length).getInt32(0, true);
  if (length === 0 || checksum !== crc32.buf(json.subarray(0, length))) throw new Error('wrong checksum');
  return strFromU8(json.subarray(0, length));
}

function tooLarge(): InputError {
  return new InputError(`too large for a link, whose limit is ${MAX_LINK_CHARACTERS} characters; use a file`);
}
