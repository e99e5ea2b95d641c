/** What the table extender's depth-first search asks for at each step, and where in the lattice the answer lies. */
import type { Strip, Triple } from '../../engine/line/thinning/thinned-lists';
import type { Rule } from '../../life/rule';
import { isMirror, type Lattice } from '../geometry/lattice';

export interface RowSource {
  readonly bytes: number;
  /** Grows with every lookup, and repeats exactly. */
  work: number;
  /**
   * It is called in depth-first order, starting at the end of the window.
   *
   * Writes the words that can be `rows[at]`, and that pass a short look ahead, into `out` from `start` on, and
   * returns where they end, or -1 if they cannot all be written as words.
   */
  list(rows: Int32Array, at: number, phase: number, out: Int32Array, start: number): number;
  /** Forgets what it has cached. */
  clear?(): void;
}

export interface RowPlan {
  /** Its third line is the new row. */
  own: Triple;
  /** The new row completes it: as its successor in a head, and as its second line in a tail. */
  near: Triple;
  /** The same line one generation further from the new row, if the window reaches that far. */
  far?: Triple;
}

/** Whether a row is always the third line of a triple, which fails only sideways or at the speed of light. A glide's rows are kept in another order. */
export function suitsTables({ velocity, glides }: Lattice): boolean {
  return !glides && velocity.sideways === 0 && velocity.forward < velocity.period;
}

/** A plan for each phase. */
export function planRows(lattice: Lattice): RowPlan[] {
  return Array.from({ length: lattice.phases }, (_, phase) => {
    const around = (second: number): Triple => {
      const offsets = lattice.stencilAt(phase + second).map(([down]) => second + down);
      const [first, third] = [offsets[1], offsets[7]].sort((a, b) => a - b);
      return { first, second, successor: offsets[9], third };
    };
    const earlier = Array.from({ length: lattice.window }, (_, back) => around(-1 - back));
    const { forward } = lattice.velocity;
    const near = around(lattice.end === 'head' ? -forward : 0);
    const far = around(near.second - forward);
    const inReach = Math.min(far.second, far.successor, far.third > 0 ? far.first : far.third) >= -lattice.window;
    return { own: earlier.find(({ third }) => third === 0)!, near, far: inReach ? far : undefined };
  });
}

/** For a lattice whose rows do not float. */
export function stripOf(lattice: Lattice, rule: Rule, width: number): Strip {
  const { symmetry, velocity, end, window } = lattice;
  const phases = planRows(lattice).map(({ near, own }) => ({ near, source: Math.max(own.second, own.successor) }));
  const edge = isMirror(symmetry) ? symmetry : 'dead';
  return {
    rule,
    width,
    edge,
    period: velocity.period,
    forward: velocity.forward,
    fromFront: end === 'head',
    window,
    phases,
  };
}
