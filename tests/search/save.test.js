import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { Packing } from '../../src/lib/engine/results/packing';
import { frameRecord, startRecordFile } from '../../src/lib/formats/common/records';
import { readSearchFile } from '../../src/lib/formats/search/file';
import {
  parseProgress,
  progressRecord,
  readSave,
  saveHeader,
  solutionsRecord,
} from '../../src/lib/formats/search/save';
import { fromRows, toRows } from '../../src/lib/life/pattern';
import { listAll } from '../support/run-search';
import { define } from '../support/searches';

// Period 2 in a box of 6 by 5, stopped part of the way, with a front, a mirror and phases in its reduction.
const fixture = readFileSync('tests/fixtures/search-v1.lifesmith');
const open = (...parts) => readSave(new Blob(parts));

async function solutionsOf({ search, solutions }) {
  const packing = new Packing(search.definition);
  const rows = [];
  for await (const packed of solutions()) {
    for (let i = 0; i < packing.count(packed); i++) rows.push(toRows(packing.first(packed, i)).join('/'));
  }
  return rows;
}

describe('a saved search', () => {
  test.each(['cell', 'line', 'learning'])('version 1 opens whole and resumes under the %s engine', async (engine) => {
    const { definition, save } = await readSearchFile(new Blob([fixture]));
    expect(definition).toEqual(define({ width: 6, height: 5, generations: 2 }));
    expect(save.state.reduction).toMatchObject({ front: [1, 0], mirror: 'F-', phases: true });
    const results = await solutionsOf(save);
    expect(results.length).toBeGreaterThanOrEqual(60);
    const resumed = await listAll(definition, { state: save.state, results, options: { engine } });
    expect(resumed).toEqual(await listAll(definition));
  });

  test('version 2 of its progress opens whole, and what scouts delivered is not repeated', async () => {
    const save = await open(readFileSync('tests/fixtures/search-progress-v2.lifesmith'));
    const results = await solutionsOf(save);
    expect(save.state.scouted).toHaveLength(results.length);
    const { definition } = save.search;
    const resumed = await listAll(definition, { state: save.state, results });
    expect(resumed).toEqual(await listAll(definition, { options: { engine: 'cell' } }));
  });

  test('version 3 of its progress opens whole, with rotor steps in its units and dead ends of some build', async () => {
    const save = await open(readFileSync('tests/fixtures/search-progress-v3.lifesmith'));
    const { definition } = save.search;
    const options = { engine: 'cell' };
    expect(save.state.reduction.peeling).toEqual(['F|', 'F-']);
    const resumed = await listAll(definition, { options, state: save.state, results: await solutionsOf(save) });
    expect([resumed.length, new Set(resumed).size]).toEqual([12, 12]);
  });

  test('version 1 packs a solution at a bit a cell and a partial at two', () => {
    const packedHex = (cells, rows) => {
      const packing = new Packing(define({ width: 3, height: 3, generations: 1, cells }));
      const packed = new Uint8Array(packing.size);
      packing.write(fromRows(rows).cells, packed, 0);
      expect(toRows(packing.first(packed, 0))).toEqual(rows);
      return Buffer.from(packed).toString('hex');
    };
    expect(packedHex({}, ['oo.', 'o.o', '.oo'])).toBe('ab01');
    expect(packedHex({ 0: ['???', '???', 'xxx'] }, ['oo.', 'o.o', '.??'])).toBe('458402');
  });

  test('every part of the state comes back', async () => {
    const { search, state } = await open(fixture);
    const picture = search.definition.cells.map((_, cell) => cell % 3);
    const earlier = [{ reduction: state.reduction, units: [Int32Array.of(6, 9)] }];
    const full = { ...state, earlier, skipped: true, smallest: 5, combination: picture, furthest: picture };
    expect(parseProgress(search, progressRecord(full))).toEqual(full);
  });

  test('solutions that no progress record commits are dropped, as is a torn end', async () => {
    const whole = await open(fixture);
    const more = Buffer.concat([solutionsRecord([new Uint8Array(4)]), progressRecord(whole.state)].map(frameRecord));
    for (const length of [1, 10, 19, 25, more.length - 1]) {
      const torn = await open(fixture, more.subarray(0, length));
      expect([torn.state, await solutionsOf(torn)]).toEqual([whole.state, await solutionsOf(whole)]);
    }
  });

  test.each([
    [{ solutions: 1 }, 'counts 1 solutions but holds'],
    [{ units: [Int32Array.of(4000)] }, 'outside the field'],
    [{ furthest: new Uint8Array(3) }, 'does not fit'],
    [
      { reduction: { front: [1, 0], mirror: 'F|', phases: false, sweep: { along: [1, 0], middleOut: false } } },
      'reduction',
    ],
  ])('progress with %j is refused', async (changes, cause) => {
    const { state } = await open(fixture);
    await expect(open(fixture, frameRecord(progressRecord({ ...state, ...changes })))).rejects.toThrow(cause);
  });

  test('a newer one, and one without progress, are refused', async () => {
    const header = saveHeader((await open(fixture)).search);
    await expect(open(startRecordFile({ ...header, version: 99 }))).rejects.toThrow('newer Lifesmith');
    await expect(open(startRecordFile(header))).rejects.toThrow('cut short');
  });

  test('any change to its progress gives a state or a named error', async () => {
    const { search, state } = await open(fixture);
    const payload = progressRecord(state);
    fc.assert(
      fc.property(fc.nat(payload.length - 1), fc.constantFrom(...Buffer.from('0129-,[]{}".e\0')), (at, byte) => {
        try {
          expect(parseProgress(search, payload.with(at, byte)).units).toBeInstanceOf(Array);
        } catch (error) {
          expect(error.name).toBe('InputError');
        }
      }),
    );
  });
});
