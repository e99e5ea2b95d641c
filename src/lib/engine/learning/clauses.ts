/**
 * Clauses, given and learned, propagated by two watched literals.
 *
 * All clauses lie in one array: a header (size, glue, when it was last used, where a watch was last found) and then
 * the literals, the two watched ones first. A clause is known by the place of its first literal.
 *
 * The watch lists lie in a second array, as pairs of a blocker (a literal of the clause; if it holds, the clause need not
 * be read) and a clause. A full list moves to the end of that array, and `reduce` packs both arrays again.
 */
import type { Formula, Literal } from './formula';
import { FAILS, HOLDS, NONE, OPEN, type Reason, type Trail } from './trail';
import { withRoom } from './word-list';

export const SIZE = -1;
const GLUE = -2;
const USED = -3;
const SCANNED = -4;
const HEADER = 4;
const FIRST_ROOM = 2 ** 16;

/** The glue of a clause that was given, and is never dropped. */
export const GIVEN = 0;
const DROPPED = -1;
/** A clause's cost grows with its glue and with the conflicts since its last use, counted from this many. @fitted ancestors */
const GRACE = 100;

/** Hears of each clause that is derived or forgotten. */
export interface ProofLog {
  /** It is added to every literal, which moves a clause to another copy of the variables. */
  offset: number;
  /** The clause may have one `more` literal. */
  add(literals: ArrayLike<Literal>, more?: Literal): void;
  delete(literals: ArrayLike<Literal>, more?: Literal): void;
}

export class Clauses {
  words: Int32Array;
  /** The trail before this position has been propagated. */
  head = 0;
  /** How many watches have been looked at. */
  visits = 0;
  learned = 0;
  learnedWords = 0;
  private wordsEnd = 0;
  private watches: Int32Array = new Int32Array(FIRST_ROOM);
  private watchesEnd = 0;
  /** By literal: where the list of clauses that watch it starts, ends and would overflow. */
  private readonly starts: Int32Array;
  private readonly ends: Int32Array;
  private readonly limits: Int32Array;

  /** Takes the formula's clauses of two literals or more. */
  constructor(
    { clauseWords, clauseCount }: Formula,
    private readonly trail: Trail,
  ) {
    this.starts = new Int32Array(trail.values.length);
    this.ends = new Int32Array(trail.values.length);
    this.limits = new Int32Array(trail.values.length);
    this.words = new Int32Array(clauseWords.length + HEADER * clauseCount + FIRST_ROOM);
    for (let at = 0; at < clauseWords.length; at += clauseWords[at] + 1) {
      if (clauseWords[at] > 1) this.append(clauseWords, at + 1, clauseWords[at], GIVEN, 0);
    }
    this.rewatch();
  }

  /** Stores the first `size` literals, at least two, and watches the first two. */
  add(literals: Int32Array, size: number, glue: number, now: number): Reason {
    const clause = this.append(literals, 0, size, glue, now);
    this.attach(clause);
    return clause;
  }

  private append(literals: Int32Array, from: number, size: number, glue: number, now: number): Reason {
    const clause = this.wordsEnd + HEADER;
    this.wordsEnd = clause + size;
    const words = (this.words = withRoom(this.words, this.wordsEnd));
    words[clause + SIZE] = size;
    words[clause + GLUE] = glue;
    words[clause + USED] = now;
    words[clause + SCANNED] = 2;
    for (let at = 0; at < size; at++) words[clause + at] = literals[from + at];
    return clause;
  }

  /** Notes that the clause took part in a conflict. */
  touch(clause: Reason, now: number): void {
    this.words[clause + USED] = now;
  }

  private attach(clause: Reason): void {
    const { words } = this;
    this.watch(words[clause], words[clause + 1], clause);
    this.watch(words[clause + 1], words[clause], clause);
    if (words[clause + GLUE] === GIVEN) return;
    this.learned++;
    this.learnedWords += HEADER + words[clause + SIZE];
  }

  private watch(literal: Literal, blocker: Literal, clause: Reason): void {
    if (this.ends[literal] === this.limits[literal]) this.moveList(literal);
    const at = this.ends[literal];
    this.watches[at] = blocker;
    this.watches[at + 1] = clause;
    this.ends[literal] = at + 2;
  }

  private moveList(literal: Literal): void {
    const length = this.ends[literal] - this.starts[literal];
    const start = this.watchesEnd;
    this.watchesEnd += 2 * length + 4;
    this.watches = withRoom(this.watches, this.watchesEnd);
    this.watches.copyWithin(start, this.starts[literal], this.ends[literal]);
    this.starts[literal] = start;
    this.ends[literal] = start + length;
    this.limits[literal] = this.watchesEnd;
  }

