/**
 * Logic Life Search patterns: a block of tokens for each generation. Nothing wraps there, so a cycle is written by
 * repeating the first block as the last; any other file is a search for parents.
 */
import {
  BLANK,
  blankDefinition,
  cellIndex,
  FROZEN,
  HIDDEN,
  LOOSE_OFF,
  LOOSE_ON,
  OFF,
  ON,
  type CellPlace,
  type Definition,
} from '../../engine/definition';
import type { ReadDefinition } from '../search/definition';
import { imported } from './common';
import { cycleIn } from './lls-cycle';
import { ANY, isVariable, readGrid, type Grid, type Token } from './lls-grid';

export function parseLls(text: string): ReadDefinition {
  const given = readGrid(text);
  const cycle = cycleIn(given);
  const grid = cycle?.grid ?? withFirmStart(given);
  const margin = marginFor(grid, cycle ? Math.max(Math.abs(cycle.motion.dx), Math.abs(cycle.motion.dy)) : 0);
  const size = { width: grid.width + 2 * margin, height: grid.height + 2 * margin, generations: grid.generations };
  const definition: Definition = {
    ...blankDefinition(size),
    ...(cycle ? { motion: cycle.motion, subperiods: true } : { parentsOnly: true }),
  };
  const tokens = grid.tokens.map((token) => ({ ...token, x: token.x + margin, y: token.y + margin }));
  definition.cells.fill(OFF);
  for (const token of tokens) definition.cells[indexOf(definition, token)] = kindOf(token);
  for (const uses of usesOfNames(tokens)) tie(definition, uses);
  return imported('Logic Life Search', definition, [
    'its files hold no rule, symmetry or limit, so this is a search under B3/S23, in which generation 0 is not empty',
    cycle
      ? `the last generation repeats the first, so this is a cycle of ${size.generations}; shorter periods are kept, as there`
      : 'the last generation does not repeat the first, so this is a search for parents',
    margin > 0 && `a rim of off cells, ${margin} wide, was added, so that nothing is born beside a cell marked with '`,
    definition.cells.includes(HIDDEN) &&
      "blank cells marked with ' are hidden: solutions that differ only in those are listed once",
  ]);
}

function indexOf(definition: Definition, { x, y, generation }: CellPlace): number {
  return cellIndex(definition, x, y, generation);
}

/** Generation 0 of a search for parents follows from nothing, so a mark on it says nothing. */
function withFirmStart(grid: Grid): Grid {
  return { ...grid, tokens: grid.tokens.map((token) => ({ ...token, loose: token.loose && token.generation > 0 })) };
}

/** Beside a loose cell we allow births outside the field, and Logic Life Search does not. So none may lie near the edge. */
function marginFor({ width, height, tokens }: Grid, shift: number): number {
  const shortfall = ({ x, y }: Token): number => 1 + shift - Math.min(x, y, width - 1 - x, height - 1 - y);
  return tokens.reduce((margin, token) => (token.loose ? Math.max(margin, shortfall(token)) : margin), 0);
}

function kindOf({ name, loose }: Token): number {
  if (name === ANY || isVariable(name)) return loose ? HIDDEN : BLANK;
  if (name === '1') return loose ? LOOSE_ON : ON;
  return loose ? LOOSE_OFF : OFF;
}

function usesOfNames(tokens: Token[]): Token[][] {
  const uses = new Map<string, Token[]>();
  for (const token of tokens.filter(({ name }) => isVariable(name))) {
    if (!uses.has(token.name)) uses.set(token.name, []);
    uses.get(token.name)!.push(token);
  }
  return [...uses.values()].filter((each) => each.length > 1);
}

/** A name at one position throughout is a frozen cell, which more engines take than a tie. */
function tie(definition: Definition, uses: Token[]): void {
  const [first] = uses;
  const agrees = ({ negated }: Token): boolean => negated === first.negated;
  const isPlain = uses.every((use) => use.x === first.x && use.y === first.y && agrees(use) && !use.loose);
  if (isPlain && uses.length === definition.generations) {
    for (const use of uses) definition.cells[indexOf(definition, use)] = FROZEN;
    return;
  }
  const places = (chosen: Token[]): CellPlace[] => chosen.map(({ x, y, generation }) => ({ x, y, generation }));
  definition.ties.push({ same: places(uses.filter(agrees)), opposite: places(uses.filter((use) => !agrees(use))) });
}
