/**
 * The next rows of an orthogonal ship that is mirrored, or held in a strip.
 *
 * Each new row completes a triple, and so narrows down a line that lies almost a period ahead. Take one line in two
 * generations, a and b, with A and B for the line after it, and so on:
 *
 *   a  b     known
 *   A  B     each one of a list of third lines
 *   C  D     C, with a, must make A become B
 *   E        E, with A, must make C become D
 *
 * So the list of B is thinned by the list of A, which was thinned in the same way, and the line is known to fit through
 * every generation so far for the price of one step. The lists are kept along the path. A row whose list comes out empty
 * is dropped, and when the search arrives at a line, its list is there already.
 *
 * A deep search does the same for two lines: with each B it keeps its followers, the set of the lines D that can come
 * after it. That leaves several times fewer rows to try, and pays where the lines are narrow and the sets small.
 *
 * A tail takes the same steps from B and D back to A and C.
 */
import type { Rule } from '../../life/rule';
import { isMirror, modulo, type Lattice } from '../geometry/lattice';
import { LineStep } from './line-step';
import { planRows, type RowSource, type Triple } from './row-source';
import { SuccessorSets } from './successor-sets';
import { setWords, ThirdSets } from './third-sets';

const ROW_WORK = 3;

export class MirrorRows implements RowSource {
  work = 0;
  private readonly successors: SuccessorSets;
  private readonly thirds: ThirdSets;
  private readonly words: number;
  private readonly fromFront: boolean;
  /** How many rows apart the generations of a line are. */
  private readonly forward: number;
  /** By phase: the triple that a row completes, and how far back the row is whose list holds its own choices. */
  private readonly triples: Triple[];
  private readonly sources: number[];
  /** The list of row n is the entries of `lines` from `starts[n]` to `starts[n + 1]`. */
  private readonly starts: Int32Array;
  private readonly lines: Int32Array;
  /** A set for each row. In a head, what the lines of its list can become; in a tail, those lines themselves. */
  private readonly links: Int32Array;
  /** By row: whether its set has been made from its present list. */
  private readonly linked: Uint8Array;
  /** In a deep search, a set for each entry. */
  private readonly followers: Int32Array;
  private readonly everyLine: Int32Array;
  private readonly linesC: Int32Array;

  constructor(
    private readonly lattice: Lattice,
    rule: Rule,
    span: number,
    rowCount: number,
    private readonly deep: boolean,
  ) {
    const step = new LineStep(rule, span, isMirror(lattice.symmetry) ? lattice.symmetry : 'dead');
    this.successors = new SuccessorSets(step);
    this.thirds = new ThirdSets(step);
    this.words = setWords(span);
    this.fromFront = lattice.end === 'head';
    this.forward = lattice.velocity.forward;
    const plans = planRows(lattice);
    this.triples = plans.map(({ near }) => near);
    this.sources = plans.map(({ own }) => Math.max(own.second, own.successor));
    this.starts = new Int32Array(rowCount + 1);
    this.lines = new Int32Array(rowCount << span);
    this.links = new Int32Array(rowCount * this.words);
    this.linked = new Uint8Array(rowCount);
    this.followers = new Int32Array(deep ? this.lines.length * this.words : 0);
    this.everyLine = new Int32Array(this.words).fill(-1);
    this.linesC = new Int32Array(1 << span);
  }

  get bytes(): number {
    return this.successors.bytes + this.thirds.bytes + this.lines.byteLength + this.followers.byteLength;
  }

  clear(): void {
    this.successors.clear();
  }

