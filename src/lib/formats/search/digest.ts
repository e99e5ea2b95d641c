/**
 * The digest in a unit's summary, by which `merge` knows that a result is as it was printed. It guards against slips and
 * damage, and not against forgery. The results' checksums are added up, so their order does not matter.
 */
import crc32 from 'crc-32';
import type { FoundLine, ResultLine } from '../lines';

/** What the digest covers beside the results. */
export interface Claim {
  split?: string;
  unit?: number;
  units?: number;
  status: string;
  reason?: string;
  solutions: number;
}

const hex = (word: number): string => (word >>> 0).toString(16).padStart(8, '0');

/** What is summed of a line. */
export function textOf(line: ResultLine | FoundLine): string {
  if (line.type === 'object') return `${line.rows}${line.rule ?? ''}`;
  return line.type === 'solution'
    ? `${line.rows}${line.generations ?? ''}${line.rule ?? ''}`
    : String(line.generations);
}

export class Digest {
  private sum = 0;

  add(line: ResultLine | FoundLine): void {
    this.sum = (this.sum + crc32.bstr(textOf(line))) | 0;
  }

  /** As `add`, for texts of one length that stand one after another. */
  addTexts(texts: Uint8Array, length: number): void {
    for (let at = 0; at < texts.length; at += length)
      this.sum = (this.sum + crc32.buf(texts.subarray(at, at + length))) | 0;
  }

  of({ split, unit, units, status, reason, solutions }: Claim): string {
    return hex(this.sum) + hex(crc32.str(JSON.stringify([split, unit, units, status, reason, solutions]), this.sum));
  }
}
