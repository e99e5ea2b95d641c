/**
 * Runs a survey, for the page and the command line alike. Each open entry gets turns of growing length on a thread of
 * its own, and on several once there are more threads than entries. After `note`, the table is right to save.
 */
import type { Sieve } from '../../formats/objects/sieve';
import { isOfShips } from '../../formats/survey/document';
import type { Table } from '../../formats/survey/table';
import { isInputError } from '../../life/errors';
import { SLICE_MS, type Thread } from '../thread';
import { BoxTurn } from './box-turn';
import { sieveFor } from './finds';
import { Rounds, turnEnd } from './rounds';
import { settleFrom, validSubject } from './settling';
import type { Outcome, Turn } from './turn';
import type { SurveyWorker } from './worker';

export interface SurveyHost {
  workers: number;
  openWorker(): Thread<SurveyWorker>;
  /** For the trees of ship searches: so much for those that run, and as much for those that wait. */
  memoryMib: number;
  /** Called after each turn, with the entries that are newly decided. No turn begins until its promise is kept. */
  afterTurn(decided: number[]): void | Promise<void>;
  /** Lets everything else that waits on this thread have its turn. */
  breathe(): Promise<void>;
}

/** `finished`: no open entry may have more time. `found`: it was to stop at its first find. */
export type SurveyEnd = 'finished' | 'found' | 'memory' | 'stopped';

interface Playing {
  entry: number;
  threads: Thread<SurveyWorker>[];
  turn: Turn;
  /** The entry's time before this turn, and when the turn's own clock was started and stopped. */
  before: number;
  startedAt?: number;
  endedAt?: number;
  /** What only a worker found wrong with the entry. */
  refusal?: Outcome;
}

/** A turn makes way for one with more threads once it has run for this long, and for this share of its entry's time. */
const LEAST_TURN_SECONDS = 0.5;
const LEAST_TURN_SHARE = 0.2;

/** Whether a run has anything to do. */
export function hasWork(table: Table): boolean {
  if (table.survey.first && table.counts.found > 0) return false;
  for (let entry = 0; entry < table.size; entry++) if (isWaiting(table, entry)) return true;
  return false;
}

function isWaiting(table: Table, entry: number): boolean {
  const { seconds, message } = table.at(entry);
  return table.isOpen(entry) && message === undefined && seconds < (table.survey.seconds ?? Infinity);
}

/** It is run once. The threads that it opens are closed when it ends. */
export class SurveyRun {
  private readonly rounds = new Rounds();
  private readonly playing = new Set<Playing>();
  private readonly ended: Playing[] = [];
  private readonly idle: Thread<SurveyWorker>[] = [];
  private unopened: number;
  private sieve: Sieve | undefined;
  /** The ship extender is loaded only for a survey that needs it. */
  private ships: typeof import('./ship-turn') | undefined;
  private end: SurveyEnd | undefined;
  private failure: { error: unknown } | undefined;
  private wake = (): void => {};
  private breathed = performance.now();

  constructor(
    private readonly table: Table,
    private readonly host: SurveyHost,
  ) {
    this.unopened = host.workers;
    for (let entry = 0; entry < table.size; entry++) this.offer(entry);
  }

  /** The entries whose turn it is. */
  get current(): number[] {
    return [...this.playing].map(({ entry }) => entry);
  }

  /** If it fails, the table is still whole. */
  async run(): Promise<SurveyEnd> {
    const { table } = this;
    this.sieve = table.survey.objects && (await sieveFor(table.survey.objects));
    if (isOfShips(table.survey)) this.ships = await import('./ship-turn');
    // The table may have gained entries, or been saved before all that follows from a result was worked out.
    for (const entry of table.tried)
      if (!table.isOpen(entry) && table.at(entry).from === undefined) await this.settle(entry);
    while (this.playing.size > 0 || (!this.review() && this.rounds.waiting > 0)) {
      await this.step().catch((error) => this.fail(error));
    }
    for (const thread of this.idle) thread.close();
    if (this.failure) throw this.failure.error;
    return this.end ?? 'finished';
  }

  stop(end: SurveyEnd = 'stopped'): void {
    this.end ??= end;
    for (const { turn } of this.playing) turn.stop();
  }

