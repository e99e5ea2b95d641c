/**
 * Boxed searches beside the trees, in a search for small ships. Small ships are often short and wide, which a tree that
 * grows from the front reaches last. A flat box is swept from the side, so it costs by its height alone.
 *
 * Each further row halves a box's share of the work. No claim of the search rests on them.
 */
import { WHOLE_SEARCH, type Unit } from '../engine/units';
import { moved, type Pattern } from '../life/pattern';
import { directionOf } from './geometry/velocity';
import type { Notes } from './notes';
import { countsCells, fittedWidth, type ShipSettings } from './settings';
import type { Boxed, Report } from './task';

const LEAST_HEIGHT = 3;
const MOST_HEIGHT = 24;
/** By so many columns the box of an orthogonal ship is wider than high. */
const EXTRA_WIDTH = 12;
const FIRST_BUDGET = 2_000_000;
const SYMMETRIES = { none: 'C1', odd: 'D2|', even: 'D2|' } as const;

interface Box {
  name: string;
  width: number;
  height: number;
  units: Unit[];
  spent: number;
}

export class Boxes {
  work = 0;
  private readonly waiting: Box[] = [];
  private readonly claims = new Map<number, Box>();

  constructor(
    private readonly settings: ShipSettings,
    private readonly notes: Notes,
    private readonly onship: (ship: Pattern) => void,
  ) {
    const { velocity, symmetry, partials, maxWidth = Infinity } = settings;
    const isOrthogonal = directionOf(velocity) === 'orthogonal';
    // The width of any other ship is measured along its way, which the sides of a box do not follow.
    const suits = isOrthogonal ? symmetry in SYMMETRIES : symmetry === 'none' && maxWidth === Infinity;
    if (!suits || !countsCells(settings) || partials.length > 0) return;
    for (let height = LEAST_HEIGHT; height <= MOST_HEIGHT; height++) {
      const width = isOrthogonal ? fittedWidth(Math.min(height + EXTRA_WIDTH, maxWidth), symmetry) : height;
      const name = `box ${width} ${height}`;
      if (width >= height && !notes.get(name))
        this.waiting.push({ name, width, height, units: [WHOLE_SEARCH], spent: 0 });
    }
  }

  /** The work so far, and some for each box that is still out. */
  get load(): number {
    return this.work + FIRST_BUDGET * this.claims.size;
  }

  owns(id: number): boolean {
    return this.claims.has(id);
  }

  claim(id: number, maxCells: number | undefined): Boxed | undefined {
    const rankOf = ({ height, spent }: Box): number => height + Math.log2(FIRST_BUDGET + spent);
    const next = this.waiting.sort((a, b) => rankOf(a) - rankOf(b)).shift();
    if (!next) return undefined;
    this.claims.set(id, next);
    const { width, height, units, spent } = next;
    const symmetry = SYMMETRIES[this.settings.symmetry as keyof typeof SYMMETRIES];
    const limits = { maxCells: Math.min(maxCells ?? Infinity, width * height) };
    const box = { width, height, symmetry, subperiods: !this.settings.fullPeriod, limits };
    return { id, box, units, budget: FIRST_BUDGET + spent };
  }

  accept({ id, work, finished, ships = [], units = [] }: Report): void {
    const box = this.claims.get(id)!;
    this.work += work;
    box.spent += work;
    for (const ship of ships) this.onship(moved(ship, -(box.width >> 1), 0));
    if (!finished) return;
    this.claims.delete(id);
    if (units.length > 0) this.waiting.push({ ...box, units });
    else this.notes.set(box.name, [1]);
  }
}
