/** The entry `find` of a definition's `options`, by which a link or a file says what it was shared to find. */
import * as v from 'valibot';
import type { Aim, Goal } from '../../engine/goal';
import { COUNT } from '../common/json';

const WORDS = {
  list: 'all',
  minimise: 'smallest',
  'minimise-rotor': 'smallest-rotor',
  'minimise-box': 'smallest-box',
  objects: 'objects',
  rotors: 'rotors',
  count: 'count',
  combine: 'combination',
} satisfies Record<Goal, string>;

const UNLISTED = 'unlisted-objects';

/** Undefined for a value that names no aim. A number N asks for the first N. */
export function parseAim(find: unknown): Aim | undefined {
  if (v.is(COUNT, find) && find > 0) return { goal: 'list', batch: find };
  if (find === UNLISTED) return { goal: 'objects', unlisted: true };
  const goal = (Object.keys(WORDS) as Goal[]).find((each) => WORDS[each] === find);
  return goal && { goal };
}

/** To list all is what a definition means without the entry. */
export function aimOptions({ goal, batch, unlisted }: Aim): { find?: string | number } {
  if (goal === 'objects' && unlisted) return { find: UNLISTED };
  if (goal !== 'list') return { find: WORDS[goal] };
  return batch === undefined ? {} : { find: batch };
}
