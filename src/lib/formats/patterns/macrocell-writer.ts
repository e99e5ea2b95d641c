/** Writes macrocell in one sweep over the store, where every square lies after its quarters, as the format wants. */
import { levelsOf } from '../../hashlife/measure';
import { LEAF_LEVEL, NE, NW, RECORD, SE, SW, type Store } from '../../hashlife/store';
import type { Tree } from '../../hashlife/tree';
import { worldName } from '../../life/world';
import { BLOCK_SIDE } from './macrocell';
import type { PatternFacts } from './source';
import { commentLines } from './rle-writer';

const LINES_A_PIECE = 2000;
/** A block that is written twice costs only a line, so not all of a huge pattern's are remembered. */
const MOST_BLOCKS_REMEMBERED = 1 << 16;

/** The text in pieces, so that it need never be in memory whole. */
export function* macrocellPieces(store: Store, tree: Tree, facts: Omit<PatternFacts, 'notices'>): Generator<string> {
  const lines = ['[M2] (Lifesmith)', `#R ${worldName(facts.world)}`];
  if (facts.generation !== 0n) lines.push(`#G ${facts.generation}`);
  lines.push(...commentLines('#C ', facts.comments));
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
