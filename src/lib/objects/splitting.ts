/**
 * Splits a pattern into objects: it is cut in two for as long as both halves evolve alone exactly as they do together.
 * Cells that touch stay together, so a ship-tie is one object, as in a census.
 *
 * Some patterns can be cut in ways that end in different parts: a middle piece may need either of its neighbours. Then
 * the parts of every way count, so that the answer does not depend on the pattern's phase or orientation.
 */
import { trim } from '../life/pattern';
import { Atoms, membersOf, suits, type Meeting } from './meetings';
import { periodicOf, type Periodic } from './periodic';

/** The ways can be exponentially many. Once so many groups have been looked at, each further one is cut in one way. */
const MOST_GROUPS = 2000;

/** The parts that cannot be cut, each with its own period. If the pattern is one, it is itself the only part. */
export function partsOf(whole: Periodic): Periodic[] {
  const atoms = new Atoms(whole);
  if (atoms.count === 1) return [whole];
  const groups = new Cutter(atoms.meetings, whole.rule.table).wholeGroups(atoms.all);
  if (groups[0].length === atoms.count) return [whole];
  const [first] = whole.phases;
  return groups.map((group) => {
    const members = new Set(group);
    const cells = first.cells.map((state, cell) => state && Number(members.has(atoms.of(cell))));
    return periodicOf(trim({ ...first, cells }), whole.rule, whole.phases.length)!;
  });
}

/** The parts that have the whole's own period. */
export function objectsIn(whole: Periodic): Periodic[] {
  return partsOf(whole).filter(({ phases }) => phases.length === whole.phases.length);
}

/** Works on groups of atoms that evolve alone as they do in the whole. */
class Cutter {
  private readonly meetingsOf = new Map<number, { meeting: Meeting; members: number[] }[]>();
  private readonly seen = new Set<string>();

  constructor(
    meetings: Meeting[],
    private readonly table: Uint8Array,
  ) {
    for (const meeting of meetings) {
      const members = membersOf(meeting);
      for (const atom of members) this.meetingsOf.set(atom, [...this.meetingsAt(atom), { meeting, members }]);
    }
  }

  /** Those within this group that cannot be cut, and that no earlier call gave. */
  wholeGroups(atoms: number[]): number[][] {
    return this.linkedGroups(atoms).flatMap((group) => {
      const key = group.toSorted((a, b) => a - b).join();
      if (this.seen.has(key)) return [];
      this.seen.add(key);
      const found: number[][] = [];
      let isWhole = true;
      for (const halves of this.cuts(group, new Map([[group[0], 0]]))) {
        isWhole = false;
        for (const half of halves) found.push(...this.wholeGroups(half));
        if (this.seen.size > MOST_GROUPS) break;
      }
      return isWhole ? [group] : found;
    });
  }

  private meetingsAt(atom: number): { meeting: Meeting; members: number[] }[] {
    return this.meetingsOf.get(atom) ?? [];
  }

  /** The groups that share no meeting. In each, an atom comes soon after those that it meets. */
  private linkedGroups(atoms: number[]): number[][] {
    const left = new Set(atoms);
    const groups: number[][] = [];
    for (const first of left) {
      const group = [first];
      left.delete(first);
      for (const atom of group) {
        for (const { members } of this.meetingsAt(atom)) group.push(...members.filter((other) => left.delete(other)));
      }
      groups.push(group);
    }
    return groups;
  }

  /** Every way to share out the rest of the group, given the halves of its first atoms. */
  private *cuts(group: number[], halves: Map<number, number>): Generator<number[][]> {
    if (halves.size === group.length) {
      const cut = [0, 1].map((half) => group.filter((atom) => halves.get(atom) === half));
      if (cut[1].length > 0) yield cut;
      return;
    }
    const atom = group[halves.size];
    for (const half of [1, 0]) {
      halves.set(atom, half);
      const holds = this.meetingsAt(atom).every(
        ({ meeting, members }) =>
          members.some((other) => !halves.has(other) && group.includes(other)) ||
          suits(meeting, this.table, (each) => halves.get(each)),
      );
      if (holds) yield* this.cuts(group, halves);
      halves.delete(atom);
    }
  }
}
