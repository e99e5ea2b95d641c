/**
 * A ship search: its trees, and the ships that they have given. It hands out tasks and takes their reports.
 *
 * There is a tree for each end. A search without symmetry also keeps a pair for each mirror, the scouts, since a
 * mirrored ship is a ship too and is far cheaper to find in half the columns. Scouts stay within the maximum width.
 */
import { InputError } from '../life/errors';
import type { Pattern } from '../life/pattern';
import type { Point } from '../life/transform';
import { Catalogue } from './results/catalogue';
import { widestOf } from './results/verdict';
import { Completions } from './partials/completions';
import { Growth, type Claim, type SpanRange } from './tree/growth';
import { ENDS, Lattice } from './geometry/lattice';
import { frontPicture, frontsOf, rowsPerLine, type Front } from './partials/front';
import { fromCells, fromPicture } from './geometry/picture';
import { checkSettings, clashOf, endsOf, MAX_SPAN, mirrorsOf, spanOf, widthOf, type ShipSettings } from './settings';
import { tablesServe } from './table/extender';
import type { Job, Report, Task } from './task';

const NODES_PER_STEP = 25_000;
/** How far tasks may run ahead of one whose report is still missing. */
const MAX_UNSETTLED = 5000;

export interface LongestPartial {
  lattice: Lattice;
  picture: Pattern;
}

export class ShipSearch {
  /** In a fixed order, by which saves name them. */
  readonly growths: Growth[];
  readonly catalogue: Catalogue;
  private readonly claims = new Map<number, Claim>();
  /** By tree: the claims that must be accepted in the order of issue. */
  private readonly inOrder = new Map<Growth, Set<Claim>>();
  private readonly early = new Map<Claim, Report>();
  private completions = this.makeCompletions();
  private issued = 0;
  /** Only then do the queues hold all that is left to do. */
  private isPrepared = false;

  constructor(public settings: ShipSettings) {
    checkSettings(settings);
    const { velocity, symmetry, rule } = settings;
    this.catalogue = new Catalogue(velocity, rule);
    // A ship with a gutter has odd symmetry too.
    const scouts = symmetry === 'none' ? mirrorsOf(velocity).filter((mirror) => mirror !== 'gutter') : [];
    this.growths = [symmetry, ...scouts].flatMap((each) => {
      const [head, tail] = ENDS.map((end) => new Lattice(velocity, each, end)).map(
        (lattice) => new Growth(lattice, (cells) => this.addShip(cells, lattice)),
      );
      [head.opposite, tail.opposite] = [tail, head];
      return [head, tail];
    });
  }

  /** That of the search's own symmetry, from the front. */
  get lattice(): Lattice {
    return this.growths[0].lattice;
  }

  get bytes(): number {
    return this.growths.reduce((sum, growth) => sum + growth.bytes, this.catalogue.bytes);
  }

  get nodes(): number {
    return this.growths.reduce((sum, { tree }) => sum + tree.size - tree.lattice.phases, 0);
  }

  /** Since it was last prepared. */
  get work(): number {
    return this.growths.reduce((sum, { work }) => sum + work, this.completions.work);
  }

  get queued(): number {
    return this.growths.reduce((sum, growth) => sum + (isSettled(growth) ? 0 : growth.lanes.waiting), 0);
  }

  /** The width of the latest task of the search's own symmetry. */
  get width(): number {
    const [head, tail] = this.growths;
    const first = (head.spans ?? tail.spans)?.firstSpan ?? 1;
    return widthOf(Math.max(head.span, tail.span, first), this.settings.symmetry);
  }

  /** Whether every width up to the maximum has been covered. */
  get finished(): boolean {
    return this.growths.every(isSettled);
  }

  /** The greatest width that has been covered, if any has. Extensions of partials are covered only all at once. */
  get coveredWidth(): number | undefined {
    if (!this.isPrepared) return undefined;
    const { partials, symmetry } = this.settings;
    if (this.finished) return widestOf(this.settings);
    const [head, tail] = this.growths;
    const span = partials.length === 0 ? Math.max(head.coveredSpan, tail.coveredSpan) : 0;
    return span > 0 ? widthOf(span, symmetry) : undefined;
  }

  /** The tree with the longest partial, and its length in rows of cells. */
  get deepest(): { growth: Growth; lines: number } {
    const lengths = this.growths.map((growth) => {
      const { tree, lattice } = growth;
      return { growth, lines: tree.isRoot(tree.deepest) ? 0 : tree.depthOf(tree.deepest) / rowsPerLine(lattice) };
    });
    return lengths.reduce((best, each) => (each.lines > best.lines ? each : best));
  }

  longestPartial(): LongestPartial {
    const { tree, lattice } = this.deepest.growth;
    return { lattice, picture: fromCells(tree.cellsOf(tree.deepest)) };
  }

  /** Takes other widths, another lookahead, other ends or more partials. It refuses before it changes anything. */
  change(settings: ShipSettings): void {
    checkSettings(settings);
    const clash = clashOf(this.settings, settings);
    if (clash) throw new InputError(clash);
    if (settings.width !== this.settings.width) for (const growth of this.growths) growth.forgetSpans();
    this.settings = settings;
    this.isPrepared = false;
  }

