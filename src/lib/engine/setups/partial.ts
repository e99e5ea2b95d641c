/**
 * Searches that complete a partial result: the front of a ship, or a pattern with undecided cells.
 *
 * Generation 0 holds the partial, and decides all the others. The work grows steeply with the number of its blank cells,
 * and hardly with the size of the field. So a front gets a field with room for all its phases, but is blank only in a
 * band at its broken end, about as wide as its last lines. Scouts try the smaller bands within it (planning/bands.ts).
 */
import { InputError } from '../../life/errors';
import { cellAt, moved, ON, population, trim, unionOf, UNKNOWN, type Box, type Pattern } from '../../life/pattern';
import type { Rule } from '../../life/rule';
import { evolve, phasesOf } from '../../life/step';
import type { Point } from '../../life/transform';
import { BLANK, blankDefinition, cellIndex, type Definition } from '../definition';
import { marginsOf, OUTWARD, SIDES, withMargins } from '../editing/sides';
import { forEachPosition, positionsIn } from '../editing/scope';
import type { Side } from '../options';
import { along, reachOf } from './lines';
import type { Velocity } from './velocity';

export interface Room {
  /** The blank lines to add at each open end. */
  length: number;
  /** The room beside them, and round the rest. */
  margin: number;
  /** The lines at the open end of the partial to search again, since the last ones are often wrong. */
  redo: number;
}

export interface Completion extends Velocity, Room {
  /** The partial is the back of a ship, so it goes on in the direction of flight. */
  isBack?: boolean;
}

/** The field, and the cells that are blank in generation 0. */
interface Opening {
  frame: Box;
  isOpen(x: number, y: number): boolean;
}

export const DEFAULT_ROOM: Room = { length: 8, margin: 2, redo: 0 };
/** So many of a front's last lines set the width of its band. */
const CUT_END_LINES = 3;

export function completePartial(pasted: Pattern, rule: Rule, completion: Completion): Definition {
  if (population(pasted) === 0) throw new InputError('the pattern has no on cell');
  const { period, dx, dy } = completion;
  const partial = trim(pasted);
  const moves = dx !== 0 || dy !== 0;
  const isFront = moves && !partial.cells.includes(UNKNOWN);
  const { frame, isOpen } = isFront ? bandBehind(partial, rule, completion) : roomBeside(partial, completion);
  const definition = blankDefinition({ width: frame.width, height: frame.height, generations: period });
  forEachPosition(frame, (x, y) => {
    definition.cells[cellIndex(definition, x - frame.x, y - frame.y, 0)] = isOpen(x, y) ? BLANK : cellAt(partial, x, y);
  });
  if (!definition.cells.includes(ON)) throw new InputError('nothing of the partial is left; search fewer lines again');
  // Any ship with this front will do, even if the period given is a multiple of its own.
  return {
    ...definition,
    rule,
    motion: { dx, dy, transform: 'Id' },
    subperiods: moves,
    options: { setUp: 'complete' },
  };
}

function bandBehind(front: Pattern, rule: Rule, completion: Completion): Opening {
  const { period, dx, dy, length, margin, redo } = completion;
  const cells = positionsIn(front, (x, y) => cellAt(front, x, y) === ON);
  const outward = brokenEnd(front, cells, rule, completion);
  const [leftward, rightward]: Point[] = [
    [outward[1], -outward[0]],
    [-outward[1], outward[0]],
  ];
  // Diagonal lines lie twice as close.
  const unit = Math.abs(outward[0]) + Math.abs(outward[1]);
  const end = reachOf(cells, outward);
  const cutEnd = cells.filter((cell) => along(outward, ...cell) > end - redo - CUT_END_LINES * unit);
  const [left, right] = [leftward, rightward].map((direction) => reachOf(cutEnd, direction) + margin * unit);
  const [near, far] = [end - redo + 1, end + length * unit];
  const isOpen = (x: number, y: number): boolean => {
    const [depth, aside] = [along(outward, x, y), along(leftward, x, y)];
    return depth >= near && depth <= far && aside <= left && -aside <= right;
  };
  const corners = [near, far].flatMap((depth) =>
    [left, -right].map((aside) =>
      cellsAt((depth * outward[0] + aside * leftward[0]) / unit, (depth * outward[1] + aside * leftward[1]) / unit),
    ),
  );
  const phases = phasesOf(front, rule, period).filter((phase) => population(phase) > 0);
  const needed = [...phases, ...corners].reduce<Box>(unionOf, moved(front, dx, dy));
  // The band reaches the edge, so that a line added there makes it longer.
  const margins = marginsOf((side) => (along(OUTWARD[side], ...outward) > 0 ? 0 : margin));
  return { frame: withMargins(needed, margins), isOpen };
}

/** A front that flies at a slant may have been cut along a row, a column or a diagonal. It decays nearest to the cut. */
function brokenEnd(front: Pattern, cells: Point[], rule: Rule, completion: Completion): Point {
  const { period, dx, dy } = completion;
  const ends = sidesBehind(completion).map((side) => OUTWARD[side]);
  if (ends.length === 1) return ends[0];
  const diagonal: Point = [ends[0][0] + ends[1][0], ends[0][1] + ends[1][1]];
  const later = moved(evolve(front, rule, period), -dx, -dy);
  const decayed = positionsIn(front, (x, y) => cellAt(front, x, y) !== cellAt(later, x, y));
  const distanceTo = (outward: Point): number => {
    const end = reachOf(cells, outward);
    return decayed.reduce((sum, cell) => sum + end - along(outward, ...cell), 0) / Math.hypot(...outward);
  };
  return ends.reduce((best, each) => (distanceTo(each) < distanceTo(best) ? each : best), diagonal);
}

/** Whole lines on the sides where undecided cells reach the edge, or on all if there are none. */
function roomBeside(partial: Pattern, completion: Completion): Opening {
  const { dx, dy, length, margin, redo } = completion;
  const open = partial.cells.includes(UNKNOWN) ? undecidedSides(partial, completion) : SIDES;
  const decided = positionsIn(partial, (x, y) => cellAt(partial, x, y) !== UNKNOWN);
  const cuts = open.map((side) => reachOf(decided, OUTWARD[side]) - redo);
  const margins = marginsOf((side) => (open.includes(side) ? length : Math.max(margin, along(OUTWARD[side], dx, dy))));
  return {
    frame: withMargins(partial, margins),
    isOpen: (x, y) => open.some((side, index) => along(OUTWARD[side], x, y) > cuts[index]),
  };
}

function undecidedSides(partial: Pattern, completion: Completion): Side[] {
  const behind = sidesBehind(completion);
  const all = positionsIn(partial, () => true);
  return SIDES.filter((side) => {
    const edge = reachOf(all, OUTWARD[side]);
    const line = all.filter((position) => along(OUTWARD[side], ...position) === edge);
    const undecided = line.filter(([x, y]) => cellAt(partial, x, y) === UNKNOWN).length;
    return undecided > (behind.includes(side) ? 0 : line.length / 2);
  });
}

function sidesBehind({ dx, dy, isBack }: Completion): Side[] {
  return SIDES.filter((side) => along(OUTWARD[side], dx, dy) * (isBack ? -1 : 1) < 0);
}

/** One cell, or the four round a point between them. */
function cellsAt(x: number, y: number): Box {
  const side = Number.isInteger(x) ? 1 : 2;
  return { x: Math.floor(x), y: Math.floor(y), width: side, height: side };
}
