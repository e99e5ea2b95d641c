/** Identifying a pattern that is held as a tree, and putting the answer into words. */
import { InputError } from '../life/errors';
import { describeIdentity, identify, type IdentifyOptions, type Identity } from '../life/identify';
import { population, type Pattern } from '../life/pattern';
import { counted } from '../life/wording';
import type { World } from '../life/world';
import { LifeObject, type Facts } from '../objects/object';
import { extentOf } from './measure';
import { hasWalls, statesIn } from './planes';
import type { Store } from './store';
import { phaseOf, type Moment } from './universe';

/** It has `facts` if it repeats on the open plane, and is not huge. */
export type Finding = (Identity | { kind: 'empty' | 'unidentified' }) & { facts?: Facts };

const MAX_CELLS = 2n ** 26n;
/** The facts are worked out with all phases at hand, each of which costs so much beside its cells. */
const MAX_PHASES_BYTES = 2 ** 25;
const PHASE_BYTES = 300;

/** A rotor and stator are in their places only if the pattern lies within 2^50 cells of the origin. */
export function identifyTree(pattern: Moment & { store: Store }, limits: IdentifyOptions = {}): Finding {
  const { store, tree, world } = pattern;
  if (tree.node === 0) return { kind: 'empty' };
  if (hasWalls(store, pattern, world.states))
    throw new InputError('a pattern with cells of state 6 cannot be identified');
  // Other marks of History and Super only look on.
  const states = world.states?.family === 'Generations' ? world.states : undefined;
  const area = extentOf(store, tree);
  if ((area.width + 64n) * (area.height + 64n) > MAX_CELLS) {
    throw new InputError(
      `the pattern is ${area.width} by ${area.height}, past the limit of 2^26 cells for identifying`,
    );
  }
  const cells = statesIn(store, states ? pattern : { tree }, states, area);
  return identifyPattern(cells, { ...world, states }, { ...limits, phase: phaseOf(pattern) });
}

/** The pattern must be trimmed. */
export function identifyPattern(
  pattern: Pattern,
  { rule, bounds, states }: World,
  limits: IdentifyOptions = {},
): Finding {
  if (pattern.width === 0) return { kind: 'empty' };
  const identity = identify(pattern, rule, { ...limits, bounds, states });
  if (!identity) return { kind: 'unidentified' };
  const { period, apgcode, rotor = pattern } = identity;
  if (!apgcode || (rotor.cells.length + PHASE_BYTES) * period > MAX_PHASES_BYTES) return identity;
  return { ...identity, facts: LifeObject.of(pattern, rule, period)!.facts };
}

export function reportLines(finding: Finding): [label: string, value: string][] {
  if (!('period' in finding)) {
    return [['Kind', finding.kind === 'empty' ? 'empty' : 'unidentified; it did not come back to this generation']];
  }
  const { kind, period, dx, dy, heat, minPopulation, maxPopulation, rotor, stator, apgcode } = finding;
  const lines: [string, string | false | undefined][] = [
    ['Kind', describeIdentity(finding)],
    ['Period', String(period)],
    ['Displacement', kind === 'spaceship' && `(${dx}, ${dy})`],
    ['Population', minPopulation === maxPopulation ? String(minPopulation) : `${minPopulation} to ${maxPopulation}`],
    ['Heat', period > 1 || dx || dy ? String(Number(heat.toFixed(2))) : undefined],
    ['Rotor', kind === 'oscillator' && counted(population(rotor!), 'cell')],
    ['Stator', kind === 'oscillator' && counted(population(stator!), 'cell')],
    ['apgcode', apgcode],
  ];
  return lines.filter((line): line is [string, string] => Boolean(line[1]));
}
