import type { Arranged, Arrangement, Catalogue } from '../../../jobs/catalogue';
import type { Entry } from '../../../formats/objects/list';
import type { Thread } from '../../../jobs/thread';
import { despiteDeaths } from '../../dead-workers';
import { lists } from '../../objects/lists.svelte';
import { CORES, preferences } from '../preferences.svelte';
import type { Session } from '../session.svelte';
import { openCatalogueThread } from '../threads';
import { Ration } from './ration';

/** About this many cells go to the catalogue at once. */
const BATCH_CELLS = 2 ** 16;
const FIRST_MS = 50;
const REARRANGE_MS = 1000;
/** While it rests, it looks this often whether it may go on. */
const REST_MS = 50;

export function isPlain({ view, sort, only, hidesTrivial, hidesListed }: Arrangement): boolean {
  return view === 'solutions' && sort === 'found' && only === undefined && !hidesTrivial && !hidesListed;
}

/** Keeps the gallery's order up to date as solutions come. It costs nothing until an order is asked for. */
export class Arranger {
  /** It may lag behind the solutions. */
  arranged = $state.raw<Arranged>();

  private thread: Thread<Catalogue> | undefined;
  private wanted: Arrangement | undefined;
  private added = 0;
  private entries: Entry[] | undefined;
  private busy = false;
  private closed = false;
  private readonly ration = new Ration(CORES);

  constructor(private readonly session: Session) {}

  /** Call it whenever the arrangement or the number of solutions has changed. */
  async update(arrangement: Arrangement): Promise<void> {
    this.wanted = arrangement;
    if (this.busy) return;
    this.busy = true;
    try {
      for (let shown; !this.closed && (shown !== this.wanted || this.added < this.session.stored);) {
        if (isPlain((shown = this.wanted))) break;
        const wanted = shown;
        // The first turn is mostly the wait for a thread.
        const isCharged = this.isRationed && this.arranged !== undefined;
        const start = performance.now();
        await despiteDeaths(() => this.arrange(wanted));
        if (isCharged) await this.rest(start, wanted);
      }
      if (isPlain(this.wanted)) this.arranged = undefined;
    } finally {
      this.busy = false;
    }
  }

  /** Objects of what is arranged, by their numbers. */
  async read(numbers: Int32Array): Promise<Uint8Array | undefined> {
    return this.thread?.api.read(numbers);
  }

  async objectsIn(solution: number): Promise<number[]> {
    return this.thread?.api.objectsIn(solution) ?? [];
  }

  close(): void {
    this.closed = true;
    this.thread?.close();
  }

  private get isRationed(): boolean {
    return this.session.running && preferences.workers >= CORES;
  }

  /** Another arrangement is not kept waiting. */
  private async rest(busySince: number, shown: Arrangement): Promise<void> {
    this.ration.charge(busySince, performance.now());
    while (this.isRationed && !this.closed && this.wanted === shown && this.ration.isSpent(performance.now())) {
      await new Promise((resolve) => setTimeout(resolve, REST_MS));
    }
  }

  /** After a failure, a new worker begins again from the first solution. */
  private async arrange(arrangement: Arrangement): Promise<void> {
    try {
      await this.catchUp(arrangement);
      this.arranged = await this.thread!.api.arrange(arrangement);
    } catch (error) {
      this.thread?.close();
      [this.thread, this.added, this.entries] = [undefined, 0, undefined];
      if (!this.closed) throw error;
    }
  }

  private async catchUp(arrangement: Arrangement): Promise<void> {
    const { definition, solutions } = this.session;
    if (!this.thread) await (this.thread = openCatalogueThread()).api.start(definition);
    if (this.entries !== lists.entries) await this.thread.api.useLists((this.entries = lists.entries));
    const most = Math.ceil(BATCH_CELLS / (definition.width * definition.height));
    const turn = REARRANGE_MS * (this.isRationed ? this.ration.share : 1);
    const end = performance.now() + (this.arranged ? turn : FIRST_MS);
    while (this.added < this.session.stored && this.wanted === arrangement && performance.now() < end) {
      // A copy, or the whole chunk that it is a view of would be sent.
      const packed = (await solutions.read(this.added, Math.min(most, this.session.stored - this.added))).slice();
      await this.thread.api.add(packed);
      this.added += solutions.packing.count(packed);
    }
  }
}
