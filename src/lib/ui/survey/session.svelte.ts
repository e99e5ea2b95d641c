/** One survey in the page: its table, its run, and its saving. */
import pLimit from 'p-limit';
import { parsePattern } from '../../formats/patterns/file';
import { toSurveyDocument, type Survey, type SurveyDocument } from '../../formats/survey/document';
import { surveyHeader, SurveyWriter } from '../../formats/survey/save';
import type { Table } from '../../formats/survey/table';
import { hasWork, SurveyRun, type SurveyEnd } from '../../jobs/survey/run';
import type { SurveyWorker } from '../../jobs/survey/worker';
import type { Thread } from '../../jobs/thread';
import { crop, toRows, type Pattern } from '../../life/pattern';
import type { Change } from '../../storage/item';
import { breathe } from '../breathe';
import { despiteDeaths } from '../dead-workers';
import { notices } from '../notices.svelte';
import { fileName } from '../page/output';
import { remembered } from '../remembered.svelte';
import type { Saving, Work } from '../saved/saving.svelte';
import { connectWorker } from '../web-worker';

export type Phase = 'ready' | 'running' | 'paused' | 'finished';

export const resources = remembered('survey.', { workers: navigator.hardwareConcurrency || 1 });

const MEMORY_MIB = 1024;
const REFRESH_MS = 200;
const SAVE_MS = 1000;
const THUMBNAIL_SIDE = 64;

export class Session implements Work {
  /** It changes only once the change has been saved. */
  phase = $state<Phase>('ready');
  survey: Survey;
  /** The entries whose turn it is, and the one that the user has picked. */
  current = $state.raw<number[]>([]);
  picked = $state<number>();

  /** Raised whenever the table should be read again. */
  private edition = $state(0);
  private truePhase: Phase;
  private writer: SurveyWriter;
  private run: SurveyRun | undefined;
  private mustStop = false;
  /** Resolves once the run has ended and been saved. */
  private ended: Promise<void> | undefined;
  private readonly inTurn = pLimit(1);
  private refreshed = 0;
  private saved = 0;

  constructor(
    readonly saving: Saving,
    private own: Table,
  ) {
    this.survey = $state.raw(own.survey);
    this.writer = new SurveyWriter(own);
    this.phase = this.truePhase = this.phaseAtRest();
    this.pickFind();
  }

  /** Whoever reads it is told of its changes a few times a second. */
  get table(): Table {
    void this.edition;
    return this.own;
  }

  get running(): boolean {
    return this.phase === 'running';
  }

  get hasStarted(): boolean {
    return this.truePhase !== 'ready';
  }

  get progress(): number {
    return 1 - this.table.undecided / this.table.size;
  }

  get summary(): string {
    return this.table.describe();
  }

  opened(carriesOn: boolean): unknown {
    return carriesOn && this.start();
  }

  start(): Promise<void> {
    return this.inTurn(() => this.begin());
  }

  pause(): Promise<void> {
    return this.inTurn(() => this.halt());
  }

  /** Only before Start. */
  replace(table: Table): Promise<void> {
    [this.own, this.survey, this.writer, this.picked] = [table, table.survey, new SurveyWriter(table), undefined];
    this.refresh();
    return this.saving.edited();
  }

  /** These change no result, so the table goes on with them. */
  async allow(limits: Pick<Survey, 'seconds' | 'first'>): Promise<void> {
    this.survey = this.own.survey = { ...this.survey, ...limits };
    void this.saving.edited();
    await this.restart();
  }

  /** Lets a run take up new settings. */
  restart(): Promise<void> {
    return this.inTurn(async () => {
      const wasRunning = this.running;
      await this.halt();
      await (wasRunning ? this.begin() : this.enter(this.phaseAtRest()));
    });
  }

  /** The table with the progress of the turns under way. */
  snapshot(): Table {
    this.run?.note();
    return this.own;
  }