  /** Plants the partials and fills the queues, in steps. It must have run before the first task and after a change. */
  *prepare(): Generator<void> {
    const fronts: Front[] = [];
    this.isPrepared = false;
    this.completions = this.makeCompletions();
    for (const partial of this.settings.partials) {
      const own = frontsOf(partial, this.settings);
      fronts.push(...own);
      this.completions.add(own);
      yield;
    }
    this.claims.clear();
    this.early.clear();
    for (const growth of this.growths) {
      growth.setSpans(this.spansOf(growth, fronts));
      this.inOrder.set(growth, new Set());
    }
    for (const growth of this.growths) for (const front of frontsOn(growth, fronts)) growth.plant(front);
    for (const front of fronts.filter(({ whole }) => whole)) {
      this.catalogue.add(fromPicture(frontPicture(front), front.lattice), true);
    }
    for (const growth of this.growths) {
      const meets = growth.spans?.seeded && growth.opposite.spans;
      for (let node = 0; node < growth.tree.size; node++) {
        growth.enqueue(node);
        if (meets && growth.isGiven(node) && growth.tree.fits(node)) growth.join(node);
        if (node % NODES_PER_STEP === NODES_PER_STEP - 1) yield;
      }
    }
    this.isPrepared = true;
  }

  /** The trees and the completions get half of the work each. There may be more to do once reports come in. */
  nextTask(): Job | undefined {
    const isTurn = this.completions.load <= this.work - this.completions.work && !this.finished;
    return (isTurn && this.completions.claim(this.issued++)) || this.nextExtension();
  }

  /** A task of the tree that has had least of its share. */
  private nextExtension(): Task | undefined {
    // A scout gets half a share, but two if a partial has its mirror.
    const share = (growth: Growth): number =>
      growth.work / (!this.isScout(growth) ? 1 : growth.spans!.seeded ? 2 : 1 / 2);
    const open = this.growths.filter((growth) => !isSettled(growth));
    for (const growth of open.sort((a, b) => share(a) - share(b))) {
      const lane = growth.lanes.best();
      if (lane === 0 || this.mustWait(growth, lane)) continue;
      const claim = growth.claim(lane, this.issued++);
      this.claims.set(claim.task.id, claim);
      // In this order the tree comes out the same however many workers there are, and wherever the search was stopped.
      if (!growth.spans!.seeded && tablesServe(growth.lattice, claim.task.span)) this.inOrder.get(growth)!.add(claim);
      return claim.task;
    }
    return undefined;
  }

  accept(report: Report): void {
    if (this.completions.owns(report.id)) return this.completions.accept(report);
    const claim = this.claims.get(report.id)!;
    if (report.finished) this.claims.delete(report.id);
    const line = this.inOrder.get(claim.growth)!;
    if (!line.has(claim)) return claim.growth.accept(claim, report);
    this.early.set(claim, report);
    for (const next of line) {
      if (!this.early.has(next)) break;
      next.growth.accept(next, this.early.get(next)!);
      this.early.delete(next);
      line.delete(next);
    }
  }

  /** To keep that order, a stage is begun only when the one before is over. */
  private mustWait(growth: Growth, lane: number): boolean {
    const line = this.inOrder.get(growth)!;
    const [oldest] = line;
    if (!oldest) return false;
    return line.size >= MAX_UNSETTLED || growth.stageOf(oldest.node) !== growth.stageOf(growth.lanes.first(lane));
  }

  private isScout({ lattice }: Growth): boolean {
    return lattice.symmetry !== this.settings.symmetry;
  }

  private spansOf(growth: Growth, fronts: Front[]): SpanRange | undefined {
    const { grow, width, maxWidth } = this.settings;
    const { symmetry, end } = growth.lattice;
    const seeded = frontsOn(growth, fronts).length > 0;
    const hasPurpose = fronts.length === 0 || seeded || frontsOn(growth.opposite, fronts).length > 0;
    if (!endsOf(grow).includes(end) || !hasPurpose) return undefined;
    const firstSpan = width === undefined || this.isScout(growth) ? 1 : spanOf(width, symmetry);
    const lastSpan = maxWidth === undefined ? MAX_SPAN : spanOf(maxWidth, symmetry);
    return { firstSpan, lastSpan, seeded };
  }

  private makeCompletions(): Completions {
    return new Completions(
      ({ symmetry }) => spanOf(this.settings.maxWidth ?? Infinity, symmetry),
      (cells, lattice) => this.addShip(cells, lattice),
    );
  }

  private addShip(cells: Point[], lattice: Lattice): void {
    const { partials, symmetry } = this.settings;
    this.catalogue.add(fromPicture(fromCells(cells), lattice), partials.length > 0 || symmetry !== 'none');
  }
}

/** From nothing, either end alone covers every ship. An end that grows only to meet a partial need not be finished. */
function isSettled(growth: Growth): boolean {
  const { spans, idle, opposite } = growth;
  if (!spans || spans.seeded) return idle;
  return opposite.spans?.seeded ? opposite.idle : idle || (opposite.spans !== undefined && opposite.idle);
}

function frontsOn({ lattice: { symmetry, end } }: Growth, fronts: Front[]): Front[] {
  return fronts.filter(({ lattice }) => lattice.symmetry === symmetry && lattice.end === end);
}
