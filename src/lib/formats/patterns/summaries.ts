/** What `identify` and `run` say of a pattern to a program. */
import type { Finding } from '../../hashlife/finding';
import { extentOf, populationOf } from '../../hashlife/measure';
import type { Universe } from '../../hashlife/universe';
import { speedOf } from '../../life/identify';
import { population } from '../../life/pattern';
import { worldName, type World } from '../../life/world';
import type { IdentifySummary, RunSummary } from '../lines';

export function identifySummary(finding: Finding, world: World): IdentifySummary {
  const rule = worldName(world);
  if (!('period' in finding)) {
    return { type: 'summary', kind: finding.kind, period: null, dx: null, dy: null, apgcode: null, rule };
  }
  const { rotor, stator, apgcode = null, ...figures } = finding;
  const parts =
    rotor && stator ? { rotor: population(rotor), stator: population(stator) } : { speed: speedOf(finding) };
  return { type: 'summary', ...figures, apgcode, ...parts, rule };
}

export function runSummary({ store, now }: Universe, reason?: RunSummary['reason']): RunSummary {
  const { width, height } = extentOf(store, now.tree);
  return {
    type: 'summary',
    ...(reason && { status: 'stopped', reason }),
    rule: worldName(now.world),
    generation: String(now.generation),
    population: String(populationOf(store, now.tree.node)),
    box: [String(width), String(height)],
  };
}
