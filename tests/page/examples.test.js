import { expect, test } from 'vitest';
import { EXAMPLES, FURTHER_EXAMPLES } from '../../src/lib/ui/search/examples';
import { openRun } from '../support/run-search.js';

// The last of the first list is there to be long.
test.each([...EXAMPLES.slice(0, -1), ...FURTHER_EXAMPLES])(
  'the example "$name" has a solution',
  async ({ definition }) => {
    const { run, results } = openRun(await definition());
    await run.run({ workers: 1, stopAt: 1 });
    expect(results.length).toBeGreaterThan(0);
  },
);
