import { describe, expect, test } from 'vitest';
import { enginesFor, listAll } from '../support/run-search';
import { digestOf, knownSearches, knownSearchesOfVersion2 } from '../support/searches';

describe.each([...knownSearches, ...knownSearchesOfVersion2])('$name', ({ definition, expect: known }) => {
  const ways = enginesFor(definition).flatMap((engine) => [1, 3].map((workers) => [engine, workers]));

  test.each(ways)('%s engine on %i workers', async (engine, workers) => {
    const solutions = await listAll(definition, { options: { engine }, workers });
    expect({ count: solutions.length, digest: digestOf(solutions) }).toEqual({
      count: known.count,
      digest: known.digest,
    });
  });
});
