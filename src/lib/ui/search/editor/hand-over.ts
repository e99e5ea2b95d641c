import { handOver } from '../../page/arrivals';

export const SET_UPS = {
  stator: 'New stator',
  partial: 'Complete this partial',
  predecessor: 'Find a predecessor',
};
export type SetUpKind = keyof typeof SET_UPS;

/** The set-up that each file on its way from another tool is meant for. */
export const wantedSetUps = new WeakMap<File, SetUpKind>();

/** Goes to the search editor, and opens a set-up on a pattern given as text. */
export function openSetUp(kind: SetUpKind, pattern: string): Promise<boolean> {
  const file = new File([pattern], 'the pattern');
  wantedSetUps.set(file, kind);
  return handOver('search', { file });
}
