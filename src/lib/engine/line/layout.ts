/**
 * The field as the line engine sees it: turned so that the sweep runs downward, and cut into slots, each one line of one
 * generation. A pattern that moves k lines against the sweep in p generations has slot (y, t) at time y × p + t × k.
 * In that order a line's two upper neighbours lie p and 2p slots back, and what the nearer one becomes is placed too.
 * Of a mirror-symmetric line only one half is kept.
 */
import { reverseBits } from '../../life/bits';
import { preservesRule, transformRule, type Rule } from '../../life/rule';
import {
  compose,
  inverse,
  swapsAxes,
  SYMMETRY_GROUPS,
  transformCell,
  transformVector,
  type Point,
  type Transform,
} from '../../life/transform';
import { cellIndex, OFF, ON, type Definition } from '../definition';
import type { Problem } from '../problem/problem';
import { MAX_LINE_WIDTH, type Edge } from './table';

/** All that follows from the field's size, symmetry and motion. */
export interface Geometry {
  rule: Rule;
  width: number;
  edge: Edge;
  period: number;
  /** The slots before `first` are empty history, and `slots` is one past the last. */
  first: number;
  slots: number;
  /** How many slots back a line can still matter. */
  reach: number;
  /** The first slot beyond the far end of the field, and how many slots later the last one inside it comes. */
  farEnd: number;
  stagger: number;
  /** The least number of slots after which their relations repeat. It divides the period. */
  cycle: number;
  rowOf: Int32Array;
  generationOf: Int32Array;
  /** The slot of what the line one period back becomes, and the slot of the line that becomes this one. */
  successorOf: Int32Array;
  parentOf: Int32Array;
  /** `asSuccessor[viewOf[slot] + line]` is the line as its parents see it: generation 0 is mirrored and moved across. */
  asSuccessor: Int32Array;
  viewOf: Int32Array;
  spills: boolean;
}

interface PlacedCells {
  /** At `slot × width + bit`: the cell, or -1 outside the field, and its variable. */
  cellAt: Int32Array;
  variableAt: Int32Array;
  mayBeOn: Int32Array;
  mustBeOn: Int32Array;
  /** The last slot before the far end that is not wholly free. */
  lastGiven: number;
}

export type Layout = Geometry & PlacedCells;

interface Turned {
  turn: Transform;
  across: number;
  length: number;
  mirrored: boolean;
  glides: boolean;
  shift: Point;
}

/** Why the symmetry, the motion or the size does not fit lines in this direction, if it does not. */
export function layoutObstacle(definition: Definition, along: Point): string | undefined {
  const { symmetry, motion, generations, rule } = definition;
  const mirror = along[0] === 0 ? 'F|' : 'F-';
  if (!SYMMETRY_GROUPS[symmetry].every((each) => each === 'Id' || each === mirror)) {
    return `it keeps only a mirror along its direction, not symmetry ${symmetry}`;
  }
  if (motion.transform !== 'Id' && motion.transform !== mirror) {
    return `it follows only a glide along its direction, not transform ${motion.transform}`;
  }
  const { across, mirrored, shift } = turned(definition, along);
  if (mirrored && !preservesRule(mirror, rule)) return `the rule lacks symmetry ${symmetry}`;
  if (mirrored && shift[0] !== 0) return 'the motion crosses the mirror';
  if (-shift[1] >= generations || shift[1] > generations || Math.abs(shift[0]) > generations) {
    return 'the motion is too fast for it';
  }
  const widest = MAX_LINE_WIDTH * (mirrored ? 2 : 1);
  return across > widest ? `its lines hold at most ${widest} cells, and these have ${across}` : undefined;
}

export function layOut(problem: Problem, along: Point): Layout {
  const geometry = geometryOf(problem.definition, along);
  return { ...geometry, ...placeCells(problem, turned(problem.definition, along), geometry) };
}

export function geometryOf(definition: Definition, along: Point): Geometry {
  const { turn, across, length, mirrored, glides, shift } = turned(definition, along);
  const period = definition.generations;
  const width = mirrored ? (across + 1) >> 1 : across;
  const { rowOf, generationOf, first, ...links } = arrangeSlots(period, -shift[1], length);
  const moves = shift[0] !== 0 || (glides && !mirrored);
  const viewOf = generationOf.map((generation) => (moves && generation === 0 ? 2 ** width : 0));
  const farEnd = rowOf.findIndex((row) => row >= length);
  const likeLater = (slot: number, distance: number): boolean =>
    links.successorOf[slot + distance] === links.successorOf[slot] + distance &&
    viewOf[slot + distance] === viewOf[slot];
  const repeatsAfter = (distance: number): boolean =>
    [...Array(period).keys()].every((i) => likeLater(first + i, distance));
  return {
    rule: transformRule(definition.rule, turn),
    width,
    edge: mirrored ? (across % 2 === 1 ? 'odd' : 'even') : 'dead',
    period,
    first,
    slots: rowOf.length,
    reach: links.successorOf.reduce((most, successor, slot) => Math.max(most, slot - successor), 2 * period),
    farEnd,
    stagger: Math.max(rowOf.findLastIndex((row) => row < length) + 1 - farEnd, 0),
    cycle: [...Array(period).keys()].find((distance) => distance > 0 && repeatsAfter(distance)) ?? period,
    rowOf,
    generationOf,
    ...links,
    asSuccessor: successorViews(width, moves && glides, shift[0]),
    viewOf,
    spills: shift[0] !== 0,
  };
}

