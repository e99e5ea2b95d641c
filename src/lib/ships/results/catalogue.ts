/** The ships that a search has reported. Each is checked by simulation, and none is made only of earlier ones. */
import { RunError } from '../../life/errors';
import type { Pattern } from '../../life/pattern';
import type { Rule } from '../../life/rule';
import { LifeObject } from '../../objects/object';
import { periodicOf, type Periodic } from '../../objects/periodic';
import { partsOf } from '../../objects/splitting';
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
    const fresh = this.freshParts(pattern);
    for (const ship of keepWhole && fresh.length > 0 ? [pattern] : fresh) this.keep(ship);
  }

  /** Takes back a ship that was reported before. */
  restore(ship: Pattern): void {
    this.freshParts(ship);
    this.keep(ship);
  }

  /** A ship with all its phases. */
  periodicAt(index: number): Periodic {
    return this.checked(this.ships[index]);
  }

  private keep(ship: Pattern): void {
    this.ships.push(ship);
    this.bytes += SHIP_BYTES + 2 * ship.cells.length;
  }

  private freshParts(pattern: Pattern): Pattern[] {
    const { codes } = this;
    const parts = partsOf(this.checked(pattern));
    return parts
      .filter((part) => codes.size < codes.add(new LifeObject(part).apgcode).size)
      .map(({ phases }) => phases[0]);
  }

  private checked(pattern: Pattern): Periodic {
    const { forward, sideways, period } = this.velocity;
    const ship = periodicOf(pattern, this.rule, period);
    const rounds = ship ? period / ship.phases.length : NaN;
    if (!ship || !Number.isInteger(rounds) || ship.dx * rounds !== -sideways || ship.dy * rounds !== -forward) {
      throw new RunError('self-check failed: the search produced a pattern that is not a ship of its velocity');
    }
    return ship;
  }
}
