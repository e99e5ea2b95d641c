/**
 * Finding the valid end of a partial that comes in any phase and heading.
 *
 * The pattern is run for one period. Its generations fill the lattice and obey the rule everywhere, except where the
 * last of them fails to give back the first. The valid end is the rows before the first that completes such a fault.
 */
import { InputError } from '../../life/errors';
import { cellAt, population, trim, type Pattern } from '../../life/pattern';
import { compose, inverse, transformVector, TRANSFORMS, type Point, type Transform } from '../../life/transform';
import { counted } from '../../life/wording';
import { GUTTER, Lattice, type End, type Place, type ShipSymmetry } from '../geometry/lattice';
import { fromCells, historyOf, onCells } from '../geometry/picture';
import { endsOf, mirrorsOf, type GivenPartial, type ShipSettings } from '../settings';
import { directionOf, velocityName } from '../geometry/velocity';

export const MAX_PARTIAL_SIDE = 2000;
const MAX_PARTIAL_AREA = 250_000;
/** One or two lines of almost any pattern come back by chance in some heading. */
const LEAST_VALID_LINES = 3;

type Context = Pick<ShipSettings, 'velocity' | 'rule' | 'symmetry' | 'grow'>;

/** The valid end of a partial, on one lattice. */
export interface Front {
  lattice: Lattice;
  /** What turns the partial to head up, or up and to the left. */
  transform: Transform;
  /** The number of the first of `rows`. */
  first: number;
  /** The on columns of each valid row. */
  rows: number[][];
  /** The on cells of the given pattern, valid or not. */
  given: Place[];
  /** How many of them lie in those rows. */
  kept: number;
  /** Whether it is a whole ship already. */
  whole: boolean;
}

export interface PartialReport {
  heading: string;
  symmetry: ShipSymmetry;
  cells: number;
  kept: number;
  /** Rows of cells, rounded up. */
  rows: number;
  /** The front on the lattice of the search itself. */
  front: Front;
}

/** Takes a pattern as the end of a ship that it is most of, among those that grow. */
export function adoptPartial(given: Pattern, context: Context, trimmed = 0): GivenPartial {
  const pattern = { ...trim(given), x: 0, y: 0 };
  const history = historyCells(pattern, context);
  const kept = (end: End): number => bestFront(history, context, 'none', end)?.kept ?? 0;
  const end = endsOf(context.grow).reduce((best, each) => (kept(each) > kept(best) ? each : best));
  const partial = { pattern, end, trim: trimmed };
  frontsOf(partial, context);
  return partial;
}

/** Every way in which a partial enters the search. The first is on the search's own lattice. */
export function frontsOf(partial: GivenPartial, context: Context): Front[] {
  const { velocity, symmetry } = context;
  const history = historyCells(partial.pattern, context);
  const best = bestFront(history, context, symmetry, partial.end);
  if (!best) throw noFront(history, context, partial.end);
  const fronts = [best];
  if (symmetry === 'none') {
    const others = mirrorsOf(velocity).map((mirror) => bestFront(history, context, mirror, partial.end));
    // The rows of a diagonal ship can be taken either way, and one way may be much the narrower.
    if (directionOf(velocity) === 'diagonal') {
      others.push(measureFront(history, best.lattice, compose(best.transform, 'F\\')));
    }
    // A back end may have been pasted as the mirror image of what would meet the front.
    if (directionOf(velocity) === 'orthogonal' && partial.end === 'tail' && context.grow === 'both') {
      others.push(measureFront(history, best.lattice, compose(best.transform, 'F|')));
    }
    for (const other of others) if (other && 2 * other.kept >= best.kept) fronts.push(other);
  }
  const trimmed = fronts.map((front) => trimFront(front, partial.trim));
  if (trimmed[0].rows.length === 0) {
    throw new InputError(`trimming ${counted(partial.trim, 'row')} leaves nothing of the partial`);
  }
  return trimmed.filter(({ rows }) => rows.length > 0);
}

export function describePartial(partial: GivenPartial, context: Context): PartialReport {
  const fronts = frontsOf(partial, context);
  const [front] = fronts;
  return {
    heading: headingOf(front),
    symmetry: fronts.findLast(({ lattice }) => !lattice.floats)?.lattice.symmetry ?? 'none',
    cells: population(partial.pattern),
    kept: front.kept,
    rows: Math.ceil(front.rows.length / rowsPerLine(front.lattice)),
    front,
  };
}

export function partialSummary({ heading, symmetry, cells, kept, rows, front }: PartialReport): string {
  const kind = front.whole ? 'a whole ship' : front.lattice.end === 'head' ? 'a front' : 'a back end';
  const mirror = symmetry === 'none' ? '' : ` with ${symmetry} symmetry`;
  return `${kind} heading ${heading}${mirror}; kept ${counted(rows, 'row')}, ${kept} of ${counted(cells, 'cell')}`;
}

export function frontPicture({ lattice, first, rows }: Front): Pattern {
  return fromCells(rows.flatMap((row, at) => row.map((column): Point => [column, lattice.sign * (first + at)])));
}

/** The lattice rows in the length of one cell. */
export function rowsPerLine(lattice: Lattice): number {
  return lattice.velocity.period * lattice.lineStep;
}

/** The on cells of generations 0 to period. */
function historyCells(pattern: Pattern, { velocity, rule }: Context): Point[][] {
  const { width, height } = pattern;
  if (Math.max(width, height) > MAX_PARTIAL_SIDE || width * height > MAX_PARTIAL_AREA) {
    const limit = `${MAX_PARTIAL_SIDE} cells a side and ${MAX_PARTIAL_AREA} in area`;
    throw new InputError(`the partial is ${width} by ${height}, past the limit of ${limit}`);
  }
  if (population(pattern) === 0) throw new InputError('the partial has no on cells');
  return historyOf(pattern, rule, velocity.period).map(onCells);
}

