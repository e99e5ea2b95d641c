/**
 * A ship search: its trees, and the ships that they have given. It hands out tasks and takes their reports.
 *
 * There is a tree for each end. A search without symmetry also keeps a pair for each mirror, the scouts, since a
 * mirrored ship is a ship too and is far cheaper to find in half the columns. Scouts stay within the maximum width.
 */
import { InputError, isInputError } from '../life/errors';
import type { Pattern } from '../life/pattern';
import type { Point } from '../life/transform';
import { Boxes } from './boxes';
import { Notes } from './notes';
import { Mending } from './partials/mending';
import { Catalogue } from './results/catalogue';
import { widestOf, type Findings } from './results/verdict';
import { Completions } from './partials/completions';
import { Growth, type Claim, type SpanRange } from './tree/growth';
import { ENDS, Lattice } from './geometry/lattice';
import { frontPicture, frontsOf, middlesOf, rowsPerLine, type Front } from './partials/front';
import { fromCells, fromPicture } from './geometry/picture';
import {
  checkSettings,
  clashOf,
  endsOf,
  layoutOf,
  leastWidth,
  MAX_SPAN,
  mirrorsOf,
  spanOf,
  widthOf,
  type GivenPartial,
  type ShipSettings,
} from './settings';
import type { Job, Report, Task } from './task';

