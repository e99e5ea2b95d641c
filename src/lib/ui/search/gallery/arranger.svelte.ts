import type { Arranged, Arrangement, Catalogue } from '../../../jobs/catalogue';
import type { Thread } from '../../../jobs/thread';
import { despiteDeaths } from '../../dead-workers';
import type { Session } from '../session.svelte';
import { openCatalogueThread } from '../threads';

/** About this many cells go to the catalogue at once. */
const BATCH_CELLS = 2 ** 17;
const REARRANGE_MS = 1000;

function isPlain({ fold, rotor, sort }: Arrangement): boolean {
  return !fold && rotor === 'any' && sort === 'found';
}

/** Keeps the gallery's order up to date as solutions come. It costs nothing until an order is asked for. */
export class Arranger {
  /** It may lag behind the solutions. */
  arranged = $state.raw<Arranged>();

  private thread: Thread<Catalogue> | undefined;
  private wanted: Arrangement | undefined;
  private added = 0;
  private busy = false;
  private closed = false;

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
        await despiteDeaths(() => this.arrange(wanted));
      }
      if (isPlain(this.wanted)) this.arranged = undefined;
    } finally {
      this.busy = false;
    }
  }

  close(): void {
    this.closed = true;
    this.thread?.close();
  }

  /** After a failure, a new worker begins again from the first solution. */
  private async arrange(arrangement: Arrangement): Promise<void> {
    try {
      await this.catchUp(arrangement);
      this.arranged = await this.thread!.api.arrange(arrangement);
    } catch (error) {
      this.thread?.close();
      [this.thread, this.added] = [undefined, 0];
      if (!this.closed) throw error;
    }
  }

  private async catchUp(arrangement: Arrangement): Promise<void> {
    const { definition, solutions } = this.session;
    if (!this.thread) await (this.thread = openCatalogueThread()).api.start(definition);
    const most = Math.ceil(BATCH_CELLS / (definition.width * definition.height));
    const end = performance.now() + REARRANGE_MS;
    while (this.added < this.session.stored && this.wanted === arrangement && performance.now() < end) {
      // A copy, or the whole chunk that it is a view of would be sent.
      const packed = (await solutions.read(this.added, Math.min(most, this.session.stored - this.added))).slice();
      await this.thread.api.add(packed);
      this.added += solutions.packing.count(packed);
    }
  }
}
