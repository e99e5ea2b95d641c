/**
 * Decides variables and follows what the rule then forces, with undo. Each constraint keeps the code of its state
 * (implications.ts), offset to the table of its shape, so a decision costs one addition and one lookup per constraint.
 * Those whose entries force something wait in a queue. words.ts has the layout; `| 0` spares the checks for overflow.
 */
import { UNKNOWN } from '../../life/pattern';
import { ON } from '../definition';
import { Desk } from '../desk';
import { CONFLICT, forcedBits, INDEX_SHIFT, ON_SHIFT } from '../problem/implications';
import { CONSTRAINT_SIZE, FIRST_FREE_VARIABLE, type Problem } from '../problem/problem';
import { wire, type Wiring } from './wiring';
import { layOutWords, STEPS, USE_SIZE } from './words';

/** A state of up to so many words is quicker to copy back than to undo. @fitted boxes */
const MAX_COPIED_WORDS = 2048;
const FAILED = -1;

const desk = new Desk();

export class Propagator {
  /** Off, on or unknown, for each variable. */
  readonly values: Uint8Array;
  /** The decided variables, in the order of their deciding. */
  readonly trail: Int32Array;
  size = 0;
  readonly wiring: Wiring;
  readonly startsAt: number;
  /** A cell at which the given cells alone lead to a contradiction. If there is one, nothing may be decided. */
  readonly contradiction: number | undefined = undefined;

  readonly codesAt: number;
  private readonly home: Int32Array;
  private readonly slotsAt: number;
  private readonly queueAt: number;
  /** The codes on the desk, and copies of them from when the trail had the sizes in `copiedAt`. */
  private codes: Int32Array;
  private readonly copies: Int32Array[] = [];
  private readonly copiedAt: Int32Array;
  private copyCount = 0;

  constructor(problem: Problem) {
    this.wiring = wire(problem);
    const { words, codesAt, startsAt, slotsAt, queueAt } = layOutWords(this.wiring);
    this.home = words;
    this.codesAt = codesAt;
    this.startsAt = startsAt;
    this.slotsAt = slotsAt;
    this.queueAt = queueAt;
    this.values = new Uint8Array(problem.variables).fill(UNKNOWN, FIRST_FREE_VARIABLE);
    this.values[ON] = ON;
    this.trail = new Int32Array(problem.variables);
    this.codes = words.subarray(codesAt, startsAt);
    this.copiedAt = new Int32Array(problem.variables);
    this.contradiction =
      problem.contradiction ?? (this.settleGivenCells() ? undefined : problem.centres[this.brokenConstraint]);
  }

  /** Its words, valid until another propagator is used. */
  onDesk(): Int32Array {
    if (desk.lay(this.home, this.startsAt)) this.codes = desk.words.subarray(this.codesAt, this.startsAt);
    return desk.words;
  }

  /** Decides an unknown variable. After a contradiction (false), undo to a size from before the call. */
  decide(variable: number, state: number): boolean {
    const words = this.onDesk();
    const { codesAt, slotsAt } = this;
    let tail = this.count(variable, state, this.queueAt);
    for (let head = this.queueAt; head < tail;) {
      const code = words[words[head]];
      const forced = forcedBits(words[code >> INDEX_SHIFT], code);
      if (forced === 0) {
        head = (head + 1) | 0;
        continue;
      }
      const bit = 31 - Math.clz32(forced);
      const slot = Math.imul(words[head] - codesAt, CONSTRAINT_SIZE) + (bit & (ON_SHIFT - 1));
      tail = this.count(words[(slotsAt + slot) | 0], bit >> 4, tail);
    }
    return tail !== FAILED;
  }

  /** As `decide`, for a variable that may be known already. */
  assume(variable: number, state: number): boolean {
    return this.values[variable] === UNKNOWN ? this.decide(variable, state) : this.values[variable] === state;
  }

  /** Makes the next `undo` to the present size quick. */
  expectUndo(): void {
    if (this.codes.length > MAX_COPIED_WORDS) return;
    this.onDesk();
    (this.copies[this.copyCount] ??= new Int32Array(this.codes.length)).set(this.codes);
    this.copiedAt[this.copyCount++] = this.size;
  }

  /** Forgets all but the first `size` variables of the trail. */
  undo(size: number): void {
    const { copiedAt, copyCount } = this;
    while (this.copyCount > 0 && copiedAt[this.copyCount - 1] >= size) this.copyCount--;
    this.onDesk();
    if (this.copyCount < copyCount) this.restore(this.copies[this.copyCount], copiedAt[this.copyCount]);
    while (this.size > size) this.uncount(this.trail[--this.size]);
  }

  /** Queues the constraints that then force something. Gives the new end of the queue, or FAILED. */
  private count(variable: number, state: number, tail: number): number {
    const { words } = desk;
    const { startsAt } = this;
    const step = (STEPS + state) | 0;
    const end = words[(startsAt + variable + 1) | 0];
    let entries = 0;
    this.values[variable] = state;
    this.trail[this.size++] = variable;
    for (let at = words[(startsAt + variable) | 0]; at < end; at = (at + USE_SIZE) | 0) {
      const place = words[at];
      const entry = words[(words[place] = (words[place] + words[(at + step) | 0]) | 0) >> INDEX_SHIFT];
      entries |= entry;
      words[tail] = place;
      // It stays in the queue only if the entry is not 0. A branch here would be mispredicted.
      tail = (tail + ((entry | ((0 - entry) | 0)) >>> 31)) | 0;
    }
    return entries === CONFLICT ? FAILED : tail;
  }

  private restore(codes: Int32Array, size: number): void {
    const { values, trail } = this;
    for (let at = size, end = this.size; at < end; at++) values[trail[at]] = UNKNOWN;
    this.codes.set(codes);
    this.size = size;
  }

  private uncount(variable: number): void {
    const { words } = desk;
    const { values, startsAt } = this;
    const steps = STEPS + values[variable];
    for (
      let at = words[startsAt + variable], end = words[startsAt + variable + 1];
      at < end;
      at = (at + USE_SIZE) | 0
    ) {
      words[words[at]] -= words[(at + steps) | 0];
    }
    values[variable] = UNKNOWN;
  }

  private settleGivenCells(): boolean {
    this.onDesk();
    const { codes, wiring } = this;
    for (let constraint = 0; constraint < codes.length; constraint++) {
      for (let entry: number; (entry = this.entryOf(codes[constraint])) !== 0;) {
        const bit = 31 - Math.clz32(forcedBits(entry, codes[constraint]));
        const variable = wiring.slots[constraint * CONSTRAINT_SIZE + (bit & (ON_SHIFT - 1))];
        if (entry === CONFLICT || !this.decide(variable, bit >> 4)) return false;
      }
    }
    return true;
  }

  private entryOf(code: number): number {
    return desk.words[code >> INDEX_SHIFT];
  }

  private get brokenConstraint(): number {
    return this.codes.findIndex((code) => this.entryOf(code) === CONFLICT);
  }
}
