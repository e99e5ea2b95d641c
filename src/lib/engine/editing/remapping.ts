/**
 * A field of another size, made from the lines of an old one. Along each of the three axes, every new line either is an
 * old line, or is added and takes after one. All that names a cell or a position comes along.
 */
import {
  blankDefinition,
  cellIndex,
  type CellPlace,
  type Count,
  type Definition,
  type Limits,
  type Tie,
} from '../definition';
import { checkDefinition } from '../validity';
import { movedTile } from './blocks';
import { withFrozenSpread } from './drawing';
import { boxesOf, boxRound, regionOf } from './regions';
import { fieldBox, forEachPosition } from './scope';
import { binding } from './ties';
import { withoutSparseness, withSparseness } from './windows';

export interface Line {
  /** The old line that it is, or takes after. */
  from: number;
  isAdded: boolean;
}

export interface Remap {
  columns?: Line[];
  rows?: Line[];
  generations?: Line[];
  /** The kind of an added cell, from the old cell that it takes after. */
  kindAfter(from: CellPlace): number;
  /** The period of an added position. */
  periodAfter?(x: number, y: number): number;
  /** An added position is counted, and tied to its own other generations, as the one that it takes after is. */
  inherits?: boolean;
}

type Axes = Required<Pick<Remap, 'columns' | 'rows' | 'generations'>>;

/** `count` lines from `start` on. Those past an end of the `length` old ones take after that end. */
export function linesFrom(start: number, count: number, length: number): Line[] {
  return Array.from({ length: count }, (_, line) => {
    const from = Math.max(0, Math.min(length - 1, start + line));
    return { from, isAdded: from !== start + line };
  });
}

export function remapped(definition: Definition, remap: Remap): Definition {
  const [old, sparseness] = withoutSparseness(withFrozenSpread(definition));
  const axes = {
    columns: remap.columns ?? linesFrom(0, old.width, old.width),
    rows: remap.rows ?? linesFrom(0, old.height, old.height),
    generations: remap.generations ?? linesFrom(0, old.generations, old.generations),
  };
  const size = { width: axes.columns.length, height: axes.rows.length, generations: axes.generations.length };
  const { cells } = blankDefinition(size);
  axes.generations.forEach((plane, generation) => {
    forEachPosition(fieldBox(size), (x, y) => {
      const [column, row] = [axes.columns[x], axes.rows[y]];
      cells[cellIndex(size, x, y, generation)] =
        column.isAdded || row.isAdded || plane.isAdded
          ? remap.kindAfter({ x: column.from, y: row.from, generation: plane.from })
          : old.cells[cellIndex(old, column.from, row.from, plane.from)];
    });
  });
  const carried = {
    limits: movedLimits(old.limits, axes),
    ties: movedTies(old.ties, axes, remap.inherits),
    counts: old.counts.flatMap((count) => movedCount(old, count, axes, remap.inherits)),
    ...(old.periods && { periods: movedPeriods(old, axes, remap) }),
    ...(old.background && { background: movedTile(old.background, offsetOf(axes.columns), offsetOf(axes.rows)) }),
  };
  const result = withSparseness({ ...old, ...size, cells, ...carried }, sparseness);
  checkDefinition(result);
  return result;
}

function offsetOf(lines: Line[]): number {
  const first = lines.findIndex(({ isAdded }) => !isAdded);
  return first < 0 ? 0 : first - lines[first].from;
}

/** For an old line, the new lines that it becomes. */
function imagesAlong(lines: Line[], withAdded = false): (from: number) => number[] {
  const images: number[][] = [];
  lines.forEach(({ from, isAdded }, line) => (withAdded || !isAdded) && (images[from] ??= []).push(line));
  return (from) => images[from] ?? [];
}

/** A limit on a line that is gone goes with it. */
function movedLimits(limits: Limits, { columns, rows }: Axes): Limits {
  const moved = { ...limits };
  if (limits.onInColumn !== undefined) moved.onInColumn = imagesAlong(columns)(limits.onInColumn)[0];
  if (limits.onInRow !== undefined) moved.onInRow = imagesAlong(rows)(limits.onInRow)[0];
  return moved;
}

function movedPeriods(old: Definition, { columns, rows, generations }: Axes, { periodAfter }: Remap): Uint8Array {
  return Uint8Array.from({ length: columns.length * rows.length }, (_, position) => {
    const [column, row] = [columns[position % columns.length], rows[Math.floor(position / columns.length)]];
    const own = old.periods![row.from * old.width + column.from];
    const period = column.isAdded || row.isAdded ? (periodAfter?.(column.from, row.from) ?? own) : own;
    return old.parentsOnly || generations.length % period === 0 ? period : 0;
  });
}

function movedTies(ties: Tie[], axes: Axes, inherits = false): Tie[] {
  const [columns, rows, generations] = [axes.columns, axes.rows, axes.generations].map((lines) => imagesAlong(lines));
  const [heirsAcross, heirsDown] = [axes.columns, axes.rows].map((lines) => imagesAlong(lines, inherits));
  /** With `at`, all its cells go to that position. */
  const moved = ({ same, opposite }: Tie, at?: { x: number; y: number }): Tie => {
    const move = (places: CellPlace[]): CellPlace[] =>
      places
        .map(({ x, y, generation }) => ({
          x: columns(x)[0],
          y: rows(y)[0],
          generation: generations(generation)[0],
          ...at,
        }))
        .filter((place) => Object.values(place).every((line) => line !== undefined));
    return { same: move(same), opposite: move(opposite) };
  };
  const imagesOf = (tie: Tie): Tie[] => {
    const [first, ...others] = [...tie.same, ...tie.opposite];
    if (!first || others.some(({ x, y }) => x !== first.x || y !== first.y)) return [moved(tie)];
    return heirsDown(first.y).flatMap((y) => heirsAcross(first.x).map((x) => moved(tie, { x, y })));
  };
  return binding(ties.flatMap(imagesOf));
}

/** None if nothing of its region or its generations is left. */
function movedCount(old: Definition, count: Count, { columns, rows, generations }: Axes, inherits = false): Count[] {
  const moved = { ...count };
  if (count.generations) {
    const isOfAll = count.generations.length === old.generations && old.generations > 1;
    moved.generations = count.generations.flatMap(imagesAlong(generations, isOfAll));
  }
  if (count.in) {
    const has = regionOf(old, count);
    const reach = (lines: Line[], start: 'x' | 'y', side: 'width' | 'height'): number[] =>
      lines.flatMap(({ from }, line) =>
        count.in!.some((box) => from >= box[start] && from < box[start] + box[side]) ? [line] : [],
      );
    moved.in = boxesOf(boxRound(reach(columns, 'x', 'width'), reach(rows, 'y', 'height')), (x, y) => {
      const [column, row] = [columns[x], rows[y]];
      return (inherits || !(column.isAdded || row.isAdded)) && has(column.from, row.from);
    });
  }
  return moved.generations?.length === 0 || moved.in?.length === 0 ? [] : [moved];
}