  list(rows: Int32Array, at: number, phase: number, out: Int32Array, start: number): number {
    const { lines, starts, triples, successors } = this;
    if (at === this.lattice.window) this.listWindow(rows, phase);
    else starts[at] = this.thin(rows, at - 1, triples[(phase || triples.length) - 1]);
    if (starts[at] === starts[at - 1]) return start;
    const triple = triples[phase];
    const source = at + this.sources[phase];
    // For a head the new row is the triple's successor, so one set serves all the choices.
    const possible = this.fromFront ? successors.of(rows[at + triple.first], rows[at + triple.second]) : 0;
    let end = start;
    for (let i = starts[source]; i < starts[source + 1]; i++) {
      if (possible === 0 || successors.has(possible, lines[i])) out[end++] = lines[i];
    }
    return end;
  }

  /** A line that lies in the window is its own list, and anything may follow it. */
  private listWindow(rows: Int32Array, phase: number): void {
    const { lines, starts, words } = this;
    const { window, phases } = this.lattice;
    for (let row = 0; row < window; row++) {
      const triple = this.triples[modulo(phase + row - window, phases)];
      const entry = starts[row];
      lines[entry] = rows[row + triple.third];
      this.followers.fill(-1, entry * words, (entry + 1) * words);
      this.linked[row] = 0;
      starts[row + 1] = row + triple.third < window ? entry + 1 : this.thin(rows, row, triple);
    }
  }

  /** Writes the list of a row, and returns where it ends. */
  private thin(rows: Int32Array, at: number, triple: Triple): number {
    const { lines, links, fromFront, words } = this;
    const first = rows[at + triple.first];
    const second = rows[at + triple.second];
    const other = at - this.forward;
    const a = fromFront ? rows[other + triple.second] : second;
    const start = this.starts[at];
    if (this.linked[other] === 0) this.link(other, a);
    this.linked[at] = 0;
    const within = fromFront ? links : this.everyLine;
    const from = fromFront ? other * words : 0;
    const listed = this.thirds.list(first, second, rows[at + triple.successor], within, from, lines, start);
    this.work += ROW_WORK + listed - start;
    if (fromFront && !this.deep) return listed;
    let end = start;
    for (let i = start; i < listed; i++) {
      const line = (lines[end] = lines[i]);
      if (!fromFront && !this.successors.meets(this.successors.of(a, line), links, other * words)) continue;
      if (!this.deep || this.follow(a, other, end)) end++;
    }
    return end;
  }

  private link(row: number, a: number): void {
    const { lines, links, starts, successors, words } = this;
    const set = row * words;
    for (let word = 0; word < words; word++) links[set + word] = 0;
    for (let i = starts[row]; i < starts[row + 1]; i++) {
      if (this.fromFront) successors.addTo(successors.of(a, lines[i]), links, set);
      else links[set + (lines[i] >> 5)] |= 1 << lines[i];
    }
    this.linked[row] = 1;
    this.work += ((starts[row + 1] - starts[row]) * words) >> 3;
  }

  /** Fills in the followers of an entry from the list of the row `other`. False if it has none. */
  private follow(a: number, other: number, entry: number): boolean {
    const { lines, starts, followers, successors, thirds, linesC, words, fromFront } = this;
    const set = entry * words;
    for (let word = 0; word < words; word++) followers[set + word] = 0;
    for (let i = starts[other]; i < starts[other + 1]; i++) {
      const lineA = lines[fromFront ? i : entry];
      const lineB = lines[fromFront ? entry : i];
      if (!successors.has(successors.of(a, lineA), lineB)) continue;
      const count = fromFront
        ? thirds.list(a, lineA, lineB, followers, i * words, linesC, 0)
        : thirds.list(a, lineA, lineB, this.everyLine, 0, linesC, 0);
      this.work += 1 + (count >> 1);
      for (let j = 0; j < count; j++) {
        const linesD = successors.of(lineA, linesC[j]);
        if (fromFront) successors.addTo(linesD, followers, set);
        else if (successors.meets(linesD, followers, i * words)) followers[set + (linesC[j] >> 5)] |= 1 << linesC[j];
      }
    }
    for (let word = 0; word < words; word++) if (followers[set + word] !== 0) return true;
    return false;
  }
}
