import { describe, expect, test } from 'vitest';
import {
  frameRecord,
  readHeader,
  readRecords,
  startRecordFile,
  undamagedPart,
} from '../../src/lib/formats/common/records';

const header = { format: 'test', version: 1 };
const start = startRecordFile(header);
const file = Buffer.concat([start, frameRecord(Uint8Array.of(1, 2, 3)), frameRecord(Uint8Array.of(4))]);

async function payloadsOf(bytes) {
  const blob = new Blob([bytes]);
  const payloads = [];
  for await (const { payload } of readRecords(blob, (await readHeader(blob)).end)) payloads.push([...payload]);
  return payloads;
}

describe('record files', () => {
  test('version 1 frames a record as its length, a checksum, the payload and a checksum', () => {
    expect(Buffer.from(start.subarray(0, 12)).toString('latin1')).toBe('LIFESMITH\0\x01\0');
    expect(Buffer.from(frameRecord(Uint8Array.of(1, 2, 3))).toString('hex')).toBe('03000000f270f1330102031d80bc55');
  });

  test('the header and the records come back', async () => {
    expect((await readHeader(new Blob([file]))).header).toEqual(header);
    expect(await payloadsOf(file)).toEqual([[1, 2, 3], [4]]);
  });

  test('a torn last record is dropped', async () => {
    for (let cut = 1; cut <= 13; cut++) expect(await payloadsOf(file.subarray(0, -cut))).toEqual([[1, 2, 3]]);
  });

  test('zeros to the end of the file are a torn end, wherever they begin', async () => {
    for (const extra of [0, 1, 8, 12, 4096]) {
      const padded = Buffer.concat([file, Buffer.alloc(extra)]);
      expect(await payloadsOf(padded)).toEqual([[1, 2, 3], [4]]);
      for (let lost = 1; lost <= 13 + 15; lost++) {
        expect(await payloadsOf(padded.fill(0, file.length - lost))).toEqual(lost <= 13 ? [[1, 2, 3]] : []);
      }
    }
  });

  test('zeros that anything follows are damage, and so is a changed byte that zeros follow', async () => {
    const zeros = Buffer.alloc(5_000_001);
    for (const parts of [
      [file, zeros, Uint8Array.of(1)],
      [file, zeros, frameRecord(Uint8Array.of(5))],
      [Buffer.from(file).fill(9, file.length - 5, file.length - 4), zeros],
    ]) {
      await expect(payloadsOf(Buffer.concat(parts))).rejects.toMatchObject({ code: 'damaged-save' });
    }
  });

  test('the undamaged part ends with the last whole record before the damage', async () => {
    for (let at = start.length; at < file.length; at++) {
      const damaged = Buffer.from(file);
      damaged[at] ^= 0x40;
      const part = await undamagedPart(new Blob([damaged]));
      expect(await payloadsOf(part)).toEqual(at < start.length + 15 ? [] : [[1, 2, 3]]);
    }
  });

  test('any changed byte is refused', async () => {
    for (let at = 0; at < file.length; at++) {
      const damaged = Buffer.from(file);
      damaged[at] ^= 0x40;
      await expect(payloadsOf(damaged)).rejects.toThrow(/damaged|newer|not a Lifesmith save/);
    }
  });
});
