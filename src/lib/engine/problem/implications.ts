/**
 * What the rule forces in a partly known constraint, by one lookup.
 *
 * A constraint has ten places, and its variables fill its slots. Where symmetry or freezing puts one variable in several
 * places they share a slot, and the table for that shape is both smaller and stronger. Slots that the rule cannot tell
 * apart form a group, of which only the numbers of off and on slots matter. So Life's table has 657 entries, and that of
 * a rule in which every neighbour has its own part 3^10.
 *
 *   code = index in the table × 2^10 + a bit for each unknown slot
 *
 * The index has one digit for each group, so deciding a slot adds a fixed step to the code.
 */
import { transitionsOf } from '../../life/transitions';

export const TEN_SLOTS = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9];
export const INDEX_SHIFT = 10;
/** In an entry, bit `slot` says that the slot must be off if it is unknown, and bit `ON_SHIFT + slot` that it must be on. */
export const ON_SHIFT = 16;
/** The entry of a code that no completion satisfies. */
export const CONFLICT = -1;

const SLOT_BITS = 2 ** INDEX_SHIFT - 1;
const [CENTRE_PLACE, SUCCESSOR_PLACE] = [4, 9];

/** What each neighbourhood becomes, as in a rule, or EITHER if both successors are allowed. */
export interface Law {
  table: Uint8Array;
}
export const EITHER = 2;

export interface Shape {
  rule: Law;
  /** The slot of each place: the nine of the neighbourhood in reading order, then the successor. */
  slotOf: readonly number[];
  groups: Group[];
  /** The length of its table. */
  size: number;
  /** The code in which all slots are unknown. */
  blank: number;
  /** At `2 × slot + state`: what deciding the slot adds to a code. */
  steps: Int32Array;
}

interface Group {
  slots: number[];
  /** What one off and one on slot add to the index. */
  off: number;
  on: number;
}

const shapeMakers = new WeakMap<Uint8Array, (slotOf: readonly number[]) => Shape>();

/** Gives the shapes of one law, each always as the same object. A search and its scouts build many engines for one rule. */
export function shapesUnder(rule: Law): (slotOf: readonly number[]) => Shape {
  if (!shapeMakers.has(rule.table)) shapeMakers.set(rule.table, shapeMaker(rule));
  return shapeMakers.get(rule.table)!;
}

function shapeMaker(rule: Law): (slotOf: readonly number[]) => Shape {
  const totalistic = transitionsOf(true).every((like, each) => rule.table[like] === rule.table[each]);
  const shapes = new Map<number, Shape>();
  return (slotOf) => {
    const key = shapeKey(slotOf);
    if (!shapes.has(key)) shapes.set(key, makeShape(rule, [...slotOf], totalistic));
    return shapes.get(key)!;
  };
}

export function shapeKey(slotOf: readonly number[]): number {
  let key = 0;
  for (let place = 0; place < slotOf.length; place++) key = key * (place + 1) + slotOf[place];
  return key;
}

function makeShape(rule: Law, slotOf: number[], totalistic: boolean): Shape {
  const steps = new Int32Array(2 * TEN_SLOTS.length);
  let size = 1;
  const groups = groupSlots(slotOf, totalistic).map((slots): Group => {
    const [off, on] = [size, size * (slots.length + 1)];
    size += on * slots.length;
    for (const slot of slots)
      steps.set([(off << INDEX_SHIFT) - (1 << slot), (on << INDEX_SHIFT) - (1 << slot)], 2 * slot);
    return { slots, off, on };
  });
  return { rule, slotOf, groups, size, blank: 2 ** (Math.max(...slotOf) + 1) - 1, steps };
}

/** Makes a table once for each shape. */
export function perShape(make: (shape: Shape) => Int32Array): (shape: Shape) => Int32Array {
  const tables = new WeakMap<Shape, Int32Array>();
  return (shape) => {
    if (!tables.has(shape)) tables.set(shape, make(shape));
    return tables.get(shape)!;
  };
}

export function unknownSlots(code: number): number {
  return code & SLOT_BITS;
}

/** The bits of an entry, other than a conflict, that are about the code's unknown slots. */
export function forcedBits(entry: number, code: number): number {
  const unknown = code & SLOT_BITS;
  return entry & (unknown | (unknown << ON_SHIFT));
}

export function implicationTable(shape: Shape): Int32Array {
  const groupBits = TEN_SLOTS.map(() => 0);
  for (const { slots } of shape.groups)
    for (const slot of slots) for (const other of slots) groupBits[slot] |= 1 << other;
  // First, which states the unknown slots of each group have in some completion; bit 29 says that there is a completion.
  const table = foldIndices(
    shape,
    (holds) => (holds ? 1 << 29 : 0),
    (slot, off, on) => off | on | (off && groupBits[slot]) | (on && groupBits[slot] << ON_SHIFT),
  );
  for (let index = 0; index < table.length; index++) {
    const off = table[index] & SLOT_BITS;
    const on = (table[index] >> ON_SHIFT) & SLOT_BITS;
    table[index] = table[index] === 0 ? CONFLICT : (off & ~on) | ((on & ~off) << ON_SHIFT);
  }
  return table;
}

/**
 * A value for every index: `leaf` where all slots are known, and elsewhere `join` of the two indices that decide one more
 * slot. Each group is decided from its first slot on, and the first group first, so `slot` tells what is left.
 */
export function foldIndices(
  { rule, slotOf, groups, size }: Shape,
  leaf: (holds: boolean) => number,
  join: (slot: number, off: number, on: number) => number,
): Int32Array {
  const table = new Int32Array(size);
  const holds = (states: number): boolean => {
    let places = 0;
    for (let place = 0; place < slotOf.length; place++) places = places * 2 + ((states >> slotOf[place]) & 1);
    return rule.table[places >> 1] !== (~places & 1);
  };
  /** Goes through the digits of the groups up to `last`. `open` is the first of the later groups with an unknown slot. */
  const visit = (last: number, index: number, states: number, open: Group | undefined, slot: number): void => {
    if (last < 0) {
      table[index] = open ? join(slot, table[index + open.off], table[index + open.on]) : leaf(holds(states));
      return;
    }
    const group = groups[last];
    const { slots } = group;
    for (let known = slots.length; known >= 0; known--) {
      const whole = known === slots.length;
      for (let on = 0, onBits = 0; on <= known; on++) {
        const digit = on * group.on + (known - on) * group.off;
        visit(last - 1, index + digit, states | onBits, whole ? open : group, whole ? slot : slots[known]);
        if (on < known) onBits |= 1 << slots[on];
      }
    }
  };
  visit(groups.length - 1, 0, 0, undefined, 0);
  return table;
}

/** To a totalistic rule, slots are alike if each is just so many neighbours. */
function groupSlots(slotOf: readonly number[], totalistic: boolean): number[][] {
  const groups = new Map<number, number[]>();
  for (const slot of new Set(slotOf)) {
    const alike = totalistic && slot !== slotOf[CENTRE_PLACE] && slot !== slotOf[SUCCESSOR_PLACE];
    const key = alike ? slotOf.filter((each) => each === slot).length : -1 - slot;
    groups.set(key, [...(groups.get(key) ?? []), slot]);
  }
  return [...groups.values()];
}
