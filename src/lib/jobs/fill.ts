/** Filling one mask by either method, in slices. The page runs it in a worker, and the command line in its own thread. */
import { Fuzzy, type Census, type FuzzyCounters } from '../fill/fuzzy';
import type { FuzzySettings } from '../fill/fuzzy-settings';
import type { Ending, Method } from '../fill/methods';
import { Optimiser } from '../fill/optimiser';
import { checkedFilling, isStill, stillPart, type Filling } from '../fill/stability';
import type { Pattern } from '../life/pattern';

export interface FillRequest {
  mask: Pattern;
  method: Method;
  seed: number;
  fuzzy: FuzzySettings;
  /** Cells to go on from. The optimiser keeps those that are still and inside the mask. */
  start?: Pattern;
}

export interface FillProgress {
  population: number;
  steps: number;
  ending: Ending | undefined;
}

/** All that the page shows of a run. */
export interface FillView extends FillProgress {
  pattern: Pattern;
  /** It has settled, but is not a still life on the plane. */
  needsTorus: boolean;
  fuzzy?: FuzzyCounters & { shades: Uint8Array; inside: Census; outside: Census };
}

export class FillJob {
  private readonly mask: Pattern;
  private readonly filler: Optimiser | Fuzzy;

  constructor({ mask, method, seed, fuzzy, start }: FillRequest) {
    this.mask = mask;
    this.filler =
      method === 'fuzzy'
        ? new Fuzzy(mask, seed, fuzzy, start)
        : new Optimiser(mask, seed, start && stillPart(start, mask));
  }

  /** Takes steps until the time is up, `steps` have been taken or the run has ended. */
  run(milliseconds: number, steps = Infinity): FillProgress {
    const deadline = performance.now() + milliseconds;
    for (let taken = 0; taken < steps && !this.filler.ending; taken++) {
      this.filler.step();
      if (performance.now() >= deadline) break;
    }
    return this.progress();
  }

  adjust(settings: FuzzySettings): void {
    if (this.filler instanceof Fuzzy) this.filler.adjust(settings);
  }

  progress(): FillProgress {
    const { population, steps, ending } = this.filler;
    return { population, steps, ending };
  }

  view(): FillView {
    const { filler } = this;
    const fuzzy =
      filler instanceof Fuzzy ? { ...filler.counters, ...filler.census(), shades: filler.shades() } : undefined;
    const pattern = filler.filling();
    return { ...this.progress(), pattern, needsTorus: filler.ending === 'settled' && !isStill(pattern), fuzzy };
  }

  /** A checked still life. Of a fuzzy run that has not settled, it is the part that is already still. */
  result(): Filling {
    const { filler, mask } = this;
    if (filler instanceof Optimiser) return checkedFilling(filler.filling(), false);
    return checkedFilling(filler.ending ? filler.filling() : stillPart(filler.filling(), mask), true);
  }
}
