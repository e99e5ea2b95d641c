import { createHash } from 'node:crypto';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { measure, measureLifesmith, onPath } from './measure.js';

/** A peer that runs longer than this counts as taking this long. */
const PEER_SECONDS = 30;

const scratch = mkdtempSync(join(tmpdir(), 'lifesmith-bench-'));
process.on('exit', () => rmSync(scratch, { recursive: true }));

export function scratchFile(name, text) {
  writeFileSync(join(scratch, name), text);
  return join(scratch, name);
}

export const definitionFile = (settings) =>
  scratchFile('definition.json', JSON.stringify({ format: 'lifesmith-search', version: 1, ...settings }));

export const readCases = (folder) =>
  readdirSync(folder).map((file) => ({
    name: file.replace('.json', ''),
    ...JSON.parse(readFileSync(join(folder, file), 'utf8')),
  }));

/** Runs a case on one worker with no other setting. A wrong answer ends the benchmark. */
export function runLifesmith(
  { name, definition, kind, mode = kind === 'exhaustive' ? 'all' : 'first', expect },
  program,
) {
  const flags = ['--workers', 1, ...(mode === 'all' ? ['--all'] : [])];
  const run = measureLifesmith(['search', definitionFile(definition), ...flags], { program });
  const solutions = run.lines.slice(0, -1).map(({ rows }) => rows.join('/'));
  const digest = createHash('sha256').update(solutions.sort().join('\n')).digest('hex');
  const right =
    mode === 'all'
      ? run.summary.status === 'exhausted' && digest === expect.digest
      : solutions.length === Number(expect.found);
  if (!right) throw new Error(`${name}: wrong answer, with ${solutions.length} solutions`);
  return run;
}

/** Version 3.8 is `lifesrc` on the PATH, and 3.5, which reads given cells, is `lifesrc-3.5`. */
const lifesrcOf = ({ lifesrcVersion }) => (lifesrcVersion === '3.8' ? 'lifesrc' : `lifesrc-${lifesrcVersion}`);

export const hasLifesrc = ({ peers }) => onPath(lifesrcOf(peers));

export function runLifesrc({ mode, peers }) {
  const { lifesrcArgs, lifesrcInit, lifesrcCommands = '\n' } = peers;
  const start = lifesrcInit ? ['-i', scratchFile('given.txt', lifesrcInit)] : ['-v1000'];
  const output = mode === 'all' ? ['-o', '/dev/null'] : [];
  return measure(lifesrcOf(peers), [...lifesrcArgs, ...start, ...output], {
    input: lifesrcCommands,
    limit: PEER_SECONDS,
  });
}
