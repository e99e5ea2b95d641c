/** What a ship search prints: ships and longest partials as they come, and how it ended. */
import { counted } from '../../life/wording';
import { LifeObject } from '../../objects/object';
import { fullestPhase, toPicture } from '../../ships/geometry/picture';
import { velocityName } from '../../ships/geometry/velocity';
import { verdictOf, verdictOfStart, widestOf } from '../../ships/results/verdict';
import type { ShipSearch } from '../../ships/search';
import type { ShipsLine, ShipsSummary } from '../lines';
import { Census } from '../objects/census';
import type { Names } from '../objects/names';
import { noteLines, notesOn } from '../objects/report';
import type { Sieve } from '../objects/sieve';
import type { Output } from '../output';
import { makeRle } from '../patterns/rle-writer';
import { makeLatticeRle } from './partials';

export interface ListingChoices {
  all?: boolean;
  max?: number;
  longest?: boolean;
  lattice?: boolean;
}

/** Why a search that has work left was stopped. */
export type Halt = Exclude<ShipsSummary['reason'], 'width-limit' | undefined>;

export class ShipListing {
  private listed = 0;
  private longest = 0;
  private readonly most: number;
  private readonly census: Census | undefined;

  constructor(
    private readonly search: ShipSearch,
    private readonly choices: ListingChoices,
    private readonly names: Names,
    /** With one, the ships are split into objects, and those are counted. */
    sieve?: Sieve,
  ) {
    this.most = choices.all ? Infinity : (choices.max ?? 1);
    this.census = sieve && new Census(sieve, false, this.most);
  }

  get isFull(): boolean {
    return this.census?.isFull ?? this.listed >= this.most;
  }

  /** What has come since the last time. */
  *news(): Generator<Output<ShipsLine>> {
    const { search } = this;
    if (!this.isFull && search.deepest.lines > this.longest) {
      this.longest = search.deepest.lines;
      yield { lines: () => [{ type: 'partial', rle: this.partialRle([]) }] };
    }
    while (this.listed < search.catalogue.ships.length && !this.isFull) {
      const index = this.listed++;
      const ship = search.catalogue.periodicAt(index);
      yield this.census?.output(this.census.admitParts(ship)) ?? this.shipOutput(index, new LifeObject(ship));
    }
  }

  /** Without a `halt`, the search has covered every width. */
  summary(halt: Halt | undefined, more: Partial<ShipsSummary>): Output<ShipsLine> {
    const { search, listed, census } = this;
    const { settings, nodes, work, coveredWidth, catalogue } = search;
    const covered = !halt && listed === catalogue.ships.length && census?.wanted === census?.listed;
    const reason = covered ? 'width-limit' : (halt ?? 'max');
    const ending: Pick<ShipsSummary, 'status' | 'reason'> =
      covered && settings.maxWidth !== undefined && !search.findings.mends
        ? { status: 'exhausted' }
        : { status: 'stopped', reason };
    const width = covered ? widestOf(settings) : search.width;
    const covers = settings.partials.length > 0 ? 'extensions of the given partials only' : undefined;
    const shown = coveredWidth ? verdictOf(settings, search.findings, coveredWidth) : undefined;
    const verdict = shown ?? verdictOfStart(settings, catalogue.ships.length);
    const figures = {
      ships: listed,
      ...census?.figures,
      width,
      coveredWidth,
      covers,
      groups: search.findings.metGroups || undefined,
      verdict,
      nodes,
      work,
    };
    const stop = covered ? undefined : `stopped at width ${width} with ${counted(listed, 'ship')} (${reason})`;
    return {
      lines: () => [{ type: 'summary', ...ending, ...figures, ...more }],
      text: () =>
        this.choices.longest && search.deepest.lines > 0 ? [this.partialRle([`${this.velocity} partial`])] : [],
      remarks: reason === 'max' ? [] : [stop, shown].filter((remark) => remark !== undefined),
    };
  }

  private get velocity(): string {
    return velocityName(this.search.settings.velocity);
  }

  private shipOutput(index: number, ship: LifeObject): Output<ShipsLine> {
    const { names } = this;
    const notes = (): string[] => [['apgcode', ship.apgcode], ...noteLines(ship, names)].map((line) => line.join(': '));
    return {
      lines: () => [{ type: 'ship', rle: this.shipRle(index, []), apgcode: ship.apgcode, ...notesOn(ship, names) }],
      text: () => [this.shipRle(index, [`${this.velocity} ship ${index + 1}`, ...notes()])],
    };
  }

  private shipRle(index: number, comments: string[]): string {
    const { catalogue, settings, lattice } = this.search;
    const ship = catalogue.ships[index];
    if (this.choices.lattice) return makeLatticeRle(toPicture(ship, settings.rule, lattice), lattice, settings.rule);
    return makeRle(ship, settings.rule, comments);
  }

  private partialRle(comments: string[]): string {
    const { picture, lattice } = this.search.longestPartial();
    const { rule } = this.search.settings;
    if (this.choices.lattice) return makeLatticeRle(picture, lattice, rule);
    return makeRle(fullestPhase(picture, lattice), rule, comments);
  }
}
