import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { DEFAULT_FUZZY } from '../../src/lib/fill/fuzzy-settings';
import { COLOURING_NAMES, Poster, TEXTURE_NAMES } from '../../src/lib/fill/look';
import { render } from '../../src/lib/fill/render';
import { fromFillDocument, toFillDocument } from '../../src/lib/formats/fill/document';
import { parsePbm } from '../../src/lib/formats/images/pbm';
import { makePosterSvg } from '../../src/lib/formats/fill/poster-svg';
import { makePosterTikz } from '../../src/lib/formats/fill/poster-tikz';
import { cellAt, fromRows, toRows } from '../../src/lib/life/pattern';

const FILLING = fromRows(['oo..oo.', 'oo.o..o', '....oo.']);
const fixture = readFileSync('tests/fixtures/fill-v1.json');
const colourAt = ({ data, width }, x, y) => Buffer.from(data).readUintBE(4 * (y * width + x), 3);
const pbmRows = (bytes) => {
  const { width, height, light } = parsePbm(bytes);
  return toRows({ width, height, cells: light.map((value) => Number(value === 0)) });
};

const PLAIN = 'P1\n# a comment\n10 2\n1 0 0 0 0 0 0 0 0 1\n0110000000\n';
const RAW = Buffer.from('P4 #caf\xe9\n10 2\n\x80\x40\x60\x00', 'latin1');

test.each([
  ['plain', Buffer.from(PLAIN)],
  ['raw', RAW],
  ['from Windows', Buffer.from(`\ufeff${PLAIN.replaceAll('\n', '\r\n')}`)],
  ['in UTF-16', Buffer.from(`\ufeff${PLAIN}# the end`, 'utf16le')],
])('reads a PBM: %s', (_, bytes) => expect(pbmRows(bytes)).toEqual(['o........o', '.oo.......']));

test.each([
  ['P1 2 2 1 0 1', 'cut short'],
  ['P4 8 2 x', 'cut short'],
  ['P1 1 1 1 1', 'has 2 pixels'],
  ['P1 2 1\n1 2', 'line 2'],
  ['P1 two', 'width and height'],
  ['P1 0 0\n', 'blank'],
  ['P4 99999 99999\n', 'past the limit'],
])('refuses the PBM %j', (text, cause) => expect(() => parsePbm(Buffer.from(text))).toThrow(cause));

test('a document of version 1 is read, and written back the same', () => {
  const document = JSON.parse(fixture);
  const work = fromFillDocument(document);
  expect(work).toMatchObject({ source: { kind: 'shape', shape: 'square' }, method: 'optimise', fuzzy: DEFAULT_FUZZY });
  expect([toRows(work.mask), toRows(work.filling)]).toEqual([Array(3).fill('ooo'), ['oo.', 'o.o', '.oo']]);
  expect(toFillDocument(work)).toEqual(document);
  expect(() => fromFillDocument({ ...document, version: 2 })).toThrow('newer Lifesmith');
  expect(() => fromFillDocument({ ...document, width: 1001 })).toThrow('width');
  expect(() => fromFillDocument({ ...document, width: 30 })).toThrow('"mask" is damaged');
});

test.each(TEXTURE_NAMES)('the texture %s inks the on cells and no others, in every format', (texture) => {
  const poster = new Poster(FILLING, { texture, colouring: 'ink' });
  const pixels = render(poster, FILLING, 21);
  const offCentre = texture === 'rings' ? 8 : 0;
  for (let y = 0; y < FILLING.height; y++) {
    for (let x = 0; x < FILLING.width; x++) {
      expect(colourAt(pixels, 21 * x + 10 + offCentre, 21 * y + 10)).toBe(cellAt(FILLING, x, y) ? 0 : 0xffffff);
    }
  }
  const places = (text, pattern) => [...text.matchAll(pattern)].map((match) => `${match[1]},${match[2]}`).join(' ');
  const expected = '0,0 1,0 4,0 5,0 0,1 1,1 3,1 6,1 4,2 5,2';
  expect(places(makePosterSvg(poster, ''), /<use [^>]* x="(\d+)" y="(\d+)"/g)).toBe(expected);
  expect(places(makePosterTikz(poster, ''), /\\cell[A-Z]\{(\d+)\}\{(\d+)\}/g)).toBe(expected);
});

test.each(COLOURING_NAMES)('a part of a poster in %s is drawn as it is in the whole', (colouring) => {
  const poster = new Poster(FILLING, { texture: 'maze', colouring });
  const [whole, part] = [render(poster, FILLING, 6), render(poster, { x: 3, y: 1, width: 2, height: 2 }, 6)];
  for (let i = 0; i < 144; i++) {
    const [x, y] = [i % 12, Math.floor(i / 12)];
    expect(colourAt(part, x, y)).toBe(colourAt(whole, 18 + x, 6 + y));
  }
  expect(colourAt(part, 3, 3)).not.toBe(poster.paper);
});

test('the title stays text', () => {
  const poster = new Poster(FILLING, { texture: 'dots', colouring: 'ink' });
  expect(makePosterSvg(poster, '</title><b>&')).toContain('<title>&#60;/title&#62;&#60;b&#62;&#38;</title>');
  expect(makePosterTikz(poster, '}\\bf 5% $_#&\n\n^^~')).toContain(
    String.raw`{\}\textbackslash{}bf 5\% \$\_\#\& \textasciicircum{}\textasciicircum{}\textasciitilde{}}`,
  );
});
