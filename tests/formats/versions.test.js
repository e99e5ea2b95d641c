import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { stamped, StoredFormat } from '../../src/lib/formats/common/versions';

describe('a format with three versions', () => {
  const format = StoredFormat.first(v.strictObject({ ...stamped('box', 1), side: v.number() }))
    .next(v.strictObject({ ...stamped('box', 2), width: v.number(), height: v.number() }), ({ side }) => ({
      format: 'box',
      version: 2,
      width: side,
      height: side,
    }))
    .next(v.strictObject({ ...stamped('box', 3), size: v.tuple([v.number(), v.number()]) }), ({ width, height }) => ({
      format: 'box',
      version: 3,
      size: [width, height],
    }));

  test('is written as the newest', () => expect(format.stamp).toEqual({ format: 'box', version: 3 }));

  test.each([
    [{ version: 1, side: 4 }, [4, 4]],
    [{ version: 2, width: 4, height: 5 }, [4, 5]],
    [{ version: 3, size: [6, 7] }, [6, 7]],
  ])('reads %j as the newest', (stored, size) => {
    expect(format.read({ format: 'box', ...stored })).toEqual({ format: 'box', version: 3, size });
  });

  test.each([
    [{ format: 'box', version: 1, width: 4, height: 4 }, 'unknown key "width"'],
    [{ format: 'box', version: 2, width: 4 }, '"height" is missing'],
    [{ format: 'box', version: 4 }, 'from a newer Lifesmith; this one reads up to 3'],
    [{ format: 'box', size: [1, 1] }, '"version" is missing'],
    [{ format: 'ball', version: 1 }, 'the format is "ball", not "box"'],
    [null, '"format" is missing'],
  ])('refuses %j', (document, cause) => expect(() => format.read(document)).toThrow(cause));
});
