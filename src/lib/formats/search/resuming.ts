/** Whether a save is of the search that is to go on from it. */
import type { Goal } from '../../engine/goal';
import type { Search } from '../../engine/search';
import { refusal } from '../../life/errors';
import { sameSearch } from './definition';

const GOAL_WORDS: Record<Goal, string> = {
  list: 'lists solutions',
  count: 'only counts (--count)',
  minimise: 'minimises (--minimize)',
  'minimise-rotor': 'minimises the rotor (--minimize-by rotor)',
  'minimise-box': 'minimises the bounding box (--minimize-by box)',
  objects: 'lists objects (--distinct object)',
  rotors: 'lists rotors (--distinct rotor)',
  combine: 'only combines (--combine)',
};

/** `name` is what messages call the search that is wanted. */
export function checkSameSearch(saved: Search, wanted: Search, name: string): void {
  if (!sameSearch(saved.definition, wanted.definition)) {
    throw refusal('different-search', `this save is of another definition than ${name}`);
  }
  if (JSON.stringify(saved.part) !== JSON.stringify(wanted.part)) {
    throw refusal('different-search', `this save is of another unit than ${name}`);
  }
  checkSameGoal(saved, wanted.goal);
}

export function checkSameGoal(saved: Search, goal: Goal): void {
  if (saved.goal === goal) return;
  const cause = `this save has another goal: it ${GOAL_WORDS[saved.goal]}, and this run ${GOAL_WORDS[goal]}`;
  throw refusal('different-search', cause);
}
