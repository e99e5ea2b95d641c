import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { linesOf, PIECE_BYTES } from '../../src/lib/formats/common/text-lines';
import { readUnitRuns } from '../../src/lib/formats/search/unit-results';
import { LazyBlob } from '../../src/node/files/lazy-blob';

async function piecesOf(file, from) {
  const pieces = [];
  for await (const piece of linesOf(file, from)) pieces.push(piece);
  return pieces;
}

const textsOf = (pieces) => pieces.flatMap(({ texts }) => texts);

test.each([
  ['utf8', 1],
  ['utf16le', 2],
])('lines in %s keep their text and number, whatever the end of a piece falls on', async (encoding, bytesPerLetter) => {
  const tail = 'a\r\nb\rc\n\ré😀\r\r\nlast';
  const mark = Buffer.from('\ufeff', encoding);
  for (let short = 0; short <= tail.length + 4; short++) {
    const text = 'x'.repeat((PIECE_BYTES - mark.length) / bytesPerLetter - short) + tail;
    const file = new Blob([mark, Buffer.from(text, encoding)]);
    const lines = text.split(/\r\n?|\n/);
    const pieces = await piecesOf(file);
    expect(textsOf(pieces)).toEqual(lines);
    const last = pieces.at(-1).mark;
    expect(textsOf(await piecesOf(file, last)).slice(1)).toEqual(lines.slice(last.number));
  }
});

test('a line without end is refused, with its number', async () => {
  await expect(piecesOf(new Blob(['a\nb\n', 'x'.repeat(5 * 2 ** 20)]))).rejects.toThrow(/line 3: .*limit of 4 MiB/);
});

test('the runs of one file are each read from where they begin', async () => {
  const result = readFileSync('tests/fixtures/unit-result-v1.jsonl', 'utf8');
  const bytes = Buffer.from(`${result}${'a scheduler speaks\n'.repeat(PIECE_BYTES / 16)}`.repeat(24));
  let bytesRead = 0;
  const file = new LazyBlob((target, at) => void (bytesRead += bytes.copy(target, 0, at)), bytes.length);
  const counts = [];
  for (const run of (await readUnitRuns(file)).runs) {
    let count = 0;
    for await (const some of run.results()) count += some.length;
    counts.push(count);
  }
  expect(counts).toEqual(Array(24).fill(result.trim().split('\n').length - 1));
  expect(bytesRead / bytes.length).toBeLessThan(4);
});
