import { spawnSync } from 'node:child_process';
import { closeSync, openSync } from 'node:fs';
import { resolve } from 'node:path';
import which from 'which';

export const PROGRAM = resolve('dist/lifesmith.js');

export const onPath = (program) => which.sync(program, { nothrow: true }) !== null;

/**
 * Runs a program to its end under GNU time. Gives whole-process CPU seconds, wall seconds, peak memory in MiB and
 * the output, unless that goes to the file `output`. A run that passes `limit` seconds is ended, and has `timedOut` set and the limit as its times.
 */
export function measure(program, args, { input = '', limit = 600, env, output } = {}) {
  const stdout = output === undefined ? 'pipe' : openSync(output, 'w');
  const timed = ['-f', '\n%U %S %e %M', 'timeout', '-k', '5', String(limit), program, ...args.map(String)];
  const run = spawnSync('time', timed, {
    input,
    stdio: ['pipe', stdout, 'pipe'],
    encoding: 'utf8',
    maxBuffer: 2 ** 29,
    env: { ...process.env, ...env },
  });
  if (output !== undefined) closeSync(stdout);
  if (run.error && run.error.code !== 'EPIPE') throw run.error;
  const [user, system, wall, kibibytes] = run.stderr.trim().split('\n').at(-1).split(' ').map(Number);
  const timedOut = run.status === 124 || run.status === 137;
  const times = timedOut ? { cpu: limit, wall: limit } : { cpu: user + system, wall };
  return { ...times, mebibytes: kibibytes / 1024, timedOut, code: run.status, stdout: run.stdout, stderr: run.stderr };
}

export const lastLineOf = (path) => spawnSync('tail', ['-n', '1', path], { encoding: 'utf8' }).stdout;

/** `measure` for the built command line with `--json`. Adds its `lines` and their last one, the `summary`, which is all that is read of an `output` file. */
export function measureLifesmith(args, { program = PROGRAM, ...options } = {}) {
  const run = measure(process.execPath, [program, ...args, '--json'], options);
  if (run.code !== 0 && !run.timedOut) throw new Error(`lifesmith ${args.join(' ')} failed: ${run.stderr}`);
  const printed = options.output === undefined ? run.stdout : lastLineOf(options.output);
  const lines = printed
    .split('\n')
    .filter(Boolean)
    .map((line) => JSON.parse(line));
  return { ...run, lines, summary: lines.at(-1) };
}

/** The run with the median CPU time. A run of five seconds or more is steady enough to stand alone. */
export function median(run, times = 3) {
  const runs = [run()];
  while (runs.length < times && runs[0].cpu < 5) runs.push(run());
  return runs.sort((a, b) => a.cpu - b.cpu)[runs.length >> 1];
}

/** For each program the median of three runs. They take turns, so that a slow spell of the machine falls on all. */
export function inTurns(programs) {
  const rounds = [1, 2, 3].map(() => programs.map((run) => run()));
  return programs.map((_, at) => rounds.map((runs) => runs[at]).sort((a, b) => a.cpu - b.cpu)[1]);
}

export const geometricMean = (values) =>
  Math.exp(values.reduce((sum, each) => sum + Math.log(each), 0) / values.length);
