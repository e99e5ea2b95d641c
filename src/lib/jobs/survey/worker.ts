/** What runs on each thread of a survey: one boxed search or ship search after another. */
import type { Job } from '../../ships/task';
import type { Order, Report, Setup } from '../search/protocol';
import { Searcher } from '../search/searcher';
import { ShipWorker, type Slice, type WorkerSetup } from '../ships/worker';

export class SurveyWorker {
  private searcher = new Searcher();
  private readonly ships = new ShipWorker();

  /** A searcher serves one search, so a new entry gets a new one. */
  open(setup: Setup, isNew: boolean): void {
    if (isNew) this.searcher = new Searcher();
    this.searcher.open(setup);
  }

  search(order: Order): Report {
    return this.searcher.search(order);
  }

  begin(setup: WorkerSetup): void {
    this.ships.begin(setup);
  }

  work(tasks: Job[]): Slice {
    return this.ships.work(tasks);
  }
}
