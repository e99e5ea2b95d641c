// The RLE of a wick, an agar, or a pattern in a background or under B0 must evolve in Golly as it did in the search.
import fc from 'fast-check';
import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { isLoose } from '../../src/lib/engine/definition';
import { planeOf } from '../../src/lib/engine/plane';
import { Packing } from '../../src/lib/engine/results/packing';
import { specimenOf } from '../../src/lib/engine/results/specimen';
import { makeRle } from '../../src/lib/formats/patterns/rle-writer';
import { fromDocument } from '../../src/lib/formats/search/definition';
import { population } from '../../src/lib/life/pattern';
import { preservesRule } from '../../src/lib/life/rule';
import { additions, withAdditions } from '../support/additions';
import { scratchFolder } from '../support/cli';
import { openRun } from '../support/run-search';
import { DOCUMENT, knownSearchesOfVersion2, smallDefinitions } from '../support/searches';

const drawn = fc
  .sample(fc.tuple(smallDefinitions({ maxArea: 16 }), additions(2)), 600)
  .flatMap(([first, { tiling, background, rule }]) => {
    const document = withAdditions({ ...first[DOCUMENT], limits: {} }, { tiling, background, rule });
    return document ? fromDocument(document).definition : [];
  });
const definitions = [...knownSearchesOfVersion2.map(({ definition }) => definition), ...drawn].filter(
  (definition) => !definition.parentsOnly && !planeOf(definition).isClosed && !definition.cells.some(isLoose),
);

/** Golly shows a flashing background as off, so only even generations are compared. */
function populationsInGolly(folder, { pattern, world }, generations) {
  const path = join(folder, 'result.rle');
  writeFileSync(path, makeRle(pattern, { name: world }));
  const { stdout } = spawnSync('bgolly', ['-m', String(generations), '-i', '1', path], { encoding: 'utf8' });
  return [...stdout.matchAll(/^[\d,]+: ([\d,]+)/gm)].map(([, count]) => Number(count.replaceAll(',', '')));
}

test.each([
  ['unrolled', undefined],
  ['with a shifted edge', 0],
])('Golly brings each result back after its period, on a torus that is %s', async (_, mostCells) => {
  const folder = scratchFolder();
  let checked = 0;
  for (const definition of definitions) {
    const { run, batches } = openRun(definition);
    await run.run({ workers: 1, stopAt: 1 });
    const packing = new Packing(definition);
    const specimen =
      batches[0] && specimenOf(definition, packing.read(batches[0], 0), packing.rule(batches[0], 0), { mostCells });
    // Under a rule that the transform changes, a pattern comes back only once.
    if (!specimen || !preservesRule(definition.motion.transform, definition.rule)) continue;
    const period = 2 * definition.generations;
    const populations = populationsInGolly(folder, specimen, 4 * period);
    const expected = Array(5).fill(population(specimen.pattern));
    expect(
      populations.filter((_, generation) => generation % period === 0),
      makeRle(specimen.pattern, { name: specimen.world }),
    ).toEqual(expected);
    checked++;
  }
  expect(checked).toBeGreaterThan(50);
});
