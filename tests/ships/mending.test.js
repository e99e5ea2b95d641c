import { openAsBlob } from 'node:fs';
import { expect, test } from 'vitest';
import { readShipSave, restoreSearch, SaveWriter } from '../../src/lib/formats/ships/save';
import { crop } from '../../src/lib/life/pattern';
import { describePartial, partialSummary } from '../../src/lib/ships/partials/front';
import { front, grow, hasShip, searchFor, WIDE_FRONT } from './support';

const summaryOf = ({ settings }) => partialSummary(describePartial(settings.partials[0], settings));
const rowsOf = (ship, from, to) => crop(ship, { ...ship, y: ship.y + from, height: to - from });

test('one wrong cell near the head does not cost the rest', () => {
  const damaged = front(WIDE_FRONT, 19);
  damaged.cells[2 * damaged.width + 1] ^= 1;
  const search = searchFor('c/3', { partials: [damaged] });
  expect(summaryOf(search)).toMatch(/^a sound middle heading north; .* its head .* a new one is sought$/);
  expect(grow(search, { until: hasShip }).catalogue.ships[0].height).toBeGreaterThan(17);
});

test('a middle with no head grows both ways, and claims nothing', () => {
  const search = grow(searchFor('c/3', { partials: [rowsOf(WIDE_FRONT, 2, 19)] }), { until: hasShip });
  expect(search.catalogue.ships[0].height).toBeGreaterThan(17);
  expect(search.findings.mends).toBe(true);
});

test('direct completions go on from a save, and do not start over', async () => {
  const attemptsOf = (search, count) => {
    const settled = [];
    const { nextTask } = search;
    search.nextTask = () => {
      const task = nextTask.call(search);
      if (task.template) settled.push(JSON.stringify([task.template, task.budget]));
      return task;
    };
    grow(search, { until: () => settled.length >= count });
    return settled;
  };
  const search = searchFor('c/3', { partials: [front(WIDE_FRONT, 9)] });
  const writer = new SaveWriter(search, false);
  const before = attemptsOf(search, 6);
  const after = attemptsOf(await restoreSearch(writer.takeRecords()), 1);
  expect(before).not.toContain(after[0]);
});

test('a stored save with notes opens', async () => {
  const { search } = await readShipSave(await openAsBlob('tests/fixtures/ships-notes-v1.lifesmith'));
  expect(search.findings).toMatchObject({ ships: 0, metGroups: true });
});
