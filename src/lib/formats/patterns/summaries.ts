/** What `identify` and `run` say of a pattern to a program. */
import type { Finding } from '../../hashlife/finding';
import { extentOf, populationOf } from '../../hashlife/measure';
import type { Universe } from '../../hashlife/universe';
import { speedOf } from '../../life/identify';
import { population, type Pattern } from '../../life/pattern';
import { worldName, type World } from '../../life/world';
import type { IdentifySummary, PatternLine, RunSummary } from '../lines';
import type { Names } from '../objects/names';
import { notesOn } from '../objects/report';
import { makeRle } from './rle-writer';

const NO_RULES = { minRule: null, maxRule: null };
const NOT_PERIODIC = { period: null, dx: null, dy: null, apgcode: null, ...NO_RULES };

/** The rule of the cells that a summary counts. History and Super only add marks to those. */
function countedRule(world: World): string {
  return worldName(world.states?.family === 'Generations' ? world : { ...world, states: undefined });
}

export function identifySummary(finding: Finding, world: World, names: Names): IdentifySummary {
  const rule = countedRule(world);
  if (!('period' in finding)) return { type: 'summary', kind: finding.kind, ...NOT_PERIODIC, rule };
  const { rotor, stator, apgcode = null, facts, ...figures } = finding;
  const parts =
    rotor && stator ? { rotor: population(rotor), stator: population(stator) } : { speed: speedOf(finding) };
  return { type: 'summary', ...figures, apgcode, ...parts, rule, ...(facts ? notesOn(facts, names) : NO_RULES) };
}

/** For one pattern among several, in the phase in which it was given. */
export function findingLine(finding: Finding, pattern: Pattern, world: World, names: Names): PatternLine {
  const { kind, period, dx, dy, apgcode = null } = 'period' in finding ? finding : { ...finding, ...NOT_PERIODIC };
  const rle = makeRle(pattern, { name: worldName(world) });
  const notes = finding.facts ? notesOn(finding.facts, names) : NO_RULES;
  return { type: 'object', rle, kind, apgcode, period, dx, dy, population: population(pattern), ...notes };
}

export function runSummary({ store, now }: Universe, reason?: RunSummary['reason']): RunSummary {
  const { width, height } = extentOf(store, now.tree);
  return {
    type: 'summary',
    ...(reason && { status: 'stopped', reason }),
    rule: countedRule(now.world),
    generation: String(now.generation),
    population: String(populationOf(store, now.tree.node)),
    box: [String(width), String(height)],
  };
}
