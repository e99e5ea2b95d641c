/** Writes macrocell in one sweep over the store, where every square lies after its quarters, as the format wants. */
import { levelsOf } from '../../hashlife/measure';
import { planesOf, type Cells } from '../../hashlife/planes';
import { LEAF_LEVEL, NE, NW, RECORD, SE, SW, type Store } from '../../hashlife/store';
import { expanded } from '../../hashlife/tree';
import { worthOf, type States } from '../../life/states';
import { worldName } from '../../life/world';
import { BLOCK_SIDE } from './macrocell';
import type { PatternFacts } from './source';
import { commentLines } from './rle-writer';

const LINES_A_PIECE = 2000;
/** A block that is written twice costs only a line, so not all of a huge pattern's are remembered. */
const MOST_BLOCKS_REMEMBERED = 1 << 16;

/** The text in pieces, so that it need never be in memory whole. */
export function* macrocellPieces(store: Store, facts: Cells & Omit<PatternFacts, 'notices'>): Generator<string> {
  const { tree, world } = facts;
  const lines = ['[M2] (Lifesmith)', `#R ${worldName(world)}`];
  if (facts.generation !== 0n) lines.push(`#G ${facts.generation}`);
  lines.push(...commentLines('#C ', facts.comments));
  if (world.states) return yield `${[...lines, ...stateLines(store, facts, world.states)].join('\n')}\n`;
  const levels = levelsOf(store, tree);
  const numbers = new Int32Array(levels.length);
  const blocks = new Map([['', 0]]);
  let count = 0;
  const blockNumber = (line: string): number => {
    const known = blocks.get(line);
    if (known !== undefined) return known;
    lines.push(line);
    if (blocks.size < MOST_BLOCKS_REMEMBERED) blocks.set(line, count + 1);
    return ++count;
  };
  for (let record = 1; record < levels.length; record++) {
    if (levels[record] === 0) continue;
    if (lines.length > LINES_A_PIECE) yield `${lines.splice(0).join('\n')}\n`;
    const at = record * RECORD;
    const quarters = [NW, NE, SW, SE].map((quarter) =>
      levels[record] === LEAF_LEVEL
        ? blockNumber(spellBlock(store, -at, quarter))
        : numbers[Math.abs(store.words[at + quarter]) / RECORD],
    );
    lines.push(`${levels[record]} ${quarters.join(' ')}`);
    numbers[record] = ++count;
  }
  yield `${lines.join('\n')}\n`;
}

/** With more states there are no blocks: the squares go down to level 1, whose quarters are states. */
function stateLines(store: Store, cells: Cells, states: States): Iterable<string> {
  const numbers = new Map<string, number>();
  const numberOf = (level: number, part: (quarter: number) => number): number => {
    const quarters = [NW, NE, SW, SE].map(part);
    const line = `${level} ${quarters.join(' ')}`;
    if (quarters.some(Boolean) && !numbers.has(line)) numbers.set(line, numbers.size + 1);
    return numbers.get(line) ?? 0;
  };
  const inLeaves = (leaves: number[], level: number, x: number, y: number): number => {
    if (level === 0)
      return leaves.reduce((state, leaf, plane) => state + ((store.row(leaf, y) >> x) & 1) * worthOf(plane, states), 0);
    const half = 1 << (level - 1);
    return numberOf(level, (quarter) =>
      inLeaves(leaves, level - 1, x + (quarter & 1) * half, y + (quarter >> 1) * half),
    );
  };
  const known = new Map<string, number>();
  const inNodes = (nodes: number[], level: number): number => {
    if (!nodes.some(Boolean)) return 0;
    const key = nodes.join();
    const part = (quarter: number): number =>
      inNodes(
        nodes.map((node) => store.words[node + quarter]),
        level - 1,
      );
    if (!known.has(key)) known.set(key, level === LEAF_LEVEL ? inLeaves(nodes, level, 0, 0) : numberOf(level, part));
    return known.get(key)!;
  };
  const level = Math.max(...planesOf(cells).map((tree) => tree.level));
  inNodes(
    planesOf(cells).map((tree) => expanded(store, tree, level).node),
    level,
  );
  return numbers.keys();
}

const SPELLED_ROWS = Array.from({ length: 1 << BLOCK_SIDE }, (_, bits) => {
  const cells = Array.from({ length: 32 - Math.clz32(bits) }, (_, x) => ((bits >> x) & 1 ? '*' : '.'));
  return `${cells.join('')}$`;
});

function spellBlock(store: Store, leaf: number, quarter: number): string {
  let [line, length] = ['', 0];
  for (let y = 0; y < BLOCK_SIDE; y++) {
    const bits = (store.row(leaf, y + (quarter >> 1) * BLOCK_SIDE) >> ((quarter & 1) * BLOCK_SIDE)) & 0xff;
    line += SPELLED_ROWS[bits];
    if (bits !== 0) length = line.length;
  }
  return line.slice(0, length);
}
