/**
 * The order in which direct completions of the given partials are tried, beside the growing of the trees.
 *
 * Nobody knows how much of a partial is right, nor how wide and long its ending is, and each column too many more than
 * doubles the cost. So there is a site for each last given line and each room (rooms.ts). A site tries ever greater depths,
 * and one that it cannot settle again with a larger budget. Every site gets work in proportion to how likely it is, so the
 * right one is reached at a fixed multiple of its own cost, however hard the others are.
 *
 * How far each site has come is kept in the notes. No claim of the search rests on it.
 */
import type { Point } from '../../life/transform';
import type { Lattice } from '../geometry/lattice';
import type { Notes } from '../notes';
import { NodeHeap } from '../tree/node-heap';
import type { Front } from './front';
import { CutPartial } from './cut-partial';
import { firstRooms, type Room } from './rooms';
import { MAX_SWEEP_BUDGET, type Attempt, type Report } from '../task';

/** A room is measured from this many of the last given rows of cells. */
const MEASURED_LINES = 2;
const FIRST_BUDGET = 1_000_000;
const BUDGET_GROWTH = 3;
/** A larger template would not fit the cell engine's desk. */
const MAX_SWEPT_CELLS = 2 ** 14;

/** How many times a site's share is halved. */
const HALVINGS = {
  perDoublingOfLinesDropped: 2,
  forDroppingAllCells: 20,
  forGivingUpMirror: 2,
};

/** Who wants the completions of one partial. */
export interface Client {
  /** It tells the notes of one partial from those of another. */
  name: string;
  /** Hears of the picture of each completion. */
  take(cells: Point[], lattice: Lattice): void;
  isSatisfied?(): boolean;
}

interface Guess {
  client: Client;
  /** That of the client, and the number of the front. */
  name: string;
  partial: CutPartial;
  givesUpMirror: boolean;
  /** The rows of cells at the end of the partial that are taken to be wrong. */
  dropped: number;
  room: Room;
}

interface Site extends Guess {
  halvings: number;
  /** Whether it has opened the site with one more row dropped, and those with wider rooms. */
  hasShorter: boolean;
  hasWider: boolean;
  /** The place of the next among its room's depths. */
  step: number;
  budget: number;
  spent: number;
}

export class Completions {
  work = 0;
  private readonly sites: Site[] = [];
  private readonly queue = new NodeHeap((site) => rankOf(this.sites[site]));
  /** By attempt: its site, and what it has spent. */
  private readonly claims = new Map<number, { site: number; spent: number; isSwept: boolean }>();

  constructor(
    /** The widest ending that is wanted. */
    private readonly lastSpanOf: (lattice: Lattice) => number,
    private readonly notes: Notes,
  ) {}

  /** The work so far, and some for each attempt that is still out. */
  get load(): number {
    return this.work + FIRST_BUDGET * this.claims.size;
  }

  get isOver(): boolean {
    return this.queue.size + this.claims.size === 0;
  }

  /** Takes all the fronts of one partial. */
  add(fronts: Front[], client: Client): void {
    const isMirrored = fronts.some(({ lattice }) => !lattice.floats);
    fronts.forEach((front, number) => {
      if (front.whole || front.given.length === 0) return;
      const guess = { client, name: `${client.name} ${number}`, givesUpMirror: isMirrored && front.lattice.floats };
      const partial = new CutPartial(front);
      for (const room of firstRooms(front.lattice)) this.open({ ...guess, partial, dropped: 0, room });
    });
  }

  owns(id: number): boolean {
    return this.claims.has(id);
  }

  claim(id: number): Attempt | undefined {
    while (this.queue.size > 0) {
      const number = this.queue.first;
      const site = this.sites[number];
      this.queue.dropFirst();
      if (site.client.isSatisfied?.()) continue;
      this.openNeighbours(site);
      const attempt = this.attemptAt(site, id);
      if (!attempt) continue;
      this.claims.set(id, { site: number, spent: 0, isSwept: attempt.band !== undefined });
      return attempt;
    }
    return undefined;
  }

