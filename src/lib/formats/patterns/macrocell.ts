/**
 * Reads macrocell, Golly's listing of a quadtree: a line for each different square, numbered from 1. The format's smallest
 * squares are 8 by 8, a quarter of one of our leaves.
 */
import { leafOfRows } from '../../hashlife/edit';
import { fromPlanes } from '../../hashlife/planes';
import { LEAF_LEVEL, NE, NW, SE, SW, type Store } from '../../hashlife/store';
import { emptyTree, expanded, MAX_LEVEL, MIN_LEVEL, shrunk, type Tree } from '../../hashlife/tree';
import { InputError } from '../../life/errors';
import { bitsOf, planeCount } from '../../life/states';
import { addComment, bigNumber, forEachLine, plainFacts, worldOnLine, type StoredCells } from './source';

const BLOCK_LEVEL = 3;
export const BLOCK_SIDE = 8;
const BRANCH = /^(\d+)\s+(\d+)\s+(\d+)\s+(\d+)\s+(\d+)$/;

/** A square of level 3 or less is its rows; a larger one is a node. */
type Piece = { level: number; rows?: ArrayLike<number>; node: number };

/** The squares read so far, by number. There may be millions, so each is kept in eleven bytes and not as an object. */
class Pieces {
  count = 1;
  readonly isUsed: Uint8Array;
  private readonly levels: Uint16Array;
  /** Eight bytes a square: its rows, or else its node in the first four. */
  private readonly rows: Uint8Array;
  private readonly nodes: Int32Array;

  constructor(most: number) {
    this.isUsed = new Uint8Array(most + 1);
    this.levels = new Uint16Array(most + 1);
    this.rows = new Uint8Array((most + 1) * BLOCK_SIDE);
    this.nodes = new Int32Array(this.rows.buffer);
  }

  add({ level, rows, node }: Piece): void {
    if (rows) this.rows.set(rows, this.count * BLOCK_SIDE);
    else this.nodes[2 * this.count] = node;
    this.levels[this.count++] = level;
  }

  at(index: number): Piece {
    const level = this.levels[index];
    if (level > BLOCK_LEVEL) return { level, node: this.nodes[2 * index] };
    return { level, rows: this.rows.subarray(index * BLOCK_SIDE, (index + 1) * BLOCK_SIDE), node: 0 };
  }
}

export function parseMacrocell(text: string): StoredCells {
  const facts = plainFacts();
  let lines = 0;
  forEachLine(text, (line, number) => {
    if (line[0] !== '#') return void (lines += Number(line !== ''));
    const rest = line.slice(2).trim();
    if (line[1] === 'R') facts.world = worldOnLine(rest, number);
    else if (line[1] === 'G') facts.generation = bigNumber(rest, 'generation', number);
    else if (/^#FRAMES?\b/.test(line)) throw new InputError('this is a Golly timeline; save one frame of it', number);
    else addComment(facts, rest);
  });
  const { states } = facts.world;
  const planeOf = (store: Store, plane: number): Tree => {
    const bits = Array.from({ length: states?.count ?? 2 }, (_, state) => (bitsOf(state, states) >> plane) & 1);
    return buildTree(text, store, bits, new Pieces(lines));
  };
  return {
    ...facts,
    build: (store) => fromPlanes(Array.from({ length: planeCount(states) }, (_, plane) => planeOf(store, plane))),
  };
}

/** One plane, given its bit for each state. */
function buildTree(text: string, store: Store, states: number[], pieces: Pieces): Tree {
  forEachLine(text, (line, number) => {
    if (line === '' || line[0] === '#' || line.startsWith('[M2]')) return;
    if (/^[.*$]+$/.test(line)) return pieces.add(readBlock(line, number, states[1]));
    const [level, ...quarters] = BRANCH.exec(line)?.slice(1).map(Number) ?? [];
    if (!level) throw new InputError(`line ${number} is neither a leaf nor a level and four nodes`);
    if (level > MAX_LEVEL) throw new InputError(`the level is past the limit of ${MAX_LEVEL}`, number);
    const parts = quarters.map((quarter) =>
      level === 1 ? cellPiece(quarter, states, number) : quarterPiece(pieces, quarter, level, number),
    );
    pieces.add(joined(store, level, parts));
  });
  if (pieces.count === 1) return emptyTree();
  if (pieces.isUsed.subarray(1, pieces.count - 1).includes(0)) {
    throw new InputError('some nodes are not part of the last one; the file was cut short or has lost a line');
  }
  return centred(store, pieces.at(pieces.count - 1));
}

function readBlock(line: string, number: number, onBit: number): Piece {
  const rows = line.replace(/\$$/, '').split('$');
  if (rows.length > BLOCK_SIDE || rows.some((row) => row.length > BLOCK_SIDE)) {
    throw new InputError('a leaf is larger than 8 by 8', number);
  }
  const rowOf = (row: string): number =>
    [...row].reduce((bits, cell, x) => (cell === '*' ? bits | (onBit << x) : bits), 0);
  return { level: BLOCK_LEVEL, rows: rows.map(rowOf), node: 0 };
}

function cellPiece(state: number, states: number[], line: number): Piece {
  if (state < states.length) return { level: 0, rows: [states[state]], node: 0 };
  throw new InputError(`the rule has ${states.length} states, and no state ${state}`, line);
}

function quarterPiece(pieces: Pieces, index: number, level: number, line: number): Piece {
  if (index >= pieces.count) throw new InputError(`line ${line} refers to node ${index}, which is not defined`);
  const piece = pieces.at(index);
  if (index > 0 && piece.level !== level - 1) {
    throw new InputError(`line ${line} refers to node ${index}, which is not of level ${level - 1}`);
  }
  pieces.isUsed[index] = 1;
  return piece;
}

function joined(store: Store, level: number, parts: Piece[]): Piece {
  if (level > LEAF_LEVEL)
    return { level, node: store.branch(parts[NW].node, parts[NE].node, parts[SW].node, parts[SE].node) };
  const half = 1 << (level - 1);
  const rowAt = (y: number): number => {
    const west = y < half ? NW : SW;
    return (parts[west].rows?.[y % half] ?? 0) | ((parts[west + 1].rows?.[y % half] ?? 0) << half);
  };
  if (level === LEAF_LEVEL) return { level, node: leafOfRows(store, rowAt) };
  return { level, rows: Array.from({ length: 2 * half }, (_, y) => rowAt(y)), node: 0 };
}

/** A root smaller than a branch is spread over the inner corners of four leaves. */
function centred(store: Store, { level, rows, node }: Piece): Tree {
  if (level > LEAF_LEVEL) return shrunk(store, expanded(store, { node, level }, MIN_LEVEL));
  const margin = 16 - (1 << (level - 1));
  const rowAt = (y: number): number => (y < 0 || y >= 1 << level ? 0 : rows ? (rows[y] ?? 0) : store.row(node, y));
  const leaf = (left: number, top: number): number =>
    leafOfRows(store, (y) => (rowAt(top + y - margin) << margin) >>> left);
  const root = store.branch(leaf(0, 0), leaf(16, 0), leaf(0, 16), leaf(16, 16));
  return expanded(store, { node: root, level: LEAF_LEVEL + 1 }, MIN_LEVEL);
}
