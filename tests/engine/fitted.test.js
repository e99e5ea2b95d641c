import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { fittedConstants, withValues } from '../../bench/refit/constants.js';
import { SETS } from '../../bench/refit/sets.js';

const constants = fittedConstants();

test('every fitted constant names a set, and every set has a constant', () => {
  expect(new Set(constants.map(({ set }) => set))).toEqual(new Set(Object.keys(SETS)));
});

test('refitting a constant changes its line and no other', () => {
  for (const constant of constants) {
    const code = readFileSync(constant.path, 'utf8');
    const lines = new Set(code.split('\n'));
    const changed = withValues(code, [{ ...constant, value: 12345 }])
      .split('\n')
      .filter((line) => !lines.has(line));
    expect(changed).toEqual([`const ${constant.name} = 12345;`]);
  }
});
