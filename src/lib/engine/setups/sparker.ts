/**
 * Searches for an oscillator that throws a given spark.
 *
 * The spark is in generation 0, at the top of the field, and the body lies below it. In that generation nothing else is
 * on in the spark's rows or next to it. From its top row outward there is never anything but the spark, so another
 * pattern can come that close, and the spark alone gives the oscillator its full period.
 */
import { InputError } from '../../life/errors';
import { cellAt, crop, onlyOn, population, unionOf, type Box, type Pattern } from '../../life/pattern';
import type { Rule } from '../../life/rule';
import { phasesOf } from '../../life/step';
import { blankDefinition, cellIndex, checkSize, type Definition } from '../definition';
import { marginsOf, withMargins } from '../editing/sides';
import { forEachPosition } from '../editing/scope';

export interface Sparking {
  period: number;
  /** The columns on each side of the spark. */
  margin: number;
  /** The rows below it. */
  depth: number;
  /** The off cells between the spark and the body. */
  clearance: number;
}

export const USUAL_SPARKING: Sparking = { period: 4, margin: 7, depth: 7, clearance: 1 };

export function findSparker(pattern: Pattern, rule: Rule, { period, margin, depth, clearance }: Sparking): Definition {
  if (population(pattern) === 0) throw new InputError('the pattern has no on cell');
  if (period < 2) throw new InputError('a sparker needs a period of 2 or more');
  const spark = onlyOn(pattern);
  const body = withMargins(spark, { left: margin, right: margin, top: 0, bottom: depth });
  checkSize({ ...body, generations: period });
  const course = phasesOf(spark, rule, period);
  if (population(course.at(-1)!) > 0) {
    throw new InputError(
      `a spark dies out by itself within the period, and this one is still there in generation ${period - 1}`,
    );
  }
  const frame = course.filter((phase) => population(phase) > 0).reduce<Box>(unionOf, body);
  const definition = blankDefinition({ width: frame.width, height: frame.height, generations: period });
  const isClose = (x: number, y: number): boolean =>
    population(
      crop(
        spark,
        withMargins(
          { x, y, width: 1, height: 1 },
          marginsOf(() => clearance),
        ),
      ),
    ) > 0;
  course.forEach((phase, generation) => {
    forEachPosition(frame, (x, y) => {
      const isGiven = y <= spark.y || (generation === 0 && (y < spark.y + spark.height || isClose(x, y)));
      if (isGiven) definition.cells[cellIndex(definition, x - frame.x, y - frame.y, generation)] = cellAt(phase, x, y);
    });
  });
  return { ...definition, rule, options: { setUp: 'sparker' } };
}
