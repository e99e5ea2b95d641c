import { spawnSync } from 'node:child_process';
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { expect, test } from 'vitest';
import { jsonLines, lifesmith, PROGRAM, scratchFolder } from '../support/cli';
import { digestOf } from '../support/searches';

const manual = readFileSync('docs/clusters.md', 'utf8');
const blockAfter = (heading, language) => manual.split(heading)[1].split(`\`\`\`${language}\n`)[1].split('```')[0];
const known = JSON.parse(readFileSync('bench/search-cases/p3-d4-12x13-all.json', 'utf8')).expect;

/** A folder with the manual's search, and a shell there in which `lifesmith` is a command. */
function workplace() {
  const folder = scratchFolder();
  const bin = join(folder, 'bin');
  mkdirSync(bin);
  writeFileSync(join(bin, 'lifesmith'), `#!/bin/sh\nexec '${process.execPath}' '${PROGRAM}' "$@"\n`, { mode: 0o755 });
  writeFileSync(join(folder, 'search.json'), blockAfter('# Searching on many machines', 'json'));
  const env = { ...process.env, PATH: bin + delimiter + process.env.PATH, PARALLEL_HOME: folder };
  return { folder, shell: (script) => spawnSync('sh', ['-ec', script], { cwd: folder, env, encoding: 'utf8' }) };
}

async function expectAllSolutions(folder, { status, stderr }) {
  expect(status, stderr).toBe(0);
  expect(stderr).toContain(`${known.count} solutions; the search is exhausted`);
  expect(readFileSync(join(folder, 'solutions.rle'), 'utf8').match(/^x = /gm).length).toBe(known.count);

  const lines = jsonLines((await lifesmith(['search', join(folder, 'merged.lifesmith'), '--all', '--json'])).stdout);
  expect(lines.pop().status).toBe('exhausted');
  expect(digestOf(lines.map(({ rows }) => rows.join('/')))).toBe(known.digest);
}

test('the local recipes, as the manual prints them, list every solution, also with the rest split again', async () => {
  const { folder, shell } = workplace();
  await expectAllSolutions(folder, shell(blockAfter('## One machine', 'sh')));

  for (const file of ['saves/unit-00007.lifesmith', 'merged.lifesmith']) rmSync(join(folder, file));
  const stopEarly = `lifesmith search units/unit-00007.lifesmith --all --json --workers 1 --time-limit 0.001 \
    --checkpoint saves/unit-00007.lifesmith > results/unit-00007.jsonl`;
  expect(shell(stopEarly).status).toBe(0);
  await expectAllSolutions(folder, shell(blockAfter('## Units that outlast', 'sh')));
});
