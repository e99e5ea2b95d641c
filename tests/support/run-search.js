import { setImmediate } from 'node:timers/promises';
import { needsVersion2 } from '../../src/lib/engine/features';
import { ENGINES } from '../../src/lib/engine/options';
import { Packing } from '../../src/lib/engine/results/packing';
import { plansFor } from '../../src/lib/engine/planning/plans';
import { reductionOf, startSearch } from '../../src/lib/engine/search';
import { SearchRun } from '../../src/lib/jobs/search/run';
import { Searcher } from '../../src/lib/jobs/search/searcher';
import { callsThrough } from '../../src/lib/jobs/thread';
import { toRows } from '../../src/lib/life/pattern';
import { rowsText } from './brute-force';

/** A worker on this thread whose messages are copied, as real ones are. `meddle` may change each order, and `doctor` each report. */
export function fakeWorker(meddle = (order) => order, doctor = (report) => report) {
  const searcher = new Searcher();
  const call = async (name, [message]) => {
    const copy = structuredClone(name === 'search' ? meddle(message) : message);
    await setImmediate();
    const answer = structuredClone(searcher[name](copy));
    return name === 'search' ? doctor(answer) : answer;
  };
  return { api: callsThrough(call), close() {} };
}

/** A run, and the list that its results go to: each as `rowsText`, or a partial as all its rows joined with `/`. */
export function openRun(definition, { goal = 'list', part, options = {}, state, meddle, doctor, results = [] } = {}) {
  const packing = new Packing(definition);
  const batches = [];
  const onSolutions = (packed) => {
    if (packed.length > 0) batches.push(packed);
    for (let i = 0; i < packing.count(packed); i++) {
      if (packing.partials) results.push(packing.generations(packed, i).flatMap(toRows).join('/'));
      else
        results.push(
          rowsText(definition, needsVersion2(definition) ? packing.allCells(packed, i) : packing.read(packed, i)),
        );
    }
  };
  const host = { openWorker: () => fakeWorker(meddle, doctor), onSolutions };
  return { run: new SearchRun({ definition, goal, part }, host, state, options), results, batches };
}

export async function listAll(definition, { workers = 1, ...settings } = {}) {
  const { run, results } = openRun(definition, settings);
  await run.run({ workers });
  return results.sort();
}

/** A search that has not begun, and that goes rotor first however small it is. */
export function rotorFirstState(definition, goal = 'list') {
  const search = { definition, goal };
  const plan = plansFor(definition, goal, {}).find(({ rotorFirst }) => rotorFirst);
  return { ...startSearch(search, {}), plan, reduction: reductionOf(search, plan), chosen: true };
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
