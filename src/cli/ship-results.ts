/** What `ships` prints: ships and longest partials as they come, and how the search ended. */
import { makeRle } from '../lib/formats/patterns/rle-writer';
import { makeLatticeRle } from '../lib/formats/ships/partials';
import type { RunEnd } from '../lib/jobs/ships/run';
import { counted } from '../lib/life/wording';
import { fullestPhase, toPicture } from '../lib/ships/geometry/picture';
import type { ShipSearch } from '../lib/ships/search';
import { velocityName } from '../lib/ships/geometry/velocity';
import { verdictOf, widestOf } from '../lib/ships/results/verdict';
import { jsonLine, print, tell } from './output';

export interface ResultFlags {
  all?: boolean;
  max?: number;
  json?: boolean;
  longest?: boolean;
  lattice?: boolean;
}

export class Results {
  private printed = 0;
  private longest = 0;
  private readonly most: number;

  constructor(
    private readonly search: ShipSearch,
    private readonly flags: ResultFlags,
  ) {
    this.most = flags.all ? Infinity : (flags.max ?? 1);
  }

  get isFull(): boolean {
    return this.printed >= this.most;
  }

  get hasNews(): boolean {
    return this.printed < this.search.catalogue.ships.length;
  }

  async printNews(): Promise<void> {
    const { search, flags } = this;
    if (flags.json && !this.isFull && search.deepest.lines > this.longest) {
      this.longest = search.deepest.lines;
      await print(jsonLine({ type: 'partial', rle: this.partialRle() }));
    }
    while (this.hasNews && !this.isFull) {
      const rle = this.shipRle(this.printed++);
      await print(flags.json ? jsonLine({ type: 'ship', rle }) : rle);
    }
  }

  async printEnd(end: RunEnd, stopReason?: string, savingSeconds?: number): Promise<void> {
    const { search, flags, printed } = this;
    const { settings, nodes, work } = search;
    const covered = end === 'finished' && !this.hasNews;
    const exhausted = covered && settings.maxWidth !== undefined;
    const reason = end === 'memory' ? 'memory' : covered ? 'width-limit' : (stopReason ?? 'max');
    const width = covered ? widestOf(settings) : search.width;
    const { coveredWidth, catalogue } = search;
    const verdict = coveredWidth ? verdictOf(settings, catalogue.ships.length, coveredWidth) : undefined;
    if (flags.json) {
      const status = exhausted ? { status: 'exhausted' } : { status: 'stopped', reason };
      const covers = settings.partials.length > 0 ? 'extensions of the given partials only' : undefined;
      return print(
        jsonLine({
          type: 'summary',
          ...status,
          ships: printed,
          width,
          coveredWidth,
          covers,
          verdict,
          nodes,
          work,
          savingSeconds,
        }),
      );
    }
    if (flags.longest && search.deepest.lines > 0) await print(this.partialRle());
    if (reason === 'max') return;
    if (!covered) tell(`stopped at width ${width} with ${counted(printed, 'ship')} (${reason})`);
    if (verdict) tell(verdict);
  }

  private shipRle(number: number): string {
    const { catalogue, settings, lattice } = this.search;
    const ship = catalogue.ships[number];
    if (this.flags.lattice) return makeLatticeRle(toPicture(ship, settings.rule, lattice), lattice, settings.rule);
    return makeRle(
      ship,
      settings.rule,
      this.flags.json ? [] : [`${velocityName(settings.velocity)} ship ${number + 1}`],
    );
  }

  private partialRle(): string {
    const { picture, lattice } = this.search.longestPartial();
    const { rule, velocity } = this.search.settings;
    if (this.flags.lattice) return makeLatticeRle(picture, lattice, rule);
    return makeRle(fullestPhase(picture, lattice), rule, this.flags.json ? [] : [`${velocityName(velocity)} partial`]);
  }
}
