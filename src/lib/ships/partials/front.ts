/**
 * Finding the valid end of a partial that comes in any phase and heading.
 *
 * The pattern is run for one period. Its generations fill the lattice and obey the rule everywhere, except where the
 * last of them fails to give back the first. The valid end is the rows before the first that completes such a fault.
 * If more lies between two later faults, that is its sound middle, which needs a new end (mending.ts).
 */
import { InputError } from '../../life/errors';
import { cellAt, population, trim, type Pattern } from '../../life/pattern';
import { compose, inverse, transformVector, TRANSFORMS, type Point, type Transform } from '../../life/transform';
import { counted } from '../../life/wording';
import { GUTTER, Lattice, type End, type Layout, type Place, type ShipSymmetry } from '../geometry/lattice';
import { fromCells, historyOf, onCells } from '../geometry/picture';
import { endsOf, mirrorsOf, type GivenPartial, type ShipSettings } from '../settings';
import { directionOf, velocityName } from '../geometry/velocity';

export const MAX_PARTIAL_SIDE = 2000;
const MAX_PARTIAL_AREA = 250_000;
/** One or two lines of almost any pattern come back by chance in some heading. */
const LEAST_VALID_LINES = 3;

/** A middle must be this long, and hold this share of the cells. */
const LEAST_MIDDLE_LINES = 4;
const LEAST_MIDDLE_SHARE = 1 / 5;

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
  symmetry: Layout;
  cells: number;
  kept: number;
  /** Rows of cells, rounded up. */
  rows: number;
  /** The front, or else the middle, on the lattice of the search itself. */
  front: Front;
  /** If it is a middle: the end that it lacks, and the cells of that end that are sound. */
  lacks?: { end: End; kept: number };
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

