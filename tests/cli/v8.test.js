import { execFileSync, spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

const options = execFileSync(process.execPath, ['--v8-options'], { encoding: 'utf8' });
const flags = [...readFileSync('src/cli/v8.ts', 'utf8').matchAll(/setFlagsFromString\('(.*?)'\)/g)].map(
  ([, flag]) => flag,
);

function defaultOf(flag) {
  const name = flag.replace(/^--(no-)?|=.*/g, '');
  return options.match(new RegExp(`default: (--(no-)?${name}(=\\S+)?)$`, 'm'))?.[1];
}

test.each(flags.filter(defaultOf))('V8 survives %s being set while it compiles', (flag) => {
  const script = ['tests/support/switch-flag.js', flag, defaultOf(flag)];
  const { status, stderr } = spawnSync(process.execPath, script, { encoding: 'utf8' });
  expect(status, stderr).toBe(0);
});