  /** Visits the clauses that watch the opposite of the trail's next literal. Returns a conflict or NONE. */
  propagateNext(): Reason {
    const { trail, words } = this;
    const { values } = trail;
    const failed = trail.literals[this.head++] ^ 1;
    const end = this.ends[failed];
    let { watches } = this;
    let read = this.starts[failed];
    let write = read;
    let conflict = NONE;
    this.visits += (end - read) >> 1;
    while (read < end) {
      const blocker = (watches[write] = watches[read]);
      const clause = (watches[write + 1] = watches[read + 1]);
      read += 2;
      write += 2;
      if (values[blocker] === HOLDS) continue;
      const other = words[clause] ^ words[clause + 1] ^ failed;
      watches[write - 2] = other;
      if (values[other] === HOLDS) continue;
      const stop = clause + words[clause + SIZE];
      // The scan goes round from where it last ended, or a clause over a whole field would take quadratic time.
      const from = clause + words[clause + SCANNED];
      let at = from;
      while (at < stop && values[words[at]] === FAILS) at++;
      if (at === stop) {
        for (at = clause + 2; at < from && values[words[at]] === FAILS;) at++;
        if (at === from) at = stop;
      }
      if (at < stop) {
        words[clause + SCANNED] = at - clause;
        const literal = words[at];
        if (values[literal] === HOLDS) {
          watches[write - 2] = literal;
          continue;
        }
        words[clause] = other;
        words[clause + 1] = literal;
        words[at] = failed;
        write -= 2;
        this.watch(literal, other, clause);
        watches = this.watches;
      } else if (values[other] === FAILS) {
        conflict = clause;
        break;
      } else {
        trail.assign(other, clause);
      }
    }
    while (read < end) watches[write++] = watches[read++];
    this.ends[failed] = write;
    return conflict;
  }

  /** Drops the less useful half of the learned clauses, and all that a fact satisfies. Only with nothing to propagate. */
  reduce(now: number, log?: ProofLog): void {
    const { words } = this;
    const ranked: number[] = [];
    for (let clause = HEADER; clause < this.wordsEnd; clause += words[clause + SIZE] + HEADER) {
      if (words[clause + GLUE] !== GIVEN && this.forcedBy(clause) === 0) ranked.push(clause);
    }
    const costs = new Float64Array(ranked.length);
    for (let at = 0; at < ranked.length; at++) {
      const clause = ranked[at];
      costs[at] = (((now - words[clause + USED]) >>> 0) + GRACE) * words[clause + GLUE] ** 2;
    }
    const median = costs.slice().sort()[costs.length >> 1];
    for (let at = 0; at < ranked.length; at++) if (costs[at] >= median) words[ranked[at] + GLUE] = DROPPED;
    if (log) this.logPacking(log);
    this.pack();
    this.rewatch();
  }

  /** The variable whose reason the clause is, or 0. */
  private forcedBy(clause: Reason): number {
    const { values, reasons, levels } = this.trail;
    const literal = values[this.words[clause]] === HOLDS ? this.words[clause] : this.words[clause + 1];
    const variable = literal >> 1;
    return values[literal] === HOLDS && reasons[variable] === clause && levels[variable] > 0 ? variable : 0;
  }

  /** Tells what `pack` is about to do to the learned clauses. */
  private logPacking(log: ProofLog): void {
    const { words } = this;
    const { values, levels } = this.trail;
    const isUnsettled = (literal: Literal): boolean => values[literal] === OPEN || levels[literal >> 1] > 0;
    const isFact = (literal: Literal): boolean => !isUnsettled(literal) && values[literal] === HOLDS;
    for (let clause = HEADER; clause < this.wordsEnd; clause += words[clause + SIZE] + HEADER) {
      if (words[clause + GLUE] === GIVEN) continue;
      const literals = words.subarray(clause, clause + words[clause + SIZE]);
      if (words[clause + GLUE] !== DROPPED) {
        if (literals.every(isUnsettled)) continue;
        if (!literals.some(isFact)) log.add(literals.filter(isUnsettled));
      }
      log.delete(literals);
    }
  }

  /** Closes the gaps, and takes out what the facts have settled. A watched literal is never among that. */
  private pack(): void {
    const { words, wordsEnd } = this;
    const { values, levels, reasons } = this.trail;
    this.wordsEnd = 0;
    for (let clause = HEADER, stop; clause < wordsEnd; clause = stop + HEADER) {
      stop = clause + words[clause + SIZE];
      const glue = words[clause + GLUE];
      const used = words[clause + USED];
      if (glue === DROPPED) continue;
      const forced = this.forcedBy(clause);
      const moved = this.wordsEnd + HEADER;
      let size = 0;
      let at = clause;
      for (; at < stop; at++) {
        const literal = words[at];
        if (values[literal] === OPEN || levels[literal >> 1] > 0) words[moved + size++] = literal;
        else if (values[literal] === HOLDS) break;
      }
      if (at < stop) continue;
      words[moved + SIZE] = size;
      words[moved + GLUE] = glue;
      words[moved + USED] = used;
      words[moved + SCANNED] = 2;
      if (forced !== 0) reasons[forced] = moved;
      this.wordsEnd = moved + size;
    }
  }

  /** Lays the watch lists out afresh, each with room to grow by half. */
  private rewatch(): void {
    const { words, starts, ends, limits } = this;
    limits.fill(0);
    this.watchesEnd = this.learned = this.learnedWords = 0;
    for (let clause = HEADER; clause < this.wordsEnd; clause += words[clause + SIZE] + HEADER) {
      limits[words[clause]] += 2;
      limits[words[clause + 1]] += 2;
    }
    for (let literal = 0; literal < limits.length; literal++) {
      starts[literal] = ends[literal] = this.watchesEnd;
      limits[literal] = this.watchesEnd += limits[literal] + 2 * (limits[literal] >> 2);
    }
    this.watches = withRoom(this.watches, this.watchesEnd);
    for (let clause = HEADER; clause < this.wordsEnd; clause += words[clause + SIZE] + HEADER) this.attach(clause);
  }
}
