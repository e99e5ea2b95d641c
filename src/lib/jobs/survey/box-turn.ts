/** A turn of a boxed search. Between turns it is kept as the units that are left. */
import { objectAt } from '../../engine/distinct/objects';
import { Packing } from '../../engine/results/packing';
import { isExhausted, type Search } from '../../engine/search';
import { fromProgressDocument, toProgressDocument } from '../../formats/search/progress';
import { resultRle } from '../../formats/search/results';
import type { SearchWorker } from '../search/protocol';
import { SearchRun } from '../search/run';
import type { Calls, Thread } from '../thread';
import { Finds } from './finds';
import { LEAST_SLICES, type Outcome, type Setting, type Turn } from './turn';
import type { SurveyWorker } from './worker';

const PARTIAL = 'the search has unchecked cells, so this is a partial, which need not extend to a solution';

export class BoxTurn implements Turn {
  private readonly run: SearchRun;
  private readonly packing: Packing;
  private readonly finds: Finds | undefined;
  private found: Outcome | undefined;
  private slices = 0;

  constructor(
    search: Search,
    private readonly setting: Setting,
  ) {
    const { table, entry, sieve, workers } = setting;
    const standing = table.at(entry);
    const unused = [...workers];
    const host = {
      openWorker: () => this.borrow(unused.pop()!),
      onSolutions: (packed: Uint8Array) => this.keep(packed),
    };
    this.packing = new Packing(search.definition);
    this.finds = sieve && new Finds(sieve, standing, search.definition.range !== undefined);
    this.run = new SearchRun(search, host, standing.progress && fromProgressDocument(search, standing.progress));
  }

  async play(): Promise<void> {
    await this.run.run({ workers: this.setting.workers.length, stopAt: this.finds ? Infinity : 1, slicesAhead: 1 });
  }

  stop(): void {
    this.run.pause();
  }

  outcome(): Outcome {
    if (this.found) return this.found;
    const { state } = this.run;
    const ending: Outcome = isExhausted(state)
      ? { result: 'none' }
      : { result: 'open', progress: toProgressDocument({ ...state, furthest: undefined }) };
    return this.finds?.outcome(ending) ?? ending;
  }

  private keep(packed: Uint8Array): void {
    const { packing, finds } = this;
    if (finds) for (let at = 0; at < packing.count(packed); at++) finds.add(objectAt(packing, packed, at));
    else
      this.found ??= {
        result: 'found',
        rle: resultRle(packing, packed, 0, []),
        ...(packing.partials && { message: PARTIAL }),
      };
  }

  /** The turn ends just before a slice, where no work is lost. A run that has paused waits for no report. */
  private borrow(worker: Calls<SurveyWorker>): Thread<SearchWorker> {
    const { startClock, isOver } = this.setting;
    let openings = 0;
    const api: Calls<SearchWorker> = {
      open: (setup) => worker.open(setup, openings++ === 0).then(startClock),
      search: (order) =>
        this.slices >= LEAST_SLICES && isOver(this.finds?.count ?? 0)
          ? new Promise(() => this.stop())
          : worker.search(order).finally(() => this.slices++),
    };
    return { api, close() {} };
  }
}
