/** The ships that a search has reported. Each is checked by simulation, and none is made only of earlier ones. */
import { bestCode } from '../../life/apgcode';
import { RunError } from '../../life/errors';
import { moved, population, samePattern, type Pattern } from '../../life/pattern';
import type { Rule } from '../../life/rule';
import { TRANSFORMS } from '../../life/transform';
import { partsOf } from './parts';
import { historyOf, onCells } from '../geometry/picture';
import type { Velocity } from '../geometry/velocity';

/** What a ship costs in memory beside its cells. */
const SHIP_BYTES = 600;

export class Catalogue {
  /** Each in generation 0, heading up, or up and to the left, in its place on the lattice. */
  readonly ships: Pattern[] = [];
  bytes = 0;
  /** Of the independent parts of those ships, alike in every phase and orientation. */
  private readonly codes = new Set<string>();

  constructor(
    private readonly velocity: Velocity,
    private readonly rule: Rule,
  ) {}

  /** A pattern may be several ships that fly side by side. It is taken whole if any of them is new, or else split. */
  add(pattern: Pattern, keepWhole: boolean): void {
    const parts = partsOf(this.checkedPhases(pattern), this.rule, this.velocity);
    for (const group of keepWhole ? [parts] : parts.map((part) => [part])) {
      const before = this.codes.size;
      for (const part of group) this.codes.add(this.codeOf(part));
      if (this.codes.size === before) continue;
      const ship = keepWhole ? pattern : group[0];
      this.ships.push(ship);
      this.bytes += SHIP_BYTES + 2 * ship.cells.length;
    }
  }

  private codeOf(ship: Pattern): string {
    let code: string | undefined;
    for (const phase of this.checkedPhases(ship)) code = bestCode(onCells(phase).flat(), phase, TRANSFORMS, code);
    return code!;
  }

  private checkedPhases(pattern: Pattern): Pattern[] {
    const { forward, sideways, period } = this.velocity;
    const phases = historyOf(pattern, this.rule, period);
    if (population(pattern) === 0 || !samePattern(moved(phases.pop()!, sideways, forward), pattern)) {
      throw new RunError('self-check failed: the search produced a pattern that is not a ship of its velocity');
    }
    return phases;
  }
}
