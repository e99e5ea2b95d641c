/** The ships that a search has reported. Each is checked by simulation, and none is made only of earlier ones. */
import { RunError } from '../../life/errors';
import { cellAt, population, type Pattern } from '../../life/pattern';
import { LifeObject } from '../../objects/object';
import { periodicOf, type Periodic } from '../../objects/periodic';
import { partsOf } from '../../objects/splitting';
import { Lattice } from '../geometry/lattice';
import { onCells, toPicture } from '../geometry/picture';
import type { ShipSettings } from '../settings';

/** What a ship costs in memory beside its cells. */
const SHIP_BYTES = 600;

export class Catalogue {
  /** Each in generation 0, heading up, or up and to the left, in its place on the lattice. */
  readonly ships: Pattern[] = [];
  /** The cells of each one's smallest phase. */
  readonly sizes: number[] = [];
  bytes = 0;
  /** Of the independent parts of those ships, alike in every phase and orientation. */
  private readonly codes = new Set<string>();
  private readonly lattice: Lattice;

  /** It reads only what cannot change in a search. */
  constructor(private readonly settings: ShipSettings) {
    this.lattice = new Lattice(settings.velocity, settings.symmetry);
  }

  /**
   * A pattern may be several ships that fly side by side. With `keepWhole` it is taken whole if any of them is new. Else
   * it is split, and each part is taken that has the symmetry by itself. False if none has, although the whole is wanted.
   */
  add(pattern: Pattern, keepWhole: boolean): boolean {
    const whole = this.checked(pattern);
    const parts = partsOf(whole);
    // Only parts of different lower periods can make up a full period that none of them has.
    if (keepWhole || !parts.some((part) => this.hasPeriod(part))) {
      if (this.isWanted(whole) && this.fresh(parts).length > 0) this.keep(whole);
      return true;
    }
    const wanted = parts.filter((part) => this.isWanted(part) && (part === whole || this.hasSymmetry(part.phases[0])));
    for (const part of this.fresh(wanted)) this.keep(part);
    return wanted.length > 0 || !this.isWanted(whole);
  }

  /** Takes back a ship that was reported before. */
  restore(pattern: Pattern): void {
    const ship = this.checked(pattern);
    this.fresh(partsOf(ship));
    this.keep(ship);
  }

  /** A ship with all its phases. */
  periodicAt(index: number): Periodic {
    return this.checked(this.ships[index]);
  }

  /** Whether a ship, where it lies, has the symmetry of the search. */
  hasSymmetry(ship: Pattern): boolean {
    const { lattice } = this;
    if (lattice.floats) return true;
    const picture = toPicture(ship, this.settings.rule, lattice);
    return onCells(picture).every(([column, row]) => cellAt(picture, lattice.mirror(column), lattice.partnerOf(row)));
  }

  private keep(ship: Periodic): void {
    const [first] = ship.phases;
    this.ships.push(first);
    this.sizes.push(sizeOf(ship));
    this.bytes += SHIP_BYTES + 2 * first.cells.length;
  }

  private fresh(parts: Periodic[]): Periodic[] {
    const { codes } = this;
    return parts.filter((part) => codes.size < codes.add(new LifeObject(part).apgcode).size);
  }

  private isWanted(ship: Periodic): boolean {
    return this.hasPeriod(ship) && sizeOf(ship) <= (this.settings.maxCells ?? Infinity);
  }

  private hasPeriod({ phases }: Periodic): boolean {
    return !this.settings.fullPeriod || phases.length === this.settings.velocity.period;
  }

  private checked(pattern: Pattern): Periodic {
    const { forward, sideways, period } = this.settings.velocity;
    const ship = periodicOf(pattern, this.settings.rule, period);
    const rounds = ship ? period / ship.phases.length : NaN;
    if (!ship || !Number.isInteger(rounds) || ship.dx * rounds !== -sideways || ship.dy * rounds !== -forward) {
      throw new RunError('self-check failed: the search produced a pattern that is not a ship of its velocity');
    }
    return ship;
  }
}

function sizeOf({ phases }: Periodic): number {
  return Math.min(...phases.map(population));
}
