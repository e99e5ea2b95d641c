import { spawnSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { expect, test } from 'vitest';
import { jsonLines, PROGRAM, scratchFolder } from '../support/cli';

const manual = readFileSync('docs/surveys.md', 'utf8');
const blocks = (language) =>
  manual
    .split(`\`\`\`${language}\n`)
    .slice(1)
    .map((rest) => rest.split('```')[0]);

/** Runs the tasks of `sbatch --wait --array=A-B SCRIPT` one after another. */
const SBATCH = `for task in $(seq $(echo "\${2#--array=}" | tr - ' ')); do
  SLURM_ARRAY_TASK_ID=$task SLURM_CPUS_PER_TASK=1 sh "$3" || exit 1
done`;

function linesAfter(recipe, output) {
  const folder = scratchFolder();
  const bin = join(folder, 'bin');
  mkdirSync(bin);
  writeFileSync(join(bin, 'lifesmith'), `#!/bin/sh\nexec '${process.execPath}' '${PROGRAM}' "$@"\n`, { mode: 0o755 });
  writeFileSync(join(bin, 'sbatch'), `#!/bin/sh\n${SBATCH}\n`, { mode: 0o755 });
  writeFileSync(join(folder, 'p3.json'), blocks('json')[0]);
  writeFileSync(join(folder, 'rules.txt'), 'B3/S23\nB36/S125\nB34/S34\n');
  const env = { ...process.env, PATH: bin + delimiter + process.env.PATH, PARALLEL_HOME: folder };
  const { status, stderr } = spawnSync('sh', ['-ec', recipe], { cwd: folder, env, encoding: 'utf8' });
  expect(status, stderr).toBe(0);
  return jsonLines(readFileSync(join(folder, output), 'utf8'));
}

test('the GNU Parallel recipe, as the manual prints it, lists objects', () => {
  const finds = linesAfter(blocks('sh')[0], 'finds.jsonl');
  expect(new Set(finds.flatMap(({ objects }) => objects.map(({ period }) => period)))).toEqual(new Set([3]));
});

test('the Slurm recipe, under a stand-in for sbatch, decides every entry', () => {
  const lines = linesAfter(blocks('sh')[1], 'table.jsonl');
  expect(lines.filter(({ result }) => result === 'found' || result === 'none')).toHaveLength(16);
});
