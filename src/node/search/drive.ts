/** Keeps a search going: its saves, its time limit, its stop signal and the progress line. */
import type { Reason } from '../../lib/formats/search/summary';
import type { RunSettings, SearchRun } from '../../lib/jobs/search/run';
import { onAbort, type Shell } from '../command';
import { describeProgress } from './progress';
import type { Saving } from './saving';

const SAVE_MS = 3000;
const TICK_MS = 50;
const TICKS_PER_LINE = 5;

export interface Driving extends RunSettings {
  timeLimit?: number;
  saving?: Saving;
  /** Prints what was found before. */
  replay(signal: AbortSignal): Promise<void>;
}

/** Runs until the search ends or is halted, and then saves, also after a failure. Gives the reason for a halt. */
export async function drive(
  run: SearchRun,
  { timeLimit = Infinity, saving, replay, ...settings }: Driving,
  shell: Omit<Shell<never>, 'print'>,
): Promise<Reason | undefined> {
  let halt: Reason | undefined;
  const stop = (reason?: Reason): void => {
    if (halt !== 'interrupted') halt = reason;
    run.pause();
  };
  const signal = shell.stopSignal();
  onAbort(signal, () => stop('interrupted'));
  const totals: number[] = [];
  let ticks = 0;
  const ticking = setInterval(() => {
    if (performance.now() - shell.startedAt >= 1000 * timeLimit) stop('time-limit');
    if (!shell.progress || ++ticks % TICKS_PER_LINE !== 0) return;
    const { state, progress } = run;
    if (progress.secondsLeft) totals.push(state.seconds + progress.secondsLeft.likely);
    shell.progress.show(describeProgress(state, progress, totals));
  }, TICK_MS);
  let saves: NodeJS.Timeout | undefined;
  try {
    await replay(signal);
    // A save that fails stops the run, and fails again below.
    saves = saving && setInterval(() => saving.save(run.state).catch(() => stop()), SAVE_MS);
    if (!halt) await run.run({ ...settings, watch: shell.progress !== undefined });
    return halt;
  } finally {
    clearInterval(saves);
    clearInterval(ticking);
    run.close();
    await saving?.save(run.state);
  }
}