/** Every way in which a partial enters the trees. The first is on the search's own lattice. A middle may have none. */
export function frontsOf(partial: GivenPartial, context: Context): Front[] {
  const { velocity, symmetry } = context;
  const history = historyCells(partial.pattern, context);
  const best = bestFront(history, context, symmetry, partial.end);
  if (!best && middlesOf(partial, context).length > 0) return [];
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

/**
 * The sound middle of a partial, if that holds more than its valid end. It is given as a front of the other end, which grows
 * toward what is missing: on the search's own lattice, and then on those of any mirrors that it has.
 */
export function middlesOf(partial: GivenPartial, context: Context): Front[] {
  const { velocity, symmetry } = context;
  const history = historyCells(partial.pattern, context);
  const valid = bestFront(history, context, symmetry, partial.end)?.kept ?? 0;
  if (2 * valid >= history[0].length) return [];
  const bestOn = (each: ShipSymmetry): Front | undefined => {
    const lattice = new Lattice(velocity, each, partial.end === 'head' ? 'tail' : 'head');
    return longestOf(TRANSFORMS.flatMap((transform) => measureMiddle(history, lattice, transform) ?? []));
  };
  const best = bestOn(symmetry);
  if (!best || best.kept <= Math.max(valid, LEAST_MIDDLE_SHARE * history[0].length)) return [];
  const mirrored = (symmetry === 'none' ? mirrorsOf(velocity) : []).flatMap((mirror) => bestOn(mirror) ?? []);
  return [best, ...mirrored.filter(({ kept }) => 2 * kept >= best.kept)];
}

export function describePartial(partial: GivenPartial, context: Context): PartialReport {
  const [ends, middles] = [frontsOf(partial, context), middlesOf(partial, context)];
  const fronts = middles.length > 0 ? middles : ends;
  const [front] = fronts;
  return {
    heading: headingOf(front),
    symmetry: fronts.findLast(({ lattice }) => !lattice.floats)?.lattice.symmetry ?? 'none',
    cells: population(partial.pattern),
    kept: front.kept,
    rows: Math.ceil(front.rows.length / rowsPerLine(front.lattice)),
    front,
    lacks: middles.length > 0 ? { end: partial.end, kept: ends[0]?.kept ?? 0 } : undefined,
  };
}

export function partialSummary({ heading, symmetry, cells, kept, rows, front, lacks }: PartialReport): string {
  const kind = lacks
    ? 'a sound middle'
    : front.whole
      ? 'a whole ship'
      : front.lattice.end === 'head'
        ? 'a front'
        : 'a back end';
  const mirror = symmetry === 'none' ? '' : ` with ${symmetry} symmetry`;
  const summary = `${kind} heading ${heading}${mirror}; kept ${counted(rows, 'row')}, ${kept} of ${counted(cells, 'cell')}`;
  if (!lacks) return summary;
  const fault = lacks.kept > 0 ? `goes wrong after ${counted(lacks.kept, 'cell')}` : 'is wrong or missing';
  return `${summary}; its ${lacks.end} ${fault}, so a new one is sought`;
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
  return longestOf(TRANSFORMS.flatMap((transform) => measureFront(history, lattice, transform) ?? []));
}

function longestOf(fronts: Front[]): Front | undefined {
  return fronts.sort((a, b) => b.kept - a.kept || b.rows.length - a.rows.length)[0];
}

/** A pattern's history on a lattice. */
interface Laid {
  first: number;
  rows: number[][];
  given: Place[];
  /** The first line of generation 0. */
  top: number;
  /** Each cell that does not come back after a period: its line, and the first and last row that it depends on. */
  faults: { line: number; from: number; to: number }[];
}

/** Undefined if the pattern cannot lie on the lattice's axis. `choose` is given the axis of each row, in order. */
function lay(
  history: Point[][],
  lattice: Lattice,
  transform: Transform,
  choose: (axes: number[]) => number,
): Laid | undefined {
  const { forward, sideways, period } = lattice.velocity;
  const turned = history.map((cells) => cells.map(([x, y]) => transformVector(transform, x, y)));
  const shift = lattice.floats ? 0 : choose(axesOf(rowsOf(turned, lattice), lattice));
  if (!Number.isInteger(shift)) return undefined;
  const phases = turned.map((cells) => cells.map(([x, y]): Point => [x - shift, y]));
  const [start] = phases;
  const back = phases[period].map(([x, y]): Point => [x + sideways, y + forward]);
  const missing = (cells: Point[], from: Pattern): Point[] => cells.filter(([x, y]) => !cellAt(from, x, y));
  const lineOf = ([x, y]: Point): number => lattice.sign * lattice.lineAt(x, y);
  const faults = [...missing(start, fromCells(back)), ...missing(back, fromCells(start))].map(([x, y]) => {
    const [row] = lattice.locate(x - sideways, y - forward, period - 1);
    const offsets = lattice.stencilAt(row).map(([offset]) => offset);
    return { line: lineOf([x, y]), from: row + Math.min(...offsets), to: row + Math.max(...offsets) };
  });
  const given = start.map(([x, y]) => lattice.locate(x, y, 0));
  return { ...rowsOf(phases, lattice), given, top: least(start, lineOf), faults };
}

function rowsOf(phases: Point[][], lattice: Lattice): Pick<Laid, 'first' | 'rows'> {
  const places = phases
    .slice(0, lattice.velocity.period)
    .flatMap((cells, generation) => cells.map(([x, y]) => lattice.locate(x, y, generation)));
  const first = least(places, ([row]) => row);
  const rows = Array.from({ length: 1 - least(places, ([row]) => -row) - first }, (): number[] => []);
  for (const [row, column] of places) rows[row - first].push(column);
  return { first, rows };
}

/** For each row that has cells: how far right of the lattice's mirror its own lies. */
function axesOf({ first, rows }: Pick<Laid, 'first' | 'rows'>, lattice: Lattice): number[] {
  return rows.flatMap((row, at) => {
    const partner = rows[lattice.partnerOf(first + at) - first] ?? [];
    return row.length > 0 ? (Math.min(...row) + Math.max(...partner) - lattice.mirror(0)) / 2 : [];
  });
}

function measureFront(history: Point[][], lattice: Lattice, transform: Transform): Front | undefined {
  const laid = lay(history, lattice, transform, (axes) => axes[0]);
  if (!laid || least(laid.faults, ({ line }) => line) < laid.top + LEAST_VALID_LINES) return undefined;
  const { first, given, faults } = laid;
  const rows = laid.rows.slice(0, Math.max(0, least(faults, ({ to }) => to) - first));
  const lopsided = rows.findIndex((_, at) => isLopsided(laid, at, lattice));
  if (lopsided >= 0) rows.length = lopsided;
  if (lopsided >= 0 && lopsided < LEAST_VALID_LINES * rowsPerLine(lattice)) return undefined;
  const whole = faults.length === 0 && lopsided < 0;
  return { lattice, transform, first, rows, given, kept: keptCells(lattice, first, rows), whole };
}

/** The run of rows with the most cells that does not hold the whole of any fault. */
function measureMiddle(history: Point[][], lattice: Lattice, transform: Transform): Front | undefined {
  const laid = lay(history, lattice, transform, (axes) => axes.sort((a, b) => a - b)[axes.length >> 1]);
  if (!laid) return undefined;
  const end = laid.first + laid.rows.length;
  const lopsided = laid.rows.flatMap((_, at) => (isLopsided(laid, at, lattice) ? laid.first + at : []));
  const faults = [...laid.faults, ...[...lopsided, end].map((row) => ({ from: row, to: row }))];
  const runs: Front[] = [];
  let first = laid.first;
  for (const { from, to } of faults.sort((a, b) => a.to - b.to)) {
    if (from < first) continue;
    if (to - first >= LEAST_MIDDLE_LINES * rowsPerLine(lattice)) {
      const rows = laid.rows.slice(first - laid.first, to - laid.first);
      runs.push({
        lattice,
        transform,
        first,
        rows,
        given: laid.given,
        kept: keptCells(lattice, first, rows),
        whole: false,
      });
    }
    first = from + 1;
  }
  return longestOf(runs);
}

/** Whether a row breaks the symmetry, by itself or with one before it. */
function isLopsided({ first, rows }: Laid, at: number, lattice: Lattice): boolean {
  const other = lattice.partnerOf(first + at) - first;
  if (lattice.floats || other > at) return false;
  const [row, partner] = [rows[at], rows[other] ?? []];
  const hasImage = (column: number): boolean =>
    lattice.fold(column) !== GUTTER && partner.includes(lattice.mirror(column));
  return row.length !== partner.length || !row.every(hasImage);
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