/** The note that says that ships were met that have the symmetry only together. */
const GROUPS = 'groups';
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
  readonly notes = new Notes();
  private completions = this.makeCompletions();
  /** Those that seek a new end for a sound middle. */
  private mendings = this.makeCompletions();
  private boxes: Boxes;
  /** Of all partials, and of those that were mended. Middles are on the lattice of the end that they lack. */
  private fronts: Front[] = [];
  private middles: Lattice[] = [];
  private issued = 0;
  /** Only then do the queues hold all that is left to do. */
  private isPrepared = false;

  constructor(public settings: ShipSettings) {
    checkSettings(settings);
    const { velocity, symmetry } = settings;
    this.catalogue = new Catalogue(settings);
    this.boxes = this.makeBoxes();
    // A ship with a gutter has odd symmetry too.
    const scouts = symmetry === 'none' ? mirrorsOf(velocity).filter((mirror) => mirror !== 'gutter') : [];
    this.growths = [layoutOf(settings), ...scouts].flatMap((each) => {
      const [head, tail] = ENDS.map((end) => new Lattice(velocity, each, end)).map(
        (lattice) => new Growth(lattice, settings, (cells) => this.addShip(cells, lattice)),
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
    return this.growths.reduce((sum, { work }) => sum + work, this.sideWork);
  }

  get queued(): number {
    return this.growths.reduce((sum, growth) => sum + (isSettled(growth) ? 0 : growth.lanes.waiting), 0);
  }

  /** The width of the latest task of the search's own symmetry. */
  get width(): number {
    const [head, tail] = this.growths;
    const first = (head.spans ?? tail.spans)?.firstSpan ?? 1;
    const { symmetry } = this.settings;
    return Math.max(widthOf(Math.max(head.span, tail.span, first), symmetry), leastWidth(symmetry));
  }

  /** Whether every width up to the maximum has been covered. */
  get finished(): boolean {
    return this.growths.every(isSettled) && this.mendings.isOver;
  }

  get findings(): Findings {
    const metGroups = this.notes.get(GROUPS) !== undefined;
    return { ships: this.catalogue.ships.length, metGroups, mends: this.middles.length > 0 };
  }

  /** The greatest width that has been covered, if any has. Extensions of partials are covered only all at once. */
  get coveredWidth(): number | undefined {
    if (!this.isPrepared) return undefined;
    const { partials, symmetry } = this.settings;
    if (this.finished) return widestOf(this.settings);
    const [head, tail] = this.growths;
    const span = partials.length === 0 ? Math.max(head.coveredSpan, tail.coveredSpan) : 0;
    return (span > 0 && widthOf(span, symmetry)) || undefined;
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
    this.isPrepared = false;
    [this.completions, this.mendings, this.boxes] = [this.makeCompletions(), this.makeCompletions(), this.makeBoxes()];
    [this.fronts, this.middles] = [[], []];
    for (const [number, partial] of this.settings.partials.entries()) {
      const middles = middlesOf(partial, this.settings);
      if (middles.length > 0) this.takeMiddle(partial, middles, String(number));
      else this.takePartial(partial, String(number));
      yield;
    }
    this.claims.clear();
    this.early.clear();
    for (const growth of this.growths) {
      growth.setSpans(this.spansOf(growth));
      this.inOrder.set(growth, new Set());
    }
    this.plant(this.fronts);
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

  /** The trees get half of the work, and completions or boxes the rest. There may be more to do once reports come in. */
  nextTask(): Job | undefined {
    const { completions, mendings, boxes } = this;
    const isTurn = completions.load + mendings.load + boxes.load <= this.work - this.sideWork && !this.finished;
    const mend = (): Job | undefined => mendings.claim(this.issued++);
    const sideTask = (): Job | undefined =>
      (mendings.load <= completions.load ? mend() : undefined) ??
      completions.claim(this.issued++) ??
      mend() ??
      boxes.claim(this.issued++, this.boxedCells);
    return (isTurn && sideTask()) || (this.nextExtension() ?? mend());
  }

  private get sideWork(): number {
    return this.completions.work + this.mendings.work + this.boxes.work;
  }

  /** Without a maximum, boxes seek a ship that is smaller than any so far. */
  private get boxedCells(): number {
    return this.settings.maxCells ?? this.catalogue.sizes.reduce((least, size) => Math.min(least, size), Infinity) - 1;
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
      if (growth.goesByStage(claim.task.span)) this.inOrder.get(growth)!.add(claim);
      return claim.task;
    }
    return undefined;
  }

  accept(report: Report): void {
    const owner = [this.completions, this.mendings, this.boxes].find((each) => each.owns(report.id));
    if (owner) return owner.accept(report);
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
    return lattice.symmetry !== layoutOf(this.settings);
  }

  private takePartial(partial: GivenPartial, name: string): Front[] {
    const fronts = frontsOf(partial, this.settings);
    this.fronts.push(...fronts);
    this.completions.add(fronts, { name, take: (cells, lattice) => this.addShip(cells, lattice) });
    return fronts;
  }

  private takeMiddle(partial: GivenPartial, middles: Front[], name: string): void {
    const mending = new Mending(partial, middles, this.notes, name);
    let count = 0;
    const takeMended = (mended: GivenPartial): Front[] => {
      try {
        return this.takePartial(mended, `${name}.${count++}`);
      } catch (error) {
        // A completion that reached back past the middle has nothing sound behind it.
        if (isInputError(error)) return [];
        throw error;
      }
    };
    const take = (cells: Point[], lattice: Lattice): void => {
      const mended = mending.add(cells, lattice);
      const sizes = this.growths.map(({ tree }) => tree.size);
      this.plant(mended ? takeMended(mended) : []);
      this.growths.forEach((growth, at) => {
        for (let node = sizes[at]; node < growth.tree.size; node++) growth.enqueue(node);
      });
    };
    this.middles.push(...middles.map(({ lattice }) => new Lattice(lattice.velocity, lattice.symmetry, partial.end)));
    mending.mended.forEach(takeMended);
    this.mendings.add(mending.fronts, { name: `${name} middle`, take, isSatisfied: () => mending.isDone });
  }

  private plant(fronts: Front[]): void {
    for (const growth of this.growths) {
      for (const front of fronts) if (liesOn(growth, front.lattice)) growth.plant(front);
    }
    for (const front of fronts.filter(({ whole }) => whole)) {
      this.catalogue.add(fromPicture(frontPicture(front), front.lattice), true);
    }
  }

  private spansOf(growth: Growth): SpanRange | undefined {
    const { grow, width, maxWidth } = this.settings;
    const { symmetry, end } = growth.lattice;
    const seeds = [...this.fronts.map(({ lattice }) => lattice), ...this.middles];
    const seeded = seeds.some((lattice) => liesOn(growth, lattice));
    const hasPurpose = seeds.length === 0 || seeded || seeds.some((lattice) => liesOn(growth.opposite, lattice));
    if (!endsOf(grow).includes(end) || !hasPurpose) return undefined;
    const firstSpan = width === undefined || this.isScout(growth) ? 1 : spanOf(width, symmetry);
    const lastSpan =
      maxWidth === undefined ? spanOf(widthOf(MAX_SPAN, symmetry), symmetry) : spanOf(maxWidth, symmetry);
    return { firstSpan, lastSpan, seeded };
  }

  private makeCompletions(): Completions {
    return new Completions(({ symmetry }) => spanOf(this.settings.maxWidth ?? Infinity, symmetry), this.notes);
  }

  private makeBoxes(): Boxes {
    return new Boxes(this.settings, this.notes, (ship) => this.addBoxed(ship));
  }

  /** A part of a symmetric solution need not be symmetric. */
  private addBoxed(ship: Pattern): void {
    if (this.catalogue.hasSymmetry(ship)) this.catalogue.add(ship, false);
  }

  private addShip(cells: Point[], lattice: Lattice): void {
    const isCounted = this.catalogue.add(fromPicture(fromCells(cells), lattice), this.settings.partials.length > 0);
    if (!isCounted && !this.notes.get(GROUPS)) this.notes.set(GROUPS, [1]);
  }
}

/** From nothing, either end alone covers every ship. An end that grows only to meet a partial need not be finished. */
function isSettled(growth: Growth): boolean {
  const { spans, idle, opposite } = growth;
  if (!spans || spans.seeded) return idle;
  return opposite.spans?.seeded ? opposite.idle : idle || (opposite.spans !== undefined && opposite.idle);
}

function liesOn({ lattice: { symmetry, end } }: Growth, lattice: Lattice): boolean {
  return lattice.symmetry === symmetry && lattice.end === end;
}
