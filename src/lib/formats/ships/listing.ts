/** What a ship search prints: ships and longest partials as they come, and how it ended. */
import { counted } from '../../life/wording';
import { fullestPhase, toPicture } from '../../ships/geometry/picture';
import { velocityName } from '../../ships/geometry/velocity';
import { verdictOf, widestOf } from '../../ships/results/verdict';
import type { ShipSearch } from '../../ships/search';
import type { ShipsLine, ShipsSummary } from '../lines';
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

  constructor(
    private readonly search: ShipSearch,
    private readonly choices: ListingChoices,
  ) {
    this.most = choices.all ? Infinity : (choices.max ?? 1);
  }

  get isFull(): boolean {
    return this.listed >= this.most;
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
      yield {
        lines: () => [{ type: 'ship', rle: this.shipRle(index, []) }],
        text: () => [this.shipRle(index, [`${this.velocity} ship ${index + 1}`])],
      };
    }
  }

  /** Without a `halt`, the search has covered every width. */
  summary(halt: Halt | undefined, saving: Pick<ShipsSummary, 'savingSeconds' | 'savedTo'>): Output<ShipsLine> {
    const { search, listed } = this;
    const { settings, nodes, work, coveredWidth, catalogue } = search;
    const covered = !halt && listed === catalogue.ships.length;
    const reason = covered ? 'width-limit' : (halt ?? 'max');
    const ending: Pick<ShipsSummary, 'status' | 'reason'> =
      covered && settings.maxWidth !== undefined ? { status: 'exhausted' } : { status: 'stopped', reason };
    const width = covered ? widestOf(settings) : search.width;
    const covers = settings.partials.length > 0 ? 'extensions of the given partials only' : undefined;
    const verdict = coveredWidth ? verdictOf(settings, catalogue.ships.length, coveredWidth) : undefined;
    const figures = { ships: listed, width, coveredWidth, covers, verdict, nodes, work };
    const stop = covered ? undefined : `stopped at width ${width} with ${counted(listed, 'ship')} (${reason})`;
    return {
      lines: () => [{ type: 'summary', ...ending, ...figures, ...saving }],
      text: () =>
        this.choices.longest && search.deepest.lines > 0 ? [this.partialRle([`${this.velocity} partial`])] : [],
      remarks: reason === 'max' ? [] : [stop, verdict].filter((remark) => remark !== undefined),
    };
  }

  private get velocity(): string {
    return velocityName(this.search.settings.velocity);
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
