/**
 * Splits a ship into the ships that merely fly beside or behind each other. Cells are joined to the cells that cause
 * them. Then groups that share a neighbourhood are joined wherever one of them alone would turn an off cell on.
 */
import { CENTRE } from '../../life/neighbourhood';
import { cellAt, type Pattern } from '../../life/pattern';
import type { Rule } from '../../life/rule';
import type { Point } from '../../life/transform';
import { fromCells, onCells } from '../geometry/picture';
import type { Velocity } from '../geometry/velocity';

/** An on cell of a neighbourhood: its number among the cells of all phases, and its bit. */
type Neighbour = [cell: number, bit: number];

/** `phases` are generations 0 to period - 1. Returns generation 0 of each part. */
export function partsOf(phases: Pattern[], rule: Rule, { forward, sideways }: Velocity): Pattern[] {
  const starts = [0];
  for (const { cells } of phases) starts.push(starts.at(-1)! + cells.length);
  const numberOf = (generation: number, x: number, y: number): number => {
    if (generation === phases.length) return numberOf(0, x + sideways, y + forward);
    const phase = phases[generation];
    return starts[generation] + (y - phase.y) * phase.width + x - phase.x;
  };
  const groups = new Groups(starts.at(-1)!);
  const quiet: Neighbour[][] = [];
  phases.forEach((phase, generation) => {
    for (const [x, y] of touched(phase)) {
      const around = AROUND.flatMap(([dx, dy], place): Neighbour[] =>
        cellAt(phase, x + dx, y + dy) ? [[numberOf(generation, x + dx, y + dy), (CENTRE << 4) >> place]] : [],
      );
      if (!rule.table[bitsOf(around)]) quiet.push(around);
      else for (const [cell] of around) groups.join(cell, numberOf(generation + 1, x, y));
    }
  });
  const isHeldOff = (around: Neighbour[]): boolean =>
    around.some(([cell]) => rule.table[bitsOf(around.filter(([other]) => groups.of(other) === groups.of(cell)))]);
  for (let joined = true; joined;) {
    joined = false;
    for (const around of quiet) {
      if (!isHeldOff(around)) continue;
      for (const [cell] of around) groups.join(cell, around[0][0]);
      joined = true;
    }
  }
  const parts = new Map<number, Point[]>();
  for (const [x, y] of onCells(phases[0])) {
    const group = groups.of(numberOf(0, x, y));
    if (!parts.has(group)) parts.set(group, []);
    parts.get(group)!.push([x, y]);
  }
  return [...parts.values()].map(fromCells);
}

const AROUND = [-1, 0, 1].flatMap((dy) => [-1, 0, 1].map((dx): Point => [dx, dy]));

/** The cells with an on cell in their neighbourhood. */
function touched(phase: Pattern): Point[] {
  return onCells(fromCells(onCells(phase).flatMap(([x, y]) => AROUND.map(([dx, dy]): Point => [x + dx, y + dy]))));
}

function bitsOf(around: Neighbour[]): number {
  return around.reduce((bits, [, bit]) => bits | bit, 0);
}

class Groups {
  private readonly leaders: Int32Array;

  constructor(size: number) {
    this.leaders = new Int32Array(size).map((_, cell) => cell);
  }

  of(cell: number): number {
    const { leaders } = this;
    for (; leaders[cell] !== cell; cell = leaders[cell]) leaders[cell] = leaders[leaders[cell]];
    return cell;
  }

  join(a: number, b: number): void {
    this.leaders[this.of(a)] = this.of(b);
  }
}
