/**
 * Clauses as the lines of a DIMACS formula or a DRAT proof. There are millions, so each literal is spelled once, in three
 * words: up to 11 characters, and their number in the last byte. A line is made by copying whole words.
 */
import { variableOf, type Literal } from '../../engine/learning/formula';
import { FIRST_FREE_VARIABLE } from '../../engine/problem/problem';
import type { Bytes } from '../common/records';

const SPELLING_BYTES = 12;
const [LINE_END, DELETION] = ['0\n', 'd '].map((text) => (text.charCodeAt(0) << 8) | text.charCodeAt(1));

export function numberOf(literal: Literal): number {
  const number = variableOf(literal) - FIRST_FREE_VARIABLE + 1;
  return literal & 1 ? -number : number;
}

export class ClauseLines {
  length = 0;
  /** It is added to every literal, which moves a clause to another copy of the variables. */
  offset = 0;
  private bytes = new DataView(new ArrayBuffer(0));
  private room = 0;
  private spellings = new DataView(new ArrayBuffer(0));
  private spelled = 0;

  add(literals: ArrayLike<Literal>, more?: Literal): void {
    this.makeRoom(literals.length + 1);
    let end = this.length;
    for (let at = 0; at < literals.length; at++) end = this.write(literals[at] + this.offset, end);
    if (more !== undefined) end = this.write(more + this.offset, end);
    this.bytes.setUint16(end, LINE_END);
    this.length = end + 2;
  }

  delete(literals: ArrayLike<Literal>, more?: Literal): void {
    this.makeRoom(0);
    this.bytes.setUint16(this.length, DELETION);
    this.length += 2;
    this.add(literals, more);
  }

  /** The lines since the last call. */
  take(): Bytes {
    const lines = new Uint8Array(this.bytes.buffer.slice(0, this.length));
    this.length = 0;
    return lines;
  }

  /** Gives where the literal ends. */
  private write(literal: Literal, start: number): number {
    const from = literal * SPELLING_BYTES;
    if (literal >= this.spelled) this.spellUpTo(literal);
    const { bytes, spellings } = this;
    const last = spellings.getInt32(from + 8, true);
    bytes.setInt32(start, spellings.getInt32(from, true), true);
    bytes.setInt32(start + 4, spellings.getInt32(from + 4, true), true);
    bytes.setInt32(start + 8, last, true);
    return start + (last >> 24);
  }

  private makeRoom(literals: number): void {
    const needed = this.length + SPELLING_BYTES * (literals + 1);
    if (needed > this.room) this.bytes = enlarged(this.bytes, (this.room = 2 * needed));
  }

  private spellUpTo(literal: Literal): void {
    const [first, end] = [this.spelled, literal + (literal >> 1) + 1];
    this.spelled = end;
    const spellings = (this.spellings = enlarged(this.spellings, end * SPELLING_BYTES));
    for (let each = first; each < end; each++) {
      const text = `${numberOf(each)} `;
      for (let at = 0; at < text.length; at++) spellings.setUint8(each * SPELLING_BYTES + at, text.charCodeAt(at));
      spellings.setUint8((each + 1) * SPELLING_BYTES - 1, text.length);
    }
  }
}

function enlarged(view: DataView, length: number): DataView<ArrayBuffer> {
  const larger = new Uint8Array(length);
  larger.set(new Uint8Array(view.buffer));
  return new DataView(larger.buffer);
}
