/** The objects in the results of a search. */
import { InputError } from '../../life/errors';
import { crop, type Pattern } from '../../life/pattern';
import { preservesRule, type Rule } from '../../life/rule';
import { keyOf, type Distinction } from '../../objects/distinct';
import { LifeObject } from '../../objects/object';
import { periodicOf, type Periodic } from '../../objects/periodic';
import type { Definition } from '../definition';
import { obstacleOf, supportFor, type Support } from '../features';
import type { Packing } from '../results/packing';

/** A motion that turns the pattern takes up to four rounds of the generations to bring it back. */
const MOST_ROUNDS = 4;

/** The features under which every result is a finite pattern on the empty plane, and comes back when it is run. */
const PERIODIC: Support = {
  ...supportFor('shift', 'transform', 'symmetry', 'subperiods', 'offCells', 'onCells', 'frozenCells'),
  ...supportFor('onInColumn', 'onInRow', 'maxCells', 'maxCellsPerColumn', 'maxColumnWidth', 'nearColumns'),
  ...supportFor('periods', 'ties', 'counts', 'ruleRange'),
  anisotropicRule: ({ motion, rule }) => preservesRule(motion.transform, rule),
};

/** Why the results of this search cannot be split into objects, if they cannot. */
export function obstacleToObjects(definition: Definition): string | undefined {
  const obstacle = obstacleOf(PERIODIC, definition);
  return obstacle && `a search for distinct objects needs finite patterns that repeat on their own, so ${obstacle}`;
}

export function checkHasObjects(definition: Definition): void {
  const obstacle = obstacleToObjects(definition);
  if (obstacle) throw new InputError(obstacle);
}

/** Undefined if generation 0 does not come back in the time that the definition gives it. */
export function periodicIn(definition: Definition, first: Pattern, rule: Rule): Periodic | undefined {
  return periodicOf(first, rule, MOST_ROUNDS * definition.generations);
}

/** A result of a search that has no obstacle to objects, whole. */
export function objectAt(packing: Packing, packed: Uint8Array, index: number): LifeObject {
  return new LifeObject(periodicIn(packing.definition, packing.first(packed, index), packing.rule(packed, index))!);
}

export function keyIn({ range }: Definition, object: LifeObject, by: Distinction): string {
  return keyOf(object, by, range !== undefined);
}

/** Generation 0 of a part of a solution, as the whole field. */
export function inItsField({ width, height }: Definition, { phases }: Periodic): Pattern {
  return crop(phases[0], { x: 0, y: 0, width, height });
}
