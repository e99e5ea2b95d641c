/**
 * What a node's past says about the ships that can grow from it, where the search cares: the cells in each generation,
 * and which lower periods it has broken. Two nodes with one state are then no longer alike. One serves for the other if
 * it has no more cells in any generation, and has broken all that the other has.
 *
 * It follows from the tree, so it is not saved. Generations count from that of the node's next row.
 */
import { modulo } from '../../life/bits';
import { commonFactor, type Lattice } from '../geometry/lattice';
import { countsCells, type ShipSettings } from '../settings';
import { Column } from './column';
import { PIECE_BITS, type Tree } from './tree';

export interface Account {
  cells: number[];
  /** A bit for each prime by which the period could be divided. */
  broken: number;
}

export class Ledger {
  private readonly lattice: Lattice;
  /** How many generations are counted: all or none. */
  private readonly counted: number;
  private readonly maxCells: number;
  /** For each of those primes, how far apart the tied rows are that a lower period would make equal. */
  private readonly distances: number[];
  private readonly generations: number[];
  private readonly cells = new Column(Int32Array);
  private readonly broken = new Column(Uint8Array);
  private readonly least = new Column(Int32Array);
  private size: number;

  private constructor(
    private readonly tree: Tree,
    settings: ShipSettings,
  ) {
    const lattice = (this.lattice = tree.lattice);
    const { forward, period } = lattice.velocity;
    this.counted = countsCells(settings) ? period : 0;
    this.maxCells = settings.maxCells ?? Infinity;
    this.distances = divisorsOf(settings).map((prime) => lattice.factor / prime);
    this.generations = Array.from(
      { length: period * forward * lattice.lineStep },
      (_, row) => lattice.lineOf(row).generation,
    );
    this.size = lattice.phases;
  }

  /** Undefined if the past does not matter. */
  static of(tree: Tree, settings: ShipSettings): Ledger | undefined {
    return countsCells(settings) || divisorsOf(settings).length > 0 ? new Ledger(tree, settings) : undefined;
  }

  get bytes(): number {
    return this.cells.bytes + this.broken.bytes + this.least.bytes;
  }

  /** The cells of a node's emptiest generation. */
  leastOf(node: number): number {
    this.catchUp();
    return this.least.get(node);
  }

  isTooLarge({ cells }: Account): boolean {
    return cells.length > 0 && Math.min(...cells) > this.maxCells;
  }

  /** How many more cells each generation may have. */
  roomAt(node: number): number[] | undefined {
    this.catchUp();
    if (this.maxCells === Infinity) return undefined;
    return Array.from({ length: this.counted }, (_, at) => this.maxCells - this.cells.get(node * this.counted + at));
  }

  /** That of a node with this parent and row. */
  after(parent: number, bits: number, left: number): Account {
    this.catchUp();
    return this.accountOf(parent, bits, left, this.tree.depthOf(parent) + 1);
  }

  /** Whether a node is as good as the account, and if so, whether it is better. */
  compare(node: number, { cells, broken }: Account): 'same' | 'better' | undefined {
    const own = this.broken.get(node);
    let isSame = own === broken;
    for (let at = 0; at < cells.length; at++) {
      const count = this.cells.get(node * this.counted + at);
      if (count > cells[at]) return undefined;
      isSame &&= count === cells[at];
    }
    return (broken & ~own) !== 0 ? undefined : isSame ? 'same' : 'better';
  }

  private catchUp(): void {
    for (const { tree, counted } = this; this.size < tree.size; this.size++) {
      const node = this.size;
      const { bits, left } = tree.rowOf(node);
      const { cells, broken } = this.accountOf(tree.parentOf(node), bits, left, tree.depthOf(node));
      cells.forEach((count, at) => this.cells.set(node * counted + at, count));
      this.broken.set(node, broken);
      if (counted > 0) this.least.set(node, Math.min(...cells));
    }
  }

  private accountOf(parent: number, bits: number, left: number, depth: number): Account {
    const { tree, counted, generations, lattice } = this;
    const generationOf = (row: number): number => generations[modulo(row, generations.length)];
    const [before, own, next] = [tree.depthOf(parent), depth - 1, depth].map(generationOf);
    const cells = new Array<number>(counted);
    for (let at = 0; at < counted; at++) {
      const generation = (next + at) % counted;
      const added = generation === own ? lattice.cellsIn(bits & PIECE_BITS, left) : 0;
      const count = this.cells.get(parent * counted + modulo(generation - before, counted)) + added;
      cells[at] = Math.min(count, this.maxCells + 1);
    }
    let broken = this.broken.get(parent);
    this.distances.forEach((distance, prime) => {
      if (this.differs(parent, bits, left, depth - 1, distance)) broken |= 1 << prime;
    });
    return { cells, broken };
  }

  /** Whether a row is not the one so many before it, if those two tie. */
  private differs(parent: number, bits: number, left: number, row: number, distance: number): boolean {
    const { tree, lattice } = this;
    const tieOf = (each: number): number => Math.floor((lattice.sign * each) / lattice.factor);
    if (tieOf(row) !== tieOf(row - distance) || bits > PIECE_BITS || bits < 0) return false;
    let node = parent;
    while (!tree.isRoot(node) && tree.depthOf(node) - 1 > row - distance) node = tree.parentOf(node);
    const other = tree.rowOf(node);
    return other.bits !== bits || (bits !== 0 && other.left !== left);
  }
}

/** The primes by which a ship's period could be lower, if that matters. */
function divisorsOf({ velocity: { forward, sideways, period }, fullPeriod }: ShipSettings): number[] {
  const factor = fullPeriod ? commonFactor(commonFactor(forward, sideways), period) : 1;
  const divisors = Array.from({ length: factor - 1 }, (_, at) => at + 2).filter((each) => factor % each === 0);
  return divisors.filter((each) => divisors.every((other) => other >= each || each % other !== 0));
}