  /** Writes the progress of the turns under way into the table. */
  note(): void {
    for (const playing of this.playing) {
      const outcome = this.table.isOpen(playing.entry) ? playing.turn.outcome() : undefined;
      if (outcome?.result === 'open' || outcome?.unfinished)
        this.table.set(playing.entry, { ...outcome, seconds: secondsOf(playing) });
    }
  }

  private get free(): number {
    return this.idle.length + this.unopened;
  }

  /** Finishes a turn, begins one, or waits for one to end. */
  private async step(): Promise<void> {
    const ended = this.ended.shift();
    if (ended) return this.finish(ended);
    const entry = !this.review() && this.free > 0 ? this.rounds.take() : undefined;
    if (entry === undefined) return new Promise((wake) => (this.wake = wake));
    if (this.table.isOpen(entry) && !this.begin(entry)) await this.tell([entry]);
  }

  private review(): SurveyEnd | undefined {
    const { survey, counts, treeBytes } = this.table;
    if (survey.first && counts.found > 0) this.stop('found');
    if (treeBytes > this.host.memoryMib * 2 ** 20) this.stop('memory');
    return this.end;
  }

  private fail(error: unknown): void {
    this.failure ??= { error };
    this.stop();
  }

  private offer(entry: number): void {
    if (isWaiting(this.table, entry)) this.rounds.add(entry, this.table.at(entry).seconds);
  }

  /** False if the entry is invalid. */
  private begin(entry: number): boolean {
    const { table, host, sieve } = this;
    const subject = validSubject(table, entry);
    if (!subject) return false;
    const before = table.at(entry).seconds;
    const share = before > 0 ? Math.ceil(this.free / (this.rounds.waiting + 1)) : 1;
    for (; this.idle.length < share; this.unopened--) this.idle.push(host.openWorker());
    const threads = this.idle.slice(-share);
    const setting = {
      table,
      entry,
      sieve,
      workers: threads.map(({ api }) => api),
      startClock: () => void (playing.startedAt ??= performance.now()),
      isOver: (objectsFound: number) => (objectsFound > 0 && table.survey.first) || this.isOver(playing),
    };
    const turn =
      'definition' in subject
        ? new BoxTurn(subject, setting)
        : new this.ships!.ShipTurn(subject.settings, setting, Math.floor((host.memoryMib * share) / host.workers));
    const playing: Playing = { entry, threads, turn, before };
    this.idle.length -= share;
    this.playing.add(playing);
    void this.play(playing);
    return true;
  }

  private async play(playing: Playing): Promise<void> {
    try {
      await playing.turn.play();
    } catch (error) {
      if (isInputError(error)) playing.refusal = { result: 'invalid', message: error.message };
      else this.fail(error);
    }
    playing.endedAt = performance.now();
    this.ended.push(playing);
    this.wake();
  }

  /** With nobody waiting and no thread idle, a turn goes on, and keeps what its engine has learned. */
  private isOver(playing: Playing): boolean {
    const { before } = playing;
    const seconds = secondsOf(playing);
    if (seconds >= (this.table.survey.seconds ?? Infinity)) return true;
    if (this.rounds.waiting > 0) return seconds >= turnEnd(before);
    return this.free > 0 && seconds - before >= Math.max(LEAST_TURN_SECONDS, LEAST_TURN_SHARE * before);
  }

  private async finish(playing: Playing): Promise<void> {
    const { table } = this;
    const { entry, threads, turn, refusal } = playing;
    this.playing.delete(playing);
    this.idle.push(...threads);
    if (!table.isOpen(entry)) return;
    table.set(entry, { ...(refusal ?? turn.outcome()), seconds: secondsOf(playing) });
    this.offer(entry);
    if (table.isOpen(entry)) return this.tell([]);
    await this.tell([entry]);
    await this.settle(entry);
  }

  private async settle(entry: number): Promise<void> {
    for (const other of settleFrom(this.table, entry)) {
      for (const playing of this.playing) if (!this.table.isOpen(playing.entry)) playing.turn.stop();
      await this.tell(this.table.isOpen(other) ? [] : [other]);
      if (this.end === 'stopped') return;
    }
  }

  private async tell(decided: number[]): Promise<void> {
    await this.host.afterTurn(decided);
    if (performance.now() - this.breathed < SLICE_MS) return;
    await this.host.breathe();
    this.breathed = performance.now();
  }
}

function secondsOf({ before, startedAt, endedAt = performance.now() }: Playing): number {
  return before + (startedAt === undefined ? 0 : (endedAt - startedAt) / 1000);
}
