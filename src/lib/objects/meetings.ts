/**
 * What holds a periodic pattern together. Its on cells, of all phases, fall into atoms that no split can part: cells that
 * touch, and cells with what they alone give rise to. Where several atoms share a neighbourhood and it matters which of
 * them are there, that is a meeting. A split is right exactly if it suits every meeting.
 *
 * Cells are numbered through the boxes of the phases, one after another. An atom is known by one of its cells.
 */
import { NEIGHBOURHOODS } from '../life/neighbourhood';
import { ON, type Pattern } from '../life/pattern';
import { forEachNeighbourhood } from '../life/step';
import type { Periodic } from './periodic';

export interface Meeting {
  /** The atoms round an off cell, each with its bits of the neighbourhood. */
  atoms: number[];
  pieces: readonly number[];
  /** The atom of the cell that is born there, if one is. */
  born?: number;
}

export class Atoms {
  readonly meetings: Meeting[] = [];
  count = 0;

  /** The number of each phase's first cell. */
  private readonly starts = [0];
  private readonly leaders: number[];

  constructor(private readonly whole: Periodic) {
    this.leaders = new Array<number>(whole.phases.reduce((sum, { cells }) => sum + cells.length, 0)).fill(-1);
    for (const phase of whole.phases) this.addIslands(phase);
    for (let generation = 0; generation < whole.phases.length && this.count > 1; generation++) this.follow(generation);
    this.joinInseparable();
  }

  /** The atom of an on cell. */
  of(cell: number): number {
    const { leaders } = this;
    for (; leaders[cell] !== cell; cell = leaders[cell]) leaders[cell] = leaders[leaders[cell]];
    return cell;
  }

  get all(): number[] {
    return this.leaders.filter((leader, cell) => leader === cell);
  }

  private join(a: number, b: number): void {
    const [first, second] = [this.of(a), this.of(b)];
    if (first === second) return;
    this.leaders[second] = first;
    this.count--;
  }

  /** A row of cells that touch is taken at once, and joined to each such row above it. */
  private addIslands({ width, height, cells }: Pattern): void {
    const { leaders, starts } = this;
    const start = starts[starts.length - 1];
    for (let row = 0; row < height * width; row += width) {
      for (let at = row; at < row + width; at++) {
        if (cells[at] !== ON) continue;
        const first = at;
        for (; at < row + width && cells[at] === ON; at++) leaders[start + at] = start + first;
        this.count++;
        const last = Math.min(at, row + width - 1) - width;
        for (let above = Math.max(first - 1, row) - width; row > 0 && above <= last; above++) {
          if (cells[above] === ON) this.join(start + above++, start + first);
        }
      }
    }
    starts.push(start + cells.length);
  }

  /** Ties one phase to the next. */
  private follow(generation: number): void {
    const { table } = this.whole.rule;
    const events = eventsUnder(table);
    forEachNeighbourhood(this.whole.phases[generation], (around, x, y) => {
      const event = (events[around] ||= eventAt(around, table));
      if (event === DESCENT) this.join(this.cellIn(around, generation, x, y), this.numberOf(generation + 1, x, y));
      else if (event === MEETING) this.meet(around, generation, x, y);
    });
  }

  private meet(around: number, generation: number, x: number, y: number): void {
    const pieces = piecesOf(around);
    const atoms = pieces.map((piece) => this.of(this.cellIn(piece, generation, x, y)));
    const born = this.whole.rule.table[around] === ON ? this.of(this.numberOf(generation + 1, x, y)) : undefined;
    if (atoms.some((atom) => atom !== (born ?? atoms[0]))) this.meetings.push({ atoms, pieces, born });
  }

  /** One of the cells that these bits of the neighbourhood of (x, y) stand for. */
  private cellIn(bits: number, generation: number, x: number, y: number): number {
    const place = Math.clz32(bits) - 23;
    return this.numberOf(generation, x + (place % 3) - 1, y + Math.floor(place / 3) - 1);
  }

