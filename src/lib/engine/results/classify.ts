/** What a solution is, and the keys by which a gallery folds, groups and sorts solutions. */
import { orientationsOf, shapeCode } from '../../life/apgcode';
import { population, toRows, trim, UNKNOWN, type Pattern } from '../../life/pattern';
import type { Rule } from '../../life/rule';
import { LifeObject } from '../../objects/object';
import type { Definition } from '../definition';
import { periodicIn } from '../distinct/objects';
import { planeOf } from '../plane';
import { liveCells } from './measures';

/** What does not come back on the empty plane is no object: a partial, a wick, and most predecessors. */
export function wholeOf(definition: Definition, first: Pattern, rule: Rule): LifeObject | undefined {
  if (!planeOf(definition).isClosed || first.cells.includes(UNKNOWN)) return undefined;
  const periodic = periodicIn(definition, first, rule);
  return periodic && new LifeObject(periodic);
}

/** Equal for the placements and mirror images of generation 0. What does not lie on the empty plane equals only itself. */
export function shapeOf(definition: Definition, first: Pattern): string {
  if (!planeOf(definition).isClosed) return toRows(first).join('/');
  const pattern = trim(first);
  return first.cells.includes(UNKNOWN)
    ? toRows(pattern).join('/')
    : shapeCode(pattern, orientationsOf(definition.rule));
}

/** Of generation 0. `box` is the area of its bounding box. */
export function extentOf(definition: Definition, first: Pattern): { population: number; box: number } {
  const pattern = trim(planeOf(definition).isClosed ? first : liveCells(definition, first.cells));
  return { population: population(pattern), box: pattern.cells.length };
}
