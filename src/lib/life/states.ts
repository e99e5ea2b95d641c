/**
 * Rules with more than two states, whose cells are held as planes of bits. Plane 0 has the cells that count in the
 * population, so a two-state pattern is the same pattern under any of them. The other planes are its *marks*:
 *
 *   Generations        plane 0: every cell that is on or dying    the marks: how long it has been dying, in binary
 *   History, Super     plane 0: the odd states, which are on      the marks: the other binary digits of the state
 */
export interface States {
  family: 'Generations' | 'History' | 'Super';
  count: number;
}

export const HISTORY: States = { family: 'History', count: 7 };
export const SUPER: States = { family: 'Super', count: 26 };

/** A state as a bit for each plane. */
export function bitsOf(state: number, states: States | undefined): number {
  return states?.family === 'Generations' && state > 0 ? 2 * state - 1 : state;
}

/** What a bit of this plane adds to a cell's state. */
export function worthOf(plane: number, states: States | undefined): number {
  return states?.family === 'Generations' && plane > 0 ? 1 << (plane - 1) : 1 << plane;
}

export function planeCount(states: States | undefined): number {
  return states ? 32 - Math.clz32(bitsOf(states.count - 1, states)) : 1;
}

/** Whether every state of one rule means the same in another. */
export function holdsStates(to: States | undefined, from: States): boolean {
  return (
    to !== undefined && to.count >= from.count && (to.family === 'Generations') === (from.family === 'Generations')
  );
}

/** Trails and marked off cells are pale, and marked on cells strong. They show on white and on a dark ground. */
const MARK_COLOURS = [
  0x9db9e8, 0x1f9d55, 0xf2a0a0, 0xd49a00, 0x808080, 0xd6338a, 0xd9b3e6, 0x0f8fd6, 0xa8dcf0, 0x0fa396,
];
const DYING_COLOURS = { first: [0xe0, 0x4a, 0x1a], last: [0x8f, 0xb4, 0xe8] };

/** Red, green and blue for each state from 2 on. */
export function markColours(states: States | undefined): number[][] {
  return Array.from({ length: (states?.count ?? 2) - 2 }, (_, at) => {
    if (states!.family !== 'Generations') {
      const colour = MARK_COLOURS[at % MARK_COLOURS.length];
      return [16, 8, 0].map((shift) => (colour >> shift) & 255);
    }
    const share = at / Math.max(1, states!.count - 3);
    return DYING_COLOURS.first.map((channel, i) => Math.round(channel + share * (DYING_COLOURS.last[i] - channel)));
  });
}