  private numberOf(generation: number, x: number, y: number): number {
    const { phases, dx, dy } = this.whole;
    if (generation === phases.length) return this.numberOf(0, x - dx, y - dy);
    const phase = phases[generation];
    return this.starts[generation] + (y - phase.y) * phase.width + x - phase.x;
  }

  /** Joins the atoms of each meeting that suits no split, and keeps the meetings that still have a choice. */
  private joinInseparable(): void {
    const { meetings } = this;
    for (let before = Infinity; this.count < before && this.count > 1;) {
      before = this.count;
      for (const meeting of meetings.splice(0)) {
        meeting.atoms = meeting.atoms.map((cell) => this.of(cell));
        if (meeting.born !== undefined) meeting.born = this.of(meeting.born);
        const members = membersOf(meeting);
        if (suitsSomeSplit(meeting, members, this.whole.rule.table)) meetings.push(meeting);
        else for (const member of members) this.join(members[0], member);
      }
    }
  }
}

export function membersOf({ atoms, born }: Meeting): number[] {
  return [...new Set(born === undefined ? atoms : [...atoms, born])];
}

/** Whether each half, alone, does at a meeting just what it does in the whole. An atom in neither half is not there. */
export function suits(meeting: Meeting, table: Uint8Array, halfOf: (atom: number) => number | undefined): boolean {
  const around = [0, 0];
  meeting.atoms.forEach((atom, index) => {
    const half = halfOf(atom);
    if (half !== undefined) around[half] |= meeting.pieces[index];
  });
  const parent = meeting.born === undefined ? undefined : halfOf(meeting.born);
  return table[around[0]] === Number(parent === 0) && table[around[1]] === Number(parent === 1);
}

function suitsSomeSplit(meeting: Meeting, members: number[], table: Uint8Array): boolean {
  for (let split = 1; split < 1 << (members.length - 1); split++) {
    if (suits(meeting, table, (atom) => (split >> members.indexOf(atom)) & 1)) return true;
  }
  return false;
}

/** What a neighbourhood says of the atoms: nothing, that its one piece gives rise to a cell, or that they meet. */
const [NOTHING, DESCENT, MEETING] = [1, 2, 3];
const knownEvents = new WeakMap<Uint8Array, Uint8Array>();

/** With 0 for those that are not worked out yet. */
function eventsUnder(table: Uint8Array): Uint8Array {
  if (!knownEvents.has(table)) knownEvents.set(table, new Uint8Array(NEIGHBOURHOODS));
  return knownEvents.get(table)!;
}

function eventAt(around: number, table: Uint8Array): number {
  const pieces = piecesOf(around);
  if (pieces.length === 1) return table[around] === ON ? DESCENT : NOTHING;
  return pieces.length > 1 && someAreFertile(pieces, table) ? MEETING : NOTHING;
}

/** Whether any choice of the pieces gives birth. */
function someAreFertile(pieces: readonly number[], table: Uint8Array, from = 0, chosen = 0): boolean {
  if (from === pieces.length) return table[chosen] === ON;
  return (
    someAreFertile(pieces, table, from + 1, chosen | pieces[from]) || someAreFertile(pieces, table, from + 1, chosen)
  );
}

const knownPieces = new Array<number[] | undefined>(NEIGHBOURHOODS).fill(undefined);

/** The on cells of a neighbourhood, in groups that touch. */
function piecesOf(around: number): readonly number[] {
  if (knownPieces[around]) return knownPieces[around];
  const pieces: number[] = [];
  for (let left = around; left !== 0; left &= ~pieces[pieces.length - 1]) {
    let piece = left & -left;
    while ((spread(piece) & left) !== piece) piece = spread(piece) & left;
    pieces.push(piece);
  }
  return (knownPieces[around] = pieces);
}

function spread(bits: number): number {
  const wide = bits | ((bits << 1) & 0b110_110_110) | ((bits >> 1) & 0b011_011_011);
  return wide | (wide << 3) | (wide >> 3);
}
