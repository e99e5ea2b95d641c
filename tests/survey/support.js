import { setImmediate } from 'node:timers/promises';
import { parseAxis, splitList } from '../../src/lib/formats/survey/axes';
import { keysFor } from '../../src/lib/formats/survey/document';
import { Table } from '../../src/lib/formats/survey/table';
import { SurveyRun } from '../../src/lib/jobs/survey/run';
import { SurveyWorker } from '../../src/lib/jobs/survey/worker';
import { inThisThread } from '../../src/node/threads';

export const box = (settings) => ({
  format: 'lifesmith-search',
  version: 1,
  width: 3,
  height: 3,
  generations: 1,
  ...settings,
});
export const ships = (settings) => ({ format: 'lifesmith-ships', version: 1, velocity: 'c/3', ...settings });

/** `vary` has the values of each key as they are typed. */
export function tableOf(search, vary, more) {
  const axes = Object.entries(vary).map(([name, text]) => parseAxis(name, splitList(text), keysFor({ search })));
  return new Table({ search, axes, ...more });
}

/** `watch` is called after each turn, with the run. Gives the entries in the order in which they were decided. */
export async function fill(table, { workers = 1, watch } = {}) {
  const decided = [];
  const run = new SurveyRun(table, {
    workers,
    openWorker: () => inThisThread(new SurveyWorker()),
    memoryMib: 512,
    breathe: setImmediate,
    afterTurn(entries) {
      decided.push(...entries);
      watch?.(run);
    },
  });
  await run.run();
  return decided;
}

export const standings = (table) => Array.from({ length: table.size }, (_, entry) => table.at(entry));
export const results = (table) => standings(table).map(({ result }) => result);
