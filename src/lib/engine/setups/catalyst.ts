/**
 * Searches for a still life that a reaction runs into, and that is whole again some generations later.
 *
 * Generation 0 is the reaction, with a blank region clear of it. Outside the region generation 1 is given as the
 * reaction makes it alone, and inside it is tied to generation 0, so what the region holds is a still life. The last
 * generation of the region is tied to generation 0 as well. What is left is to rule out a still life that takes no part.
 */
import { InputError } from '../../life/errors';
import {
  cellAt,
  crop,
  emptyPattern,
  onlyOn,
  population,
  sameShape,
  unionOf,
  UNKNOWN,
  type Box,
  type Pattern,
} from '../../life/pattern';
import type { Rule } from '../../life/rule';
import { evolve, phasesOf } from '../../life/step';
import type { Point } from '../../life/transform';
import { BLANK, blankDefinition, cellIndex, checkSize, OFF, ON, type Count, type Definition } from '../definition';
import { boxesOf, boxRound } from '../editing/regions';
import { marginsOf, withMargins } from '../editing/sides';
import { linesFrom, remapped } from '../editing/remapping';
import { fieldBox, forEachPosition, inBox, positionsIn } from '../editing/scope';

/** The box is where the still life may lie, in the pattern's coordinates. If the pattern has undecided cells, only there. */
export interface Catalysis extends Box {
  /** It is back after so many generations. */
  generations: number;
  /** The most cells that it has. A low bound is quick, and small catalysts are the ones that fit into a circuit. */
  cells: number;
  /** Nothing is left of the reaction by then. */
  eats: boolean;
}

/** No cell has a neighbour in each of two patterns that lie more than this far apart. */
const REACH = 2;
const FEWEST_GENERATIONS = 3;
const USUAL_CELLS = 8;
const REGION_SIDE = 7;
/** Straight ahead of a reaction, the region reaches so far past it on each side. */
const OVERHANG = 4;
/** A ship that flies at a slant starts nearer to the region. */
const GENERATIONS = { toEatSlanting: 10, toEat: 14, toPass: 20 };
/** The room round the reaction's own course, for what the catalyst makes of it. */
const MARGIN = 2;
const LONGEST_SHIP_PERIOD = 8;

/** The region lies just ahead of the reaction, unless its undecided cells mark one. A spaceship is to be eaten. */
export function usualCatalysis(pattern: Pattern, rule: Rule): Catalysis {
  const reaction = reactionIn(pattern);
  const phases = phasesOf(reaction, rule, LONGEST_SHIP_PERIOD + 1);
  const again = phases.slice(1).find((phase) => sameShape(phase, reaction));
  const eats = again !== undefined && (again.x !== reaction.x || again.y !== reaction.y);
  const slants = eats && again.x !== reaction.x && again.y !== reaction.y;
  const generations = slants ? GENERATIONS.toEatSlanting : eats ? GENERATIONS.toEat : GENERATIONS.toPass;
  const marked = positionsIn(pattern, (x, y) => cellAt(pattern, x, y) === UNKNOWN);
  if (marked.length > 0)
    return {
      ...boxRound(
        marked.map(([x]) => x),
        marked.map(([, y]) => y),
      ),
      generations,
      eats,
      cells: USUAL_CELLS,
    };
  const [across, down] = headingOf(reaction, eats ? again : evolve(reaction, rule, generations));
  const span = (start: number, length: number, heading: number): Point => {
    const side = heading === 0 ? length + 2 * OVERHANG : REGION_SIDE;
    const gap = across === 0 || down === 0 ? REACH : 0;
    if (heading === 0) return [start - ((side - length) >> 1), side];
    return [heading > 0 ? start + length + gap : start - gap - side, side];
  };
  const [[x, width], [y, height]] = [span(reaction.x, reaction.width, across), span(reaction.y, reaction.height, down)];
  return { x, y, width, height, generations, eats, cells: USUAL_CELLS };
}

/** The nearest of the eight directions to that in which the middle of its box moves. */
function headingOf(from: Box, to: Box): Point {
  const dx = 2 * (to.x - from.x) + to.width - from.width;
  const dy = 2 * (to.y - from.y) + to.height - from.height;
  if (to.width === 0 || (dx === 0 && dy === 0)) return [1, 0];
  return [2 * Math.abs(dx) > Math.abs(dy) ? Math.sign(dx) : 0, 2 * Math.abs(dy) > Math.abs(dx) ? Math.sign(dy) : 0];
}

