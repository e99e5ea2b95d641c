/**
 * How much time the scouts (scouts.ts) may have. It is measured against the search's own time, in seconds of one worker.
 *
 * They get a small steady share, and early on an advance. A roomy search is hardly ever finished, so there the advance is
 * generous and begins at once. Any other may well have no solution, and should lose only a few per cent. Its narrow scouts
 * soon run out by themselves, but its wide ones never do, so they get little.
 */
import type { Definition } from '../../../engine/definition';
import type { Traits } from '../../../engine/engine';
import { bandLaddersOf } from '../../../engine/planning/bands';
import { breadth, moves } from '../../../engine/planning/directions';
import { breadthOf } from '../../../engine/planning/sub-searches';
import type { ScoutClass, ScoutReport } from '../protocol';

/** So many free cells in a line make a search roomy. */
const ROOMY_BREADTH = 9;

/** From this second of the search's own time it grows at this rate, up to so many seconds. */
interface Advance {
  from: number;
  rate: number;
  most: number;
}

const ROOMY: Record<ScoutClass, Advance> = {
  narrow: { from: -0.05, rate: 2, most: 3 },
  wide: { from: 0.3, rate: 1.5, most: 2.5 },
};
const TIGHT: Record<ScoutClass, Advance> = {
  narrow: { from: 0.7, rate: 2, most: 0.6 },
  wide: { from: 1.1, rate: 1, most: 0.3 },
};
/** The solver is not held up by a hopeless edge, so it gets a moment to itself. */
const SOLVER: Record<ScoutClass, Advance> = {
  narrow: { ...ROOMY.narrow, from: 0.4 },
  wide: { ...ROOMY.wide, from: 0.4 },
};
/** Among ancestors a backtracker seldom beats it. */
const ANCESTORS: Record<ScoutClass, Advance> = {
  narrow: { from: 0.4, rate: 0.3, most: 1 },
  wide: { from: 0.4, rate: 0.1, most: 0.1 },
};
/** The ending of a ship is far likelier to come from a smaller band than from the whole one. */
const BANDS: Record<ScoutClass, Advance> = {
  narrow: { from: -0.05, rate: 8, most: 600 },
  wide: TIGHT.wide,
};

/** Samples say little of the solver, and miss what a backtracker will remember. So only running both shows which is quicker. */
const BESIDE_SOLVER: Advance = { from: 0.4, rate: 0.5, most: 60 };

/** Each class gets this share, and the larger one if the search seems to need so many times as long again. */
const STEADY_SHARE = 0.005;
const HOPELESS_SHARE = 0.1;
const HOPELESS = 1000;

export interface Standing {
  /** The search's own seconds so far, and the estimate of those left. */
  spent: number;
  left: number | undefined;
  traits: Traits;
}

export class Allowance {
  readonly isRoomy: boolean;
  private readonly moves: boolean;
  private readonly hasBands: boolean;
  private readonly used = { narrow: 0, wide: 0 };
  private classes: ScoutClass[] = ['narrow', 'wide'];

  constructor(private readonly definition: Definition) {
    // A knightship is swept on a slant, but a box that is narrow straight across is no roomier for that.
    const across = Math.min(breadth(definition, [1, 0]), breadth(definition, [0, 1]));
    this.isRoomy = Math.min(breadthOf(definition), across) >= ROOMY_BREADTH;
    this.moves = moves(definition);
    this.hasBands = bandLaddersOf(definition).length > 0;
  }

  get isOver(): boolean {
    return this.classes.length === 0;
  }

  /** The class of scouts that is due, if one is. */
  due(standing: Standing): ScoutClass | undefined {
    return this.classes.find((each) => this.used[each] < this.allowed(each, standing));
  }

  charge(report: ScoutReport): void {
    this.used[report.class] += report.seconds;
    this.classes = report.left;
  }

  private allowed(scouts: ScoutClass, { spent, left = 0, traits }: Standing): number {
    const advance = this.advancesWith(traits)[scouts];
    const isHopeless = traits.walksInOrder && !traits.outrunsEstimates && left > HOPELESS * spent;
    const steady = { ...advance, rate: isHopeless ? HOPELESS_SHARE : STEADY_SHARE, most: Infinity };
    const isInDoubt = scouts === 'wide' && !traits.walksInOrder && !this.definition.parentsOnly && !this.hasBands;
    return Math.max(grown(advance, spent), isInDoubt ? grown(BESIDE_SOLVER, spent) : 0) + grown(steady, spent);
  }

  /** A ship with drawn cells goes to the solver first, which is no more than a guess in a box of any size. */
  private advancesWith({ walksInOrder }: Traits): Record<ScoutClass, Advance> {
    if (this.hasBands) return BANDS;
    if (walksInOrder) return this.isRoomy ? ROOMY : TIGHT;
    if (this.definition.parentsOnly) return ANCESTORS;
    return this.isRoomy || this.moves ? SOLVER : TIGHT;
  }
}

function grown({ from, rate, most }: Advance, spent: number): number {
  return Math.min(rate * Math.max(spent - from, 0), most);
}
