/**
 * The order in which direct completions of the given partials are tried, beside the growing of the trees.
 *
 * Nobody knows how much of a partial is right, nor how wide and long its ending is, and each column too many more than
 * doubles the cost of a box. So there is a site for each last given line and each pair of margins. A site tries ever
 * deeper boxes, and one that it cannot settle again with a larger budget. Every site gets work in proportion to how
 * likely it is, so the right one is reached at a fixed multiple of its own cost, however hard the others are.
 *
 * How far each site has come is kept in the notes. No claim of the search rests on it.
 */
import type { Point } from '../../life/transform';
import type { Lattice } from '../geometry/lattice';
import type { Notes } from '../notes';
import { NodeHeap } from '../tree/node-heap';
import type { Front } from './front';
import { MAX_SPAN } from '../settings';
import { CutPartial } from './cut-partial';
import type { Attempt, Report } from '../task';

/** In rows of cells. */
const DEPTHS = [3, 4, 5, 6, 7, 8, 10, 12, 15, 19, 24];
/** A box is as wide as this many of the last given rows of cells, and then has margins. */
const MEASURED_LINES = 2;
/** The likeliest first, going by the ships of Golly's collection. Finer steps make more sites than they are worth. */
const MARGINS = [2, 0, 4, -2, 7, 11];
const MAX_BOX_SPAN = 2 * MAX_SPAN;
const FIRST_BUDGET = 1_000_000;
const BUDGET_GROWTH = 3;

/** How many times a site's share is halved. */
const HALVINGS = {
  perMarginStep: 0.75,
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
  /** Places in MARGINS. */
  margins: [left: number, right: number];
}

interface Site extends Guess {
  halvings: number;
  hasNeighbours: boolean;
  /** The place in DEPTHS of the next box. */
  step: number;
  budget: number;
  spent: number;
}

export class Completions {
  work = 0;
  private readonly sites: Site[] = [];
  private readonly queue = new NodeHeap((site) => rankOf(this.sites[site]));
  /** By attempt: its site, and what it has spent. */
  private readonly claims = new Map<number, { site: number; spent: number }>();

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
      this.open({ ...guess, partial: new CutPartial(front), dropped: 0, margins: [0, 0] });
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
      if (!site.hasNeighbours) this.openNeighbours(site);
      const { partial, margins, step, budget } = site;
      const { lattice } = partial;
      const line = lineOf(site);
      const edges = partial.edgesAt(line, MEASURED_LINES * lattice.lineStep);
      const [left, right] = [lattice.floats ? edges[0] - MARGINS[margins[0]] : 0, edges[1] + MARGINS[margins[1]]];
      if (left > right || right - left >= Math.min(MAX_BOX_SPAN, this.lastSpanOf(lattice))) continue;
      this.claims.set(id, { site: number, spent: 0 });
      const template = partial.templateOf({ line, depth: DEPTHS[step] * lattice.lineStep, left, right });
      return { id, symmetry: lattice.symmetry, end: lattice.end, template, budget };
    }
    return undefined;
  }

  accept({ id, work, finished, gaveUp, filled }: Report): void {
    const claim = this.claims.get(id)!;
    const site = this.sites[claim.site];
    this.work += work;
    claim.spent += work;
    if (!finished) return;
    this.claims.delete(id);
    site.spent += claim.spent;
    // A deeper box is no easier, so that too needs more than this one took.
    site.budget = Math.max(site.budget, BUDGET_GROWTH * claim.spent);
    site.step = filled ? DEPTHS.length : site.step + Number(!gaveUp);
    if (site.step < DEPTHS.length) this.queue.push(claim.site);
    const { lattice } = site.partial;
    const cells = filled && site.partial.shipOf(filled, this.lastSpanOf(lattice));
    if (cells) site.client.take(cells, lattice);
    // A ship that is too wide now may be wanted later.
    if (cells || !filled) this.notes.set(nameOf(site), [site.step, site.budget, site.spent]);
  }

  /** Each site is opened by exactly one that is likelier. */
  private openNeighbours(site: Site): void {
    const [left, right] = site.margins;
    site.hasNeighbours = true;
    if (right + 1 < MARGINS.length) this.open({ ...site, margins: [left, right + 1] });
    if (right > 0) return;
    if (site.partial.lattice.floats && left + 1 < MARGINS.length) this.open({ ...site, margins: [left + 1, 0] });
    if (left === 0) this.open({ ...site, dropped: site.dropped + 1 });
  }

  /** What keeps less than half of a partial is left to the trees. */
  private open(guess: Guess): void {
    const { partial, givesUpMirror, dropped, margins } = guess;
    const lost = partial.shareBehind(lineOf(guess));
    if (lost > 1 / 2) return;
    const halvings =
      HALVINGS.perMarginStep * (margins[0] + margins[1]) +
      HALVINGS.perDoublingOfLinesDropped * Math.log2(1 + dropped) +
      HALVINGS.forDroppingAllCells * lost ** 2 +
      (givesUpMirror ? HALVINGS.forGivingUpMirror : 0);
    const noted = this.notes.get(nameOf(guess));
    const [step = 0, budget = FIRST_BUDGET, spent = 0] = noted ?? [];
    const site = { ...guess, halvings, hasNeighbours: false, step, budget, spent };
    const number = this.sites.push(site) - 1;
    if (step in DEPTHS) this.queue.push(number);
    if (noted) this.openNeighbours(site);
  }
}

function nameOf({ name, dropped, margins }: Guess): string {
  return `${name} ${dropped} ${margins}`;
}

/** The last line that is taken as given. */
function lineOf({ partial, dropped }: Guess): number {
  return partial.lastLine - dropped * partial.lattice.lineStep;
}

function rankOf({ halvings, spent, budget }: Site): number {
  return halvings + Math.log2(spent + budget);
}
