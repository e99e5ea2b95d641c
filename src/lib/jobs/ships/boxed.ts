/** Runs a box of a ship search (ships/boxes.ts) as a search for objects. */
import { blankDefinition } from '../../engine/definition';
import { Packing } from '../../engine/results/packing';
import { startSearch } from '../../engine/search';
import { trim } from '../../life/pattern';
import type { Rule } from '../../life/rule';
import type { Velocity } from '../../ships/geometry/velocity';
import type { Boxed, Extension } from '../../ships/task';
import { Searcher } from '../search/searcher';

/** Half of what a tree's work is reckoned at, as the trees do not count the making of their tables. */
const WORK_PER_MS = 25_000;
/** They are checked on the thread that holds the tree. */
const SHIPS_PER_CALL = 4;

export function beginBoxed({ id, box, units, budget }: Boxed, velocity: Velocity, rule: Rule): Extension {
  const motion = { dx: -velocity.sideways | 0, dy: -velocity.forward, transform: 'Id' as const };
  const blank = blankDefinition({ width: box.width, height: box.height, generations: velocity.period });
  const search = { definition: { ...blank, ...box, rule, motion }, goal: 'objects' as const };
  const state = startSearch(search, {});
  const packing = new Packing(search.definition);
  const searcher = new Searcher();
  searcher.open({ ...state, search, plan: state.plan!, workerIndex: 0 });
  let spent = 0;
  return () => {
    const start = performance.now();
    const { packed, units: left } = searcher.search({
      units: spent ? [] : units,
      share: false,
      wanted: SHIPS_PER_CALL,
    });
    const work = 1 + Math.round(WORK_PER_MS * (performance.now() - start));
    const ships = Array.from({ length: packing.count(packed) }, (_, index) => trim(packing.first(packed, index)));
    const finished = (spent += work) >= budget || left.length === 0;
    return { id, steps: [], endings: [], work, finished, ships, units: finished ? left : undefined };
  };
}
