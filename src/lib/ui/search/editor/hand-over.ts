import type { SetUpKind } from '../../../engine/setups/kinds';
import { handOver } from '../../page/arrivals';

export type { SetUpKind };

export const SET_UPS: Record<SetUpKind, string> = {
  stator: 'New stator',
  complete: 'Complete this partial',
  parent: 'Find a predecessor',
  catalyst: 'Find a catalyst',
  sparker: 'Find a sparker',
};

/** The set-up that each file on its way from another tool is meant for. */
export const wantedSetUps = new WeakMap<File, SetUpKind>();

/** Goes to the search editor, and opens a set-up on a pattern given as text. */
export function openSetUp(kind: SetUpKind, pattern: string): Promise<boolean> {
  const file = new File([pattern], 'the pattern');
  wantedSetUps.set(file, kind);
  return handOver('search', { file });
}
