/** How a gallery is arranged at first, and after a reload: the tab keeps the last arrangement, with the id of its search. */
import * as v from 'valibot';
import { obstacleToObjects } from '../../../engine/distinct/objects';
import { objectiveOf } from '../../../engine/goal';
import { COUNT } from '../../../formats/common/json';
import type { Arrangement } from '../../../jobs/catalogue';
import { readPreference, writePreference } from '../../../storage/preferences';
import type { Session } from '../session.svelte';

const KEY = 'gallery';
const SORT_OF_OBJECTIVE = { population: 'population', rotor: 'rotorSize', box: 'box' } as const;
const KEPT = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({
    id: v.string(),
    arrangement: v.object({
      view: v.picklist(['objects', 'rotors', 'solutions']),
      sort: v.picklist(['found', 'population', 'box', 'rotorSize']),
      only: v.optional(COUNT),
      hidesTrivial: v.optional(v.boolean()),
      hidesListed: v.optional(v.boolean()),
    }),
  }),
);

/** Someone who asks for the smallest solution, or for one after another, is shown solutions. */
export function firstArrangement({ saving, aim, definition }: Session): Arrangement {
  const kept = v.safeParse(KEPT, readPreference(KEY, 'sessionStorage'));
  if (kept.success && kept.output.id === saving.item.id) return kept.output.arrangement;
  const objective = objectiveOf(aim.goal);
  if (objective) return { view: 'solutions', sort: SORT_OF_OBJECTIVE[objective] };
  return { view: aim.batch || obstacleToObjects(definition) ? 'solutions' : 'objects', sort: 'found' };
}

export function keepArrangement({ saving }: Session, arrangement: Arrangement): void {
  writePreference(KEY, JSON.stringify({ id: saving.item.id, arrangement }), 'sessionStorage');
}
