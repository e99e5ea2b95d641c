import { setImmediate } from 'node:timers/promises';
import { ENGINES } from '../../src/lib/engine/options';
import { Packing } from '../../src/lib/engine/results/packing';
import { plansFor } from '../../src/lib/engine/planning/plans';
import { SearchRun } from '../../src/lib/jobs/search/run';
import { Searcher } from '../../src/lib/jobs/search/searcher';
import { callsThrough } from '../../src/lib/jobs/thread';
import { toRows } from '../../src/lib/life/pattern';

/** A worker on this thread whose messages are copied, as real ones are. `meddle` may change each order, and `doctor` each report. */
function fakeWorker(meddle = (order) => order, doctor = (report) => report) {
  const searcher = new Searcher();
  const call = async (name, [message]) => {
    const copy = structuredClone(name === 'search' ? meddle(message) : message);
    await setImmediate();
    const answer = structuredClone(searcher[name](copy));
    return name === 'search' ? doctor(answer) : answer;
  };
  return { api: callsThrough(call), close() {} };
}

/** A run, and the list that its results go to: each as the rows of its stored generations, joined with `/`. */
export function openRun(definition, { goal = 'list', part, options = {}, state, meddle, doctor, results = [] } = {}) {
  const packing = new Packing(definition);
  const onSolutions = (packed) => {
    for (let i = 0; i < packing.count(packed); i++) {
      const patterns = packing.partials ? packing.generations(packed, i) : [packing.first(packed, i)];
      results.push(patterns.flatMap(toRows).join('/'));
    }
  };
  const host = { openWorker: () => fakeWorker(meddle, doctor), onSolutions };
  return { run: new SearchRun({ definition, goal, part }, host, state, options), results };
}

export async function listAll(definition, { workers = 1, ...settings } = {}) {
  const { run, results } = openRun(definition, settings);
  await run.run({ workers });
  return results.sort();
}

export const enginesFor = (definition) =>
  ENGINES.filter((engine) => {
    try {
      return plansFor(definition, 'list', { engine }).length > 0;
    } catch (error) {
      if (error.name === 'InputError') return false;
      throw error;
    }
  });
