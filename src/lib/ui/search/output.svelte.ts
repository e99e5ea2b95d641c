/** What a search writes to files: its save, once or periodically, its solutions, and its partial results. */
import { distinctionIn } from '../../engine/goal';
import { generationOf } from '../../engine/results/check';
import { livePopulation } from '../../engine/results/measures';
import { specimenOf } from '../../engine/results/specimen';
import { makeSolutionRle, makeSolutionText, specimenRle } from '../../formats/search/solution-text';
import { messageOf } from '../../life/errors';
import type { Rule } from '../../life/rule';
import { counted } from '../../life/wording';
import { notices } from '../notices.svelte';
import { download, downloadFile, fileName } from '../page/output';
import { clock } from '../units';
import { preferences } from './preferences.svelte';
import { SAVE_EXTENSION, type Session } from './session.svelte';

declare global {
  interface Window {
    /** Only some browsers have it. */
    showSaveFilePicker?(options: { suggestedName: string }): Promise<FileSystemFileHandle>;
  }
}

/** The page gets a turn after writing out about this many bytes of packed solutions. */
const BATCH_BYTES = 2 ** 14;
export const MOST_PARTIALS = 1000;

/** Results to download, in order. */
export interface Selection {
  noun: string;
  count: number;
  /** At least one and at most `most`, with their numbers if those are not their positions. */
  read(position: number, most: number): Promise<{ packed: Uint8Array; numbers?: Int32Array }>;
  commentsOn?(packed: Uint8Array, index: number, title: string): string[] | undefined;
}

export class Output {
  /** The file that is saved to periodically. */
  target = $state.raw<FileSystemFileHandle>();
  /** As text, the oldest first. Blobs lie outside the page's memory. */
  partials = $state.raw<Blob[]>([]);
  /** The share of the solutions that has been written out, during a download. */
  written = $state<number>();

  private lastPartial = 0;
  private lastTry = 0;

  constructor(private readonly session: Session) {}

  async saveFile(): Promise<void> {
    const { session } = this;
    downloadFile(await session.file());
    if (session.state) await session.noteCopyToFile();
  }

  async chooseTarget(): Promise<void> {
    try {
      this.target = await window.showSaveFilePicker!({ suggestedName: fileName(this.session.name, SAVE_EXTENSION) });
    } catch (error) {
      if ((error as Error).name !== 'AbortError') throw error;
    }
    await this.saveToTarget();
  }

  /** The browser replaces the file only once all of it has been written. */
  async saveToTarget(): Promise<void> {
    const { session, target } = this;
    if (!target) return;
    this.lastTry = Date.now();
    try {
      const file = await session.file();
      await file.stream().pipeTo(await target.createWritable());
      await session.noteCopyToFile();
    } catch (error) {
      notices.error(`cannot save to ${target.name}: ${messageOf(error)}`);
    }
  }

  /** Does whatever periodic output is due. */
  tick(): void {
    const { state, live, definition } = this.session;
    if (Date.now() - this.lastTry >= 60_000 * preferences.fileMinutes) void this.saveToTarget();
    const { partialSeconds } = preferences;
    if (!partialSeconds || !live?.current || state!.seconds < this.lastPartial + partialSeconds) return;
    this.lastPartial = state!.seconds;
    const text = this.write(live.current, definition.rule, [`Partial after ${clock(state!.seconds)}`]);
    this.partials = [...this.partials.slice(1 - MOST_PARTIALS), new Blob([text])];
  }

  downloadPartials(): void {
    this.download('partials', this.partials);
  }

  async downloadSolutions({ noun, count, read, commentsOn } = this.everything()): Promise<void> {
    const { definition } = this.session;
    const { packing } = this.session.solutions;
    const batch = Math.ceil(BATCH_BYTES / packing.size);
    const parts: Blob[] = [];
    try {
      for (let next = 0; next < count;) {
        this.written = next / count;
        const texts: string[] = [];
        for (const end = Math.min(count, next + batch); next < end;) {
          const { packed, numbers } = await read(next, end - next);
          for (let index = 0; index < packing.count(packed); index++, next++) {
            const cells = preferences.allGenerations ? packing.allCells(packed, index) : packing.read(packed, index);
            const title = `${noun} ${(numbers?.[index] ?? next) + 1}`;
            const plain = [`${title}, ${counted(livePopulation(definition, cells), 'cell')}`];
            texts.push(this.write(cells, packing.rule(packed, index), commentsOn?.(packed, index, title) ?? plain));
          }
        }
        parts.push(new Blob(texts));
        await new Promise((resolve) => setTimeout(resolve));
      }
    } finally {
      this.written = undefined;
    }
    this.download(`${noun === 'Partial' ? 'solution' : noun}s`, parts);
  }

  private everything(): Selection {
    const { solutions, stored, search } = this.session;
    const noun = distinctionIn(search.goal) ? 'Object' : solutions.packing.partials ? 'Partial' : 'Solution';
    return { noun, count: stored, read: async (position, most) => ({ packed: await solutions.read(position, most) }) };
  }

  /** Generations side by side are the bare field. Generation 0 alone is RLE that runs. */
  private write(cells: Uint8Array, rule: Rule, comments: string[]): string {
    const { definition } = this.session;
    const { allGenerations, format } = preferences;
    if (format !== 'text' && !allGenerations) return specimenRle(specimenOf(definition, cells, rule), comments);
    const shown = Array.from({ length: allGenerations ? definition.generations : 1 }, (_, each) =>
      generationOf(definition, cells, each),
    );
    return format === 'text' ? makeSolutionText(shown) : makeSolutionRle(shown, rule, comments);
  }

  private download(what: string, parts: Blob[]): void {
    download(fileName(`${this.session.name} ${what}`, preferences.format === 'text' ? 'txt' : 'rle'), new Blob(parts));
  }
}