function turned({ width, height, symmetry, motion }: Definition, along: Point): Turned {
  const turn = along[0] === 0 ? (along[1] > 0 ? 'Id' : 'F-') : along[0] > 0 ? 'F\\' : compose('F|', 'F\\');
  const [across, length] = swapsAxes(turn) ? [height, width] : [width, height];
  const shift = transformVector(turn, motion.dx, motion.dy);
  return { turn, across, length, mirrored: symmetry !== 'C1', glides: motion.transform !== 'Id', shift };
}

type Slots = Pick<Geometry, 'first' | 'rowOf' | 'generationOf' | 'successorOf' | 'parentOf'>;

/** The slots run to two lines past the field, so that nothing is born beyond it. */
function arrangeSlots(period: number, speed: number, length: number): Slots {
  const margin = 2 * Math.abs(speed) + 8;
  const all = Array.from({ length: (length + 2 * margin) * period }, (_, i) => {
    const [row, generation] = [Math.floor(i / period) - margin, i % period];
    return { row, generation, time: row * period + generation * speed };
  }).sort((a, b) => a.time - b.time || a.generation - b.generation);
  const first = 5 * period;
  const slots = all.slice(
    all.findIndex(({ row }) => row >= 0) - first,
    all.findLastIndex(({ row }) => row <= length + 1) + 1,
  );
  // Each run of `period` slots holds every generation once, so one slot of each generation places all its rows.
  const anchors = slots.slice(0, period).map((slot, index) => ({ ...slot, index }));
  anchors.sort((a, b) => a.generation - b.generation);
  const slotOf = (row: number, generation: number): number => {
    const laps = Math.floor(generation / period);
    const anchor = anchors[generation - laps * period];
    return anchor.index + (row + laps * speed - anchor.row) * period;
  };
  return {
    first,
    rowOf: Int32Array.from(slots, ({ row }) => row),
    generationOf: Int32Array.from(slots, ({ generation }) => generation),
    successorOf: Int32Array.from(slots, ({ row, generation }) => slotOf(row - 1, generation + 1)),
    parentOf: Int32Array.from(slots, ({ row, generation }) => slotOf(row, generation - 1)),
  };
}

/** Every line as it is, and then every line mirrored and shifted, with its spilt cells where the table takes them. */
function successorViews(width: number, glides: boolean, shift: number): Int32Array {
  const lines = 2 ** width;
  const views = new Int32Array(glides || shift !== 0 ? 2 * lines : lines);
  for (let line = 0; line < lines; line++) views[line] = line;
  for (let line = 0; lines + line < views.length; line++) {
    const padded = (glides ? reverseBits(line, width) : line) << 1;
    const moved = Math.abs(shift) > width ? 0 : shift < 0 ? padded >> -shift : padded << shift;
    views[lines + line] = ((moved >> 1) & (2 * lines - 1)) | ((moved & 1) << (width + 1));
  }
  return views;
}

function placeCells(
  { definition, variableOf }: Problem,
  { turn, across, length }: Turned,
  { width, rowOf, generationOf }: Geometry,
): PlacedCells {
  const cellAt = new Int32Array(rowOf.length * width).fill(-1);
  const variableAt = new Int32Array(cellAt.length);
  const mayBeOn = new Int32Array(rowOf.length);
  const mustBeOn = new Int32Array(rowOf.length);
  let lastGiven = 0;
  rowOf.forEach((row, slot) => {
    for (let bit = 0; bit < width && row >= 0 && row < length; bit++) {
      const place = transformCell(inverse(turn), across - width + bit, row, across, length);
      const cell = (cellAt[slot * width + bit] = cellIndex(definition, place[0], place[1], generationOf[slot]));
      variableAt[slot * width + bit] = variableOf[cell];
      if (variableOf[cell] !== OFF) mayBeOn[slot] |= 1 << bit;
      if (variableOf[cell] === ON) mustBeOn[slot] |= 1 << bit;
    }
    if (row < length && (mayBeOn[slot] ^ mustBeOn[slot]) !== 2 ** width - 1) lastGiven = slot;
  });
  return { cellAt, variableAt, mayBeOn, mustBeOn, lastGiven };
}