  accept({ id, work, finished, gaveUp, filled, units = [] }: Report): void {
    const claim = this.claims.get(id)!;
    const site = this.sites[claim.site];
    this.work += work;
    claim.spent += work;
    if (!finished) return;
    this.claims.delete(id);
    site.spent += claim.spent;
    // The solver starts over, and a deeper box is no easier, so it needs more than this one took.
    site.budget = Math.max(site.budget, BUDGET_GROWTH * claim.spent);
    if (claim.isSwept) site.budget = Math.min(site.budget, MAX_SWEEP_BUDGET);
    this.notes.setUnits(nameOf(site), units);
    site.step = filled ? site.room.depths.length : site.step + Number(!gaveUp);
    if (site.step in site.room.depths) this.queue.push(claim.site);
    this.openNeighbours(site);
    const { lattice } = site.partial;
    const cells = filled && site.partial.shipOf(filled, this.lastSpanOf(lattice));
    if (cells) site.client.take(cells, lattice);
    // A ship that is too wide now may be wanted later.
    if (cells || !filled) this.notes.set(nameOf(site), [site.step, site.budget, site.spent]);
  }

  private attemptAt(site: Site, id: number): Attempt | undefined {
    const { partial, room, step, budget } = site;
    const { lattice } = partial;
    const line = lineOf(site);
    const edges = partial.edgesAt(line, MEASURED_LINES * lattice.lineStep);
    const columns = room.columns(edges, room.depths[step], this.lastSpanOf(lattice));
    if (!columns) return undefined;
    const template = partial.templateOf({ ...columns, line, depth: room.depths[step] * lattice.lineStep });
    const band = columns.span === undefined ? undefined : { line, span: columns.span };
    if (band && template.rows.length * template.rows[0].length > MAX_SWEPT_CELLS) return undefined;
    const units = this.notes.unitsOf(nameOf(site));
    return { id, symmetry: lattice.symmetry, end: lattice.end, template, budget, band, units };
  }

  /** Each site is opened by exactly one that is likelier. */
  private openNeighbours(site: Site): void {
    if (!site.hasShorter && site.room.isFirst) this.open({ ...site, dropped: site.dropped + 1 });
    site.hasShorter = true;
    if (site.hasWider || site.step < site.room.lead) return;
    site.hasWider = true;
    for (const room of site.room.wider()) this.open({ ...site, room });
  }

  /** What keeps less than half of a partial is left to the trees. */
  private open(guess: Guess): void {
    const { partial, givesUpMirror, dropped, room } = guess;
    const lost = partial.shareBehind(lineOf(guess));
    if (lost > 1 / 2) return;
    const halvings =
      HALVINGS.perDoublingOfLinesDropped * Math.log2(1 + dropped) +
      HALVINGS.forDroppingAllCells * lost ** 2 +
      (givesUpMirror ? HALVINGS.forGivingUpMirror : 0);
    const noted = this.notes.get(nameOf(guess));
    const [step = 0, budget = FIRST_BUDGET, spent = 0] = noted ?? [];
    const site = { ...guess, halvings, hasShorter: false, hasWider: false, step, budget, spent };
    const number = this.sites.push(site) - 1;
    if (step in room.depths) this.queue.push(number);
    if (noted) this.openNeighbours(site);
  }
}

function nameOf({ name, dropped, room }: Guess): string {
  return `${name} ${dropped} ${room.name}`;
}

/** The last line that is taken as given. */
function lineOf({ partial, dropped }: Guess): number {
  return partial.lastLine - dropped * partial.lattice.lineStep;
}

function rankOf({ halvings, room, step, spent, budget }: Site): number {
  return halvings + room.halvingsAt(step) + Math.log2(spent + budget);
}
