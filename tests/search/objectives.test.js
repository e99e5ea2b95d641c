// Minimising the rotor and the bounding box, against the least in the full list.
import fc from 'fast-check';
import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { hasUncheckedCells } from '../../src/lib/engine/definition';
import { sizeOf } from '../../src/lib/engine/results/objective';
import { isExhausted } from '../../src/lib/engine/search';
import { parseProgress, progressRecord } from '../../src/lib/formats/search/save';
import { cellsFrom } from '../support/brute-force';
import { lifesmith, scratchFolder } from '../support/cli';
import { checkEach, mediumBoxes } from '../support/medium-boxes';
import { enginesFor, openRun } from '../support/run-search';
import { define } from '../support/searches';

const boxes = mediumBoxes(fc.readConfigureGlobal().numRuns / 2).filter(
  ({ definition }) => !hasUncheckedCells(definition),
);

test.each([
  [{ generations: 2 }, '.../ooo/...|.o./.o./.o.', { population: 3, rotor: 4, box: 9 }],
  [{ generations: 2, parentsOnly: true }, '.../ooo/...|.o./.o./.o.', { population: 3, rotor: 4, box: 3 }],
  [{ generations: 1, version: 2, background: ['o', '.'] }, 'ooo/..o/o.o', { population: 2, rotor: 0, box: 4 }],
])('the sizes of a result (%#)', (settings, text, sizes) => {
  const definition = define({ width: 3, height: 3, ...settings });
  for (const [objective, size] of Object.entries(sizes))
    expect(sizeOf(definition, objective, cellsFrom(text))).toBe(size);
});

test.each(['rotor', 'box'])('every engine ends on the least %s, across a stop', (objective) =>
  checkEach(boxes, fc.integer({ min: 1, max: 2 }), async ({ definition, solutions }, workers) => {
    const least = Math.min(...solutions.map((cells) => sizeOf(definition, objective, cells)));
    for (const engine of enginesFor(definition)) {
      const settings = { goal: `minimise-${objective}`, options: { engine } };
      const first = openRun(definition, settings).run;
      await first.run({ workers, stopAt: 2 });
      const { run } = openRun(definition, {
        ...settings,
        state: parseProgress(first.search, progressRecord(first.state)),
      });
      await run.run({ workers });
      expect([run.state.smallest, isExhausted(run.state)], engine).toEqual([least, true]);
    }
  }),
);

test('a save that minimises the rotor opens, says what it proved, and takes no other goal', async () => {
  const save = join(scratchFolder(), 'save');
  copyFileSync('tests/fixtures/search-rotor-v2.lifesmith', save);
  const { stdout, stderr } = await lifesmith(['search', save, '--minimize-by', 'rotor', '--workers', '1']);
  expect(stdout.match(/^#C .*/gm).at(-1)).toMatch(/, 2 rotor cells$/);
  expect(stderr).toContain('2 rotor cells is the smallest in this box and symmetry, counted over all generations');
  expect((await lifesmith(['search', save, '--minimize'])).stderr).toContain('--minimize-by rotor');
});