export function findCatalyst(
  pattern: Pattern,
  rule: Rule,
  { generations, cells, eats, ...region }: Catalysis,
): Definition {
  if (generations < FEWEST_GENERATIONS)
    throw new InputError(`a catalyst needs ${FEWEST_GENERATIONS} generations or more to come back`);
  const reaction = reactionIn(pattern);
  const frame = unionOf(
    withMargins(
      reaction,
      marginsOf(() => MARGIN),
    ),
    region,
  );
  const field = blankDefinition({ width: frame.width, height: frame.height, generations: generations + 1 });
  const hasMarks = pattern.cells.includes(UNKNOWN);
  const isMarked = (x: number, y: number): boolean => !hasMarks || cellAt(pattern, x, y) === UNKNOWN;
  const next = evolve(reaction, rule, 1);
  forEachPosition(frame, (column, row) => {
    const [x, y] = [column - frame.x, row - frame.y];
    if (inBox(region, column, row) && isMarked(column, row) && !isNear(reaction, column, row)) {
      field.ties.push({ same: [0, 1, generations].map((generation) => ({ x, y, generation })), opposite: [] });
      return;
    }
    field.cells[cellIndex(field, x, y, 0)] = cellAt(reaction, column, row);
    field.cells[cellIndex(field, x, y, 1)] = cellAt(next, column, row);
    field.cells[cellIndex(field, x, y, generations)] = eats ? OFF : BLANK;
  });
  if (field.ties.length === 0) throw new InputError(`the region has no cell more than ${REACH} away from the reaction`);
  const limits = { maxCells: population(reaction) + cells };
  return fittedToReaction({ ...field, rule, limits, parentsOnly: true, options: { setUp: 'catalyst' } });
}

/**
 * Makes the demands that depend on the number of generations. A reaction that goes on needs room for its whole course.
 * The still life has taken part if the reaction is eaten, or else if a cell changes that the reaction alone never reaches.
 */
export function fittedToReaction(definition: Definition): Definition {
  const { width, height, generations, rule, cells } = definition;
  const inRegion = new Set(
    definition.ties.map(({ same }) => same[0] && cellIndex(definition, same[0].x, same[0].y, 0)),
  );
  const drawn = emptyPattern(width, height);
  drawn.cells.set(drawn.cells.map((_, position) => Number(cells[position] === ON && !inRegion.has(position))));
  const course = phasesOf(drawn, rule, generations);
  const last = cells.subarray(-width * height);
  const eats = last.every((kind, position) => kind <= ON || inRegion.has(position));
  const end = course.at(-1)!;
  if (eats && population(end) === 0)
    throw new InputError('the reaction dies out by itself in that time, so there is nothing to eat');
  const plain = { ...definition, counts: definition.counts.filter((count) => !isDisturbance(count)) };
  if (eats) return plain;

  const alive = course.filter((phase) => population(phase) > 0);
  const room = withMargins(
    alive.reduce<Box>(unionOf, course[0]),
    marginsOf(() => MARGIN),
  );
  const frame = unionOf(room, fieldBox(definition));
  checkSize({ ...frame, generations });
  const roomy = withRoom(plain, frame);
  const isReached = (x: number, y: number): boolean =>
    alive.some((phase) => cellAt(phase, x + frame.x, y + frame.y) === ON);
  const disturbance: Count = { of: 'changes', in: boxesOf(fieldBox(roomy), (x, y) => !isReached(x, y)), min: 1 };
  return { ...roomy, counts: [...roomy.counts, disturbance] };
}

/** The new cells are not of the region. */
function withRoom(definition: Definition, frame: Box): Definition {
  const columns = linesFrom(frame.x, frame.width, definition.width);
  const rows = linesFrom(frame.y, frame.height, definition.height);
  return remapped(definition, { columns, rows, kindAfter: ({ generation }) => (generation <= 1 ? OFF : BLANK) });
}

function isDisturbance({ of, min, max, generations }: Count): boolean {
  return of === 'changes' && min === 1 && max === undefined && !generations;
}

function reactionIn(pattern: Pattern): Pattern {
  if (population(pattern) === 0) throw new InputError('the pattern has no on cell');
  const reaction = onlyOn(pattern);
  checkSize({ ...reaction, generations: FEWEST_GENERATIONS + 1 });
  return reaction;
}

function isNear(reaction: Pattern, x: number, y: number): boolean {
  const round = { x: x - REACH, y: y - REACH, width: 2 * REACH + 1, height: 2 * REACH + 1 };
  return population(crop(reaction, round)) > 0;
}
