/**
 * The key under which the cell engine remembers a dead end. At a position in the order, all earlier variables are
 * decided, and they bear on the later ones only through the constraints that hold some of each. The key says what
 * each of those constraints still demands, and which of their later variables are decided already. Whatever is decided
 * further on must follow from that, so the engine branches on no variable beyond them. Frontiers that differ only in ways
 * that no longer matter have one key.
 */
import { supportFor } from '../features';
import { foldIndices, INDEX_SHIFT, perShape, type Shape } from '../problem/implications';
import { CONSTRAINT_SIZE, FIRST_FREE_VARIABLE, type Problem } from '../problem/problem';
import type { Propagator } from './propagator';
import { joinTables } from './wiring';
import { desk } from './workings';

/**
 * The features under which a dead end holds wherever its key is met. The constraints carry the rule, the plane, the
 * motion and all ties, the chains and the sums add their own keys, and a failure that is due to the guard spoils the level.
 */
export const KEYED_FEATURES = {
  ...supportFor('anisotropicRule', 'shift', 'transform', 'parents', 'symmetry', 'subperiods'),
  ...supportFor('offCells', 'onCells', 'frozenCells', 'uncheckedCells'),
  ...supportFor('looseCells', 'hiddenCells', 'periods', 'ties', 'counts', 'tiling', 'background', 'b0'),
  ...supportFor('onInColumn', 'onInRow', 'maxCells', 'maxCellsPerColumn', 'maxColumnWidth', 'nearColumns'),
};

/** A frontier wider than this is hardly ever met twice. */
const MAX_CONSTRAINTS = 160;
const MAX_WINDOWS = 8192;
export const MAX_FRONTIER_WORDS = 3 + MAX_CONSTRAINTS / 2 + Math.ceil((MAX_CONSTRAINTS * 9) / 16);

interface Window {
  /** The addresses of their codes. */
  constraints: Int32Array;
  variables: Int32Array;
}

const demandsOf = perShape(demandTable);

export class Frontier {
  /** A variable is in the key at every position from just past this one to its own, so there it may be decided early. */
  readonly joinsAfter: Int32Array;

  /** For each index, a number that it shares with those that allow the same completions of the same unknown slots. */
  private readonly demands: Uint16Array;
  /** The position of each constraint's first and last variable. */
  private readonly first: Int32Array;
  private readonly last: Int32Array;
  /** How many constraints cross each position. */
  private readonly widths: Int32Array;
  private readonly windows: (Window | undefined)[];
  private windowCount = 0;
  /** For each variable, the position of the last window that took it in. */
  private readonly listedAt: Int32Array;

  constructor(
    problem: Problem,
    private readonly propagator: Propagator,
    private readonly positionOf: Int32Array,
  ) {
    const { shapes, slots } = propagator.wiring;
    this.demands = new Uint16Array(joinTables(shapes.map(demandsOf)));
    this.first = new Int32Array(slots.length / CONSTRAINT_SIZE);
    this.last = new Int32Array(slots.length / CONSTRAINT_SIZE);
    this.joinsAfter = new Int32Array(problem.variables).fill(problem.variables);
    for (let constraint = 0; constraint < this.first.length; constraint++) this.measure(constraint, slots);
    this.listedAt = new Int32Array(problem.variables).fill(-1);
    this.widths = crossingCounts(this.first, this.last, problem.variables);
    this.windows = Array<undefined>(problem.variables).fill(undefined);
  }

  /** Appends the frontier at this position to a key. Gives the key's new length, or -1 if the frontier is too wide. */
  writeKey(key: Int32Array, length: number, position: number): number {
    const window = this.windows[position] ?? this.open(position);
    if (!window) return -1;
    const { constraints, variables } = window;
    const { words } = desk.lay(this.propagator.workings);
    const { values } = this.propagator;
    const { demands } = this;
    for (let i = 0; i < constraints.length; i += 2) {
      key[length++] =
        demands[words[constraints[i]] >> INDEX_SHIFT] | (demands[words[constraints[i + 1]] >> INDEX_SHIFT] << 16);
    }
    for (let i = 0; i < variables.length;) {
      let word = 0;
      for (const end = Math.min(i + 16, variables.length); i < end; i++) word = (word << 2) | values[variables[i]];
      key[length++] = word;
    }
    return length;
  }

  private measure(constraint: number, slots: Int32Array): void {
    const { positionOf, joinsAfter } = this;
    const start = constraint * CONSTRAINT_SIZE;
    let first = joinsAfter.length;
    let last = -1;
    for (let i = start; i < start + CONSTRAINT_SIZE; i++) {
      if (slots[i] < FIRST_FREE_VARIABLE) continue;
      if (positionOf[slots[i]] < first) first = positionOf[slots[i]];
      if (positionOf[slots[i]] > last) last = positionOf[slots[i]];
    }
    for (let i = start; i < start + CONSTRAINT_SIZE; i++)
      if (first < joinsAfter[slots[i]]) joinsAfter[slots[i]] = first;
    this.first[constraint] = first;
    this.last[constraint] = last;
  }

  private open(position: number): Window | undefined {
    if (this.widths[position] > MAX_CONSTRAINTS || this.windowCount >= MAX_WINDOWS) return undefined;
    const { first, last, positionOf, listedAt } = this;
    const { wiring, workings } = this.propagator;
    const constraints: number[] = [];
    const variables: number[] = [];
    for (let constraint = 0; constraint < first.length; constraint++) {
      if (first[constraint] >= position || last[constraint] < position) continue;
      constraints.push(workings.codesAt + constraint);
      for (let i = constraint * CONSTRAINT_SIZE; i < (constraint + 1) * CONSTRAINT_SIZE; i++) {
        const variable = wiring.slots[i];
        if (variable < FIRST_FREE_VARIABLE || positionOf[variable] < position || listedAt[variable] === position)
          continue;
        listedAt[variable] = position;
        variables.push(variable);
      }
    }
    // They are read two at a time.
    if (constraints.length % 2 === 1) constraints.push(constraints[0]);
    this.windowCount++;
    return (this.windows[position] = {
      constraints: new Int32Array(constraints),
      variables: new Int32Array(variables),
    });
  }
}

/** Numbers the nodes of a reduced decision diagram over the unknown slots. There are at most 3^10 + 2. */
function demandTable(shape: Shape): Int32Array {
  const nodes = shape.slotOf.map(() => new Map<number, number>());
  let count = 2;
  return foldIndices(shape, Number, (slot, off, on) => {
    if (off === on) return off;
    const children = (off << 16) | on;
    const known = nodes[slot].get(children);
    if (known === undefined) nodes[slot].set(children, count);
    return known ?? count++;
  });
}

function crossingCounts(first: Int32Array, last: Int32Array, positions: number): Int32Array {
  const counts = new Int32Array(positions + 1);
  first.forEach((start, constraint) => {
    if (start >= last[constraint]) return;
    counts[start + 1]++;
    counts[last[constraint] + 1]--;
  });
  for (let position = 1; position < counts.length; position++) counts[position] += counts[position - 1];
  return counts;
}