function bestFront(history: Point[][], { velocity }: Context, symmetry: ShipSymmetry, end: End): Front | undefined {
  const lattice = new Lattice(velocity, symmetry, end);
  const fronts = TRANSFORMS.flatMap((transform) => measureFront(history, lattice, transform) ?? []);
  return fronts.sort((a, b) => b.kept - a.kept || b.rows.length - a.rows.length)[0];
}

function measureFront(history: Point[][], lattice: Lattice, transform: Transform): Front | undefined {
  const { period } = lattice.velocity;
  const turn = (cells: Point[]): Point[] => cells.map(([x, y]) => transformVector(transform, x, y));
  const shift = lattice.floats ? 0 : axisOf(turn(history[0]), lattice);
  if (!Number.isInteger(shift)) return undefined;
  const phase = (generation: number): Point[] => turn(history[generation]).map(([x, y]) => [x - shift, y]);
  const start = phase(0);
  const fault = firstFault(start, phase(period), lattice);
  if (fault.line < least(start, ([x, y]) => lattice.sign * lattice.lineAt(x, y)) + LEAST_VALID_LINES) return undefined;

  const places = history
    .slice(0, period)
    .flatMap((_, generation) => phase(generation).map(([x, y]) => lattice.locate(x, y, generation)));
  const first = least(places, ([row]) => row);
  const last = -least(places, ([row]) => -row);
  const rows = Array.from({ length: Math.min(fault.row, last + 1) - first }, (): number[] => []);
  for (const [row, column] of places) rows[row - first]?.push(column);
  const lopsided = lattice.floats ? -1 : rows.findIndex((row) => !isMirrored(row, lattice));
  if (lopsided >= 0) rows.length = lopsided;
  if (lopsided >= 0 && lopsided < LEAST_VALID_LINES * rowsPerLine(lattice)) return undefined;
  const whole = fault.row === Infinity && lopsided < 0;
  const given = start.map(([x, y]) => lattice.locate(x, y, 0));
  return { lattice, transform, first, rows, given, kept: keptCells(lattice, first, rows), whole };
}

/** How far right of the lattice's mirror the middle of the leading line lies. */
function axisOf(cells: Point[], lattice: Lattice): number {
  const places = cells.map(([x, y]) => lattice.locate(x, y, 0));
  const leading = least(places, ([row]) => row);
  const line = places.filter(([row]) => row === leading);
  return (least(line, ([, column]) => column) - least(line, ([, column]) => -column) - lattice.mirror(0)) / 2;
}

/** The first line that does not come back after a period, and the first row that shows a fault. */
function firstFault(start: Point[], after: Point[], lattice: Lattice): { line: number; row: number } {
  const { forward, sideways, period } = lattice.velocity;
  const back = after.map(([x, y]): Point => [x + sideways, y + forward]);
  const missing = (cells: Point[], from: Pattern): Point[] => cells.filter(([x, y]) => !cellAt(from, x, y));
  const faults = [...missing(start, fromCells(back)), ...missing(back, fromCells(start))];
  const completingRow = ([x, y]: Point): number => {
    const [row] = lattice.locate(x - sideways, y - forward, period - 1);
    return row - least(lattice.stencilAt(row), ([offset]) => -offset);
  };
  return { line: least(faults, ([x, y]) => lattice.sign * lattice.lineAt(x, y)), row: least(faults, completingRow) };
}

function isMirrored(row: number[], lattice: Lattice): boolean {
  return row.every((column) => lattice.fold(column) !== GUTTER && row.includes(lattice.mirror(column)));
}

function keptCells(lattice: Lattice, first: number, rows: number[][]): number {
  return rows.reduce((sum, row, at) => (lattice.lineOf(first + at).generation === 0 ? sum + row.length : sum), 0);
}

function trimFront(front: Front, lines: number): Front {
  if (lines === 0) return front;
  const rows = front.rows.slice(0, -lines * rowsPerLine(front.lattice));
  const given = front.given.filter(([row]) => row < front.first + rows.length);
  return { ...front, rows, given, kept: given.length, whole: false };
}

function noFront(history: Point[][], context: Context, end: End): InputError {
  const { velocity, rule, symmetry } = context;
  const missing = `the partial has no valid ${end === 'head' ? 'front' : 'back'} at ${velocityName(velocity)}`;
  if (bestFront(history, context, 'none', end)) return new InputError(`${missing} with ${symmetry} symmetry`);
  const lines = `${end === 'head' ? 'first' : 'last'} ${LEAST_VALID_LINES} rows`;
  return new InputError(
    `${missing} in ${rule.name}: in no heading do its ${lines} come back after ${counted(velocity.period, 'generation')}`,
  );
}

function headingOf({ lattice, transform }: Front): string {
  const { forward, sideways } = lattice.velocity;

  const [dx, dy] = transformVector(inverse(transform), -sideways, -forward);
  const vertical = ['north', '', 'south'][Math.sign(dy) + 1];
  const horizontal = ['west', '', 'east'][Math.sign(dx) + 1];
  const leaning = dx === 0 || dy === 0 || forward === sideways ? '' : Math.abs(dy) === forward ? vertical : horizontal;
  return [leaning, vertical, horizontal].filter(Boolean).join('-');
}

function least<Item>(items: readonly Item[], value: (item: Item) => number): number {
  return items.reduce((lowest, item) => Math.min(lowest, value(item)), Infinity);
}
