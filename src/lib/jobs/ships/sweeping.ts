/** Runs a sweep of a ship search (ships/sweeps) over some units, until its budget is spent. */
import type { Boxed, Extension, Sweep } from '../../ships/task';
import { Walk } from '../search/walk';

const STEPS_PER_CALL = 4000;
/** In the units of a report, and at half of its time, as for boxes (boxed.ts). */
const STEP_WORK = 25;
const SET_UP_WORK = 250_000;

export function beginSweep({ id, units, budget }: Pick<Boxed, 'id' | 'units' | 'budget'>, sweep: Sweep): Extension {
  const { engine } = sweep;
  const walk = new Walk();
  walk.use(engine);
  walk.add(units);
  let charged = -SET_UP_WORK;
  return () => {
    const found = walk.advance(STEPS_PER_CALL) === 'found' ? sweep.read() : {};
    const spent = STEP_WORK * engine.work;
    const work = spent - charged;
    charged = spent;
    const isSettled = walk.isOver || found.filled !== undefined;
    const finished = isSettled || spent >= budget;
    const left = isSettled ? [] : walk.units;
    return {
      id,
      steps: [],
      endings: [],
      work,
      finished,
      gaveUp: finished && !isSettled,
      ...found,
      units: finished ? left : undefined,
    };
  };
}
