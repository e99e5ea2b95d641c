/**
 * Boxed searches beside the trees, in a search for small ships. Small ships are often short and wide, which a tree that
 * grows from the front reaches last. A flat box is swept from the side, so it costs by its height alone. Each further row
 * halves a box's share of the work.
 *
 * An orthogonal ship without symmetry may be flat in every part and yet slope. So it gets a taller box and a span
 * (sweeps/sideways.ts). Each such sweep holds the one before, so they go in turn, and the workers share each.
 *
 * No claim of the search rests on either.
 */
import { halve, type Unit } from '../engine/units';
import { moved, type Pattern } from '../life/pattern';
import { commonFactor } from './geometry/lattice';
import { directionOf } from './geometry/velocity';
import type { Notes } from './notes';
import { countsCells, fittedWidth, type ShipSettings } from './settings';
import { MAX_SWEEP_BUDGET, type Boxed, type Report } from './task';

const LEAST_HEIGHT = 3;
const MOST_HEIGHT = 24;
/** By so many columns the box of an orthogonal ship is wider than high. */
const EXTRA_WIDTH = 12;
/** In lattice rows. Each step costs about four times as much. */
const SPAN_STEP = 2;
const FIRST_BUDGET = 2_000_000;
/** A sweep is halved until so many of its pieces wait. */
const SPARE_PIECES = 16;
const SYMMETRIES = { none: 'C1', odd: 'D2|', even: 'D2|' } as const;

interface Shape {
  width: number;
  height: number;
  span?: number;
}

interface Box extends Shape {
  name: string;
  spent: number;
}

/** Some of what is left of a box. */
interface Piece {
  box: Box;
  units: Unit[];
}

export class Boxes {
  work = 0;
  private readonly waiting: Piece[];
  private readonly claims = new Map<number, Piece>();

  constructor(
    private readonly settings: ShipSettings,
    private readonly notes: Notes,
    private readonly onship: (ship: Pattern) => void,
  ) {
    const shapes = countsCells(settings) && settings.partials.length === 0 ? shapesFor(settings) : [];
    this.waiting = shapes
      .map((shape) => ({ ...shape, name: nameOf(shape), spent: 0 }))
      .filter(({ name }) => !notes.get(name))
      .map((box) => ({ box, units: notes.unitsOf(box.name) }));
  }

  /** The work so far, and some for each box that is still out. */
  get load(): number {
    return this.work + FIRST_BUDGET * this.claims.size;
  }

  owns(id: number): boolean {
    return this.claims.has(id);
  }

  claim(id: number, maxCells: number | undefined): Boxed | undefined {
    const rankOf = ({ height, span, spent }: Box): number => span ?? height + Math.log2(FIRST_BUDGET + spent);
    const next = this.waiting.sort((a, b) => rankOf(a.box) - rankOf(b.box)).shift();
    if (!next) return undefined;
    this.claims.set(id, next);
    const { width, height, span, spent } = next.box;
    const symmetry = SYMMETRIES[this.settings.symmetry as keyof typeof SYMMETRIES];
    const limits = { maxCells: Math.min(maxCells ?? Infinity, width * height) };
    const box = { width, height, symmetry, subperiods: !this.settings.fullPeriod, limits };
    const budget = Math.min(FIRST_BUDGET + spent, span ? MAX_SWEEP_BUDGET : Infinity);
    return { id, box, span, units: next.units, budget };
  }

  accept({ id, work, finished, ships = [], units = [] }: Report): void {
    const { box } = this.claims.get(id)!;
    this.work += work;
    box.spent += work;
    for (const ship of ships) this.onship(moved(ship, -(box.width >> 1), 0));
    if (!finished) return;
    this.claims.delete(id);
    if (units.length > 0) this.putBack({ box, units });
    const left = [...this.waiting, ...this.claims.values()].flatMap((piece) => (piece.box === box ? piece.units : []));
    this.notes.setUnits(box.name, left);
    if (left.length === 0) this.notes.set(box.name, [1]);
  }

  /** A box stays in one piece, since its search gains from remembering. */
  private putBack({ box, units }: Piece): void {
    const isShort = box.span && this.waiting.filter((piece) => piece.box === box).length < SPARE_PIECES;
    const halves = isShort && units.length === 1 ? halve(units[0]) : undefined;
    const parts = halves ? [[halves.kept], [halves.given]] : isShort ? units.map((unit) => [unit]) : [units];
    this.waiting.unshift(...parts.map((part) => ({ box, units: part })));
  }
}

function shapesFor(settings: ShipSettings): Shape[] {
  const { velocity, symmetry, maxWidth = Infinity } = settings;
  const heights = Array.from({ length: MOST_HEIGHT + 1 - LEAST_HEIGHT }, (_, more) => LEAST_HEIGHT + more);
  if (directionOf(velocity) !== 'orthogonal') {
    // Its width is measured along its way, which the sides of a box do not follow.
    return symmetry === 'none' && maxWidth === Infinity ? heights.map((height) => ({ width: height, height })) : [];
  }
  if (symmetry === 'none') return slopingShapes(settings);
  if (!(symmetry in SYMMETRIES)) return [];
  return heights
    .map((height) => ({ width: fittedWidth(Math.min(height + EXTRA_WIDTH, maxWidth), symmetry), height }))
    .filter(({ width, height }) => width >= height);
}

function slopingShapes({ velocity: { period, forward }, maxWidth = Infinity }: ShipSettings): Shape[] {
  const step = Math.max(SPAN_STEP, commonFactor(period, forward));
  const shapes: Shape[] = [];
  for (let span = LEAST_HEIGHT * period; span <= Math.min(MOST_HEIGHT, maxWidth) * period; span += step) {
    const lines = Math.ceil(span / period);
    shapes.push({ width: Math.min(lines + EXTRA_WIDTH, maxWidth), height: 2 * lines + 1, span });
  }
  return shapes;
}

function nameOf({ width, height, span }: Shape): string {
  return span ? `sideways ${width} ${span}` : `box ${width} ${height}`;
}
