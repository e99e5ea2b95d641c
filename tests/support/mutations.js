/** Damaged copies of valid files, and the demand that a parser gives each a value or an InputError. */
import fc from 'fast-check';
import { frameRecord, readRecords, SIGNATURE_BYTES } from '../../src/lib/formats/common/records';
import { isInputError } from '../../src/lib/life/errors';

const NUMBERS = ['0', '-1', '7', '0.5', '1e999', '99999', '4294967296', '9'.repeat(30)];
const WORDS = ['', '\n', '\r', ' ', 'null', '[]', '{}', '""', '"constructor"', ...'$!#.*oyz:,=[]{}`?>/"-'];
/** Numbers, quoted strings and words stay whole, so that a change often leaves the syntax right and the meaning wrong. */
const TOKEN = /"[^"\n]{0,30}"|-?\d+|[a-z]+|[^]/gi;

/** Up to three changes, each of a few tokens for one from the sample, an awkward one, any byte or nothing; or a cut. */
export function mutated(sample) {
  const tokens = Buffer.from(sample).toString('latin1').match(TOKEN);
  const place = fc.noBias(fc.nat(tokens.length - 1));
  const byte = fc.nat(255).map((code) => String.fromCharCode(code));
  const token = fc.oneof(
    place.map((at) => tokens[at]),
    fc.constantFrom(...NUMBERS),
    fc.constantFrom(...WORDS),
    byte,
  );
  const edit = fc.tuple(place, fc.constantFrom(0, 1, 1, 1, 1, 2, 5, Infinity), token);
  return fc.array(edit, { minLength: 1, maxLength: 3 }).map((edits) => {
    const changed = edits.reduce((each, [at, removed, added]) => each.toSpliced(at, removed, added), tokens);
    return Buffer.from(changed.join(''), 'latin1');
  });
}

/** A record file with one payload mutated. Its checksums are right, so the damage gets past them. */
export async function mutatedRecords(sample) {
  const payloads = [];
  for await (const { payload } of readRecords(new Blob([sample]), SIGNATURE_BYTES)) payloads.push(payload);
  const fileOf = (parts) => Buffer.concat([sample.subarray(0, SIGNATURE_BYTES), ...parts.map(frameRecord)]);
  const changes = payloads.flatMap((payload, at) =>
    payload.length > 0 ? mutated(payload).map((bytes) => fileOf(payloads.with(at, bytes))) : [],
  );
  return fc.oneof(...changes);
}

/** `read` may go on to check what it was given. `share` scales the number of runs, for a quick or a slow parser. */
export function expectValueOrInputError(inputs, read, share = 1) {
  const property = fc.asyncProperty(inputs, async (input) => {
    try {
      await read(input);
    } catch (error) {
      if (!isInputError(error)) throw error;
    }
  });
  return fc.assert(property, { numRuns: share * fc.readConfigureGlobal().numRuns });
}