  encode(): Change {
    this.saved = performance.now();
    const table = this.snapshot();
    const { records, isWhole } = this.writer.take();
    return {
      document: this.draft(),
      clear: isWhole,
      append: records,
      running: this.truePhase === 'running',
      summary: this.hasStarted ? table.describe() : 'not started',
      thumbnail: thumbnailOf(table),
    };
  }

  draft(): SurveyDocument {
    return toSurveyDocument(this.survey);
  }

  async file(): Promise<File> {
    const { name, item } = this.saving;
    if (!this.hasStarted) return new File([`${JSON.stringify(this.draft(), null, 2)}\n`], fileName(name, 'json'));
    await this.saving.save();
    return new File([await item.file(surveyHeader(this.survey))], fileName(name, 'lifesmith'));
  }

  close(): void {
    this.mustStop = true;
    this.run?.stop();
  }

  private phaseAtRest(): Phase {
    if (!this.own.hasStarted) return 'ready';
    return hasWork(this.own) ? 'paused' : 'finished';
  }

  private async enter(phase: Phase): Promise<void> {
    this.truePhase = phase;
    await this.saving.edited();
    this.phase = phase;
    this.refresh();
  }

  private async begin(): Promise<void> {
    if (this.running) return;
    await this.enter('running');
    this.mustStop = false;
    this.ended = despiteDeaths(() => this.runOnNewThreads())
      .catch((error) => notices.error(error))
      .then((end) => {
        if (end === 'memory')
          notices.error(`the trees of the open entries take ${MEMORY_MIB} MiB; survey fewer at once`);
        if (end === 'found') this.pickFind();
        return this.enter(this.phaseAtRest());
      });
  }

  private async runOnNewThreads(): Promise<SurveyEnd> {
    if (this.mustStop) return 'stopped';
    this.run = new SurveyRun(this.own, {
      workers: Math.max(1, resources.workers),
      openWorker: () => openSurveyThread(() => this.tick()),
      memoryMib: MEMORY_MIB,
      afterTurn: () => this.tick(),
      breathe,
    });
    return this.run.run();
  }

  private async halt(): Promise<void> {
    this.close();
    await this.ended;
  }

  private tick(): void {
    const now = performance.now();
    if (now - this.refreshed > REFRESH_MS) this.refresh();
    if (now - this.saved < SAVE_MS) return;
    this.saved = now;
    void this.saving.save();
  }

  private refresh(): void {
    this.refreshed = performance.now();
    this.current = this.run?.current ?? [];
    this.edition++;
  }

  /** A survey that stops at its first find shows that find. */
  private pickFind(): void {
    if (this.survey.first) this.picked = firstFind(this.own) ?? this.picked;
  }
}

/** `onreport` is called for every slice. That makes a clock which, unlike a timer, a hidden tab does not slow. */
function openSurveyThread(onreport: () => void): Thread<SurveyWorker> {
  const worker = new Worker(new URL('../../../workers/survey.ts', import.meta.url), { type: 'module' });
  worker.addEventListener('message', onreport);
  return connectWorker(worker);
}

function firstFind(table: Table): number | undefined {
  return table.tried.find((entry) => table.at(entry).rle !== undefined && table.at(entry).from === undefined);
}

/** The cells of a find, whatever world its rule names. */
export function patternOf(rle: string): Pattern {
  return parsePattern(rle.replace(/^(#.*\n)*x = .*\n/, 'x = 0, y = 0\n'), { allowUnknown: true, maxSide: Infinity })
    .pattern;
}

function thumbnailOf(table: Table): string[] {
  const entry = firstFind(table);
  if (entry === undefined) return [];
  const pattern = patternOf(table.at(entry).rle!);
  const [width, height] = [pattern.width, pattern.height].map((side) => Math.min(side, THUMBNAIL_SIDE));
  return toRows(crop(pattern, { ...pattern, width, height }));
}
