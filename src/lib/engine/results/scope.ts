/** What a search covers, in words. A claim about a search is true only together with all of this. */
import { counted } from '../../life/wording';
import type { Symmetry, Transform } from '../../life/transform';
import { toRows } from '../../life/pattern';
import { hasB0, restsOn } from '../../life/rule';
import {
  countedGenerations,
  countedPositions,
  FROZEN,
  HIDDEN,
  LOOSE_OFF,
  LOOSE_ON,
  OFF,
  ON,
  UNCHECKED,
  type Count,
  type Definition,
  type Limits,
} from '../definition';
import { planeOf } from '../plane';

/** More counts than this are given by their number. */
const MOST_COUNTS_SPELLED = 3;

const LIMIT_WORDS: Record<keyof Limits, (limit: number) => string> = {
  maxCells: (most) => `at most ${counted(most, 'cell')}`,
  maxCellsPerColumn: (most) => `at most ${counted(most, 'cell')} per column`,
  maxColumnWidth: (most) => `each column’s cells within ${counted(most, 'row')}`,
  nearColumns: (reach) => `each cell past column 0 within ${reach} of a cell to its left`,
  onInColumn: (column) => `an on cell in column ${column}`,
  onInRow: (row) => `an on cell in row ${row}`,
};

const TRANSFORM_WORDS: Record<Exclude<Transform, 'Id'>, string> = {
  R90: 'a quarter turn to the left',
  R180: 'a half turn',
  R270: 'a quarter turn to the right',
  'F|': 'a flip from left to right',
  'F-': 'a flip from top to bottom',
  'F\\': 'a flip about the falling diagonal',
  'F/': 'a flip about the rising diagonal',
};

/** The whole definition in a line. */
export function describeScope(definition: Definition): string {
  const { width, height, generations, motion, parentsOnly, symmetry, subperiods } = definition;
  const periodic = [
    `period ${generations}`,
    `shift (${motion.dx}, ${motion.dy})`,
    ...(motion.transform === 'Id' ? [] : [`after ${TRANSFORM_WORDS[motion.transform]}`]),
    `shorter periods ${subperiods ? 'included' : 'excluded'}`,
  ];
  return [
    `${definition.range ? 'Rules' : 'Rule'} ${describeRule(definition)}`,
    `${width} by ${height}${planeWords(definition)}`,
    ...(parentsOnly ? [`parents only, ${counted(generations, 'generation')}`] : periodic),
    symmetryWords(symmetry),
    ...drawingWords(definition, generations),
    ...limitWords(definition),
    ...conditionWords(definition),
  ].join(', ');
}

export function describeRule({ rule, range }: Definition): string {
  return range ? `${rule.name} to ${range.max.name} (${range.totalistic ? 'totalistic' : 'isotropic'})` : rule.name;
}

/**
 * What narrows a search within its box and symmetry: the drawing and the limits. The last generation of a search for
 * predecessors is its target, which narrows nothing, but a symmetry does.
 */
export function restrictionsOf(definition: Definition): string[] {
  const { parentsOnly, generations, symmetry } = definition;
  const mirrors = parentsOnly && symmetry !== 'C1' ? [symmetryWords(symmetry)] : [];
  const drawn = parentsOnly && generations > 1 ? generations - 1 : generations;
  const own = [...drawingWords(definition, drawn), ...limitWords(definition), ...conditionWords(definition)];
  return [...mirrors, ...own];
}

/** What lies round the field. */
function planeWords(definition: Definition): string {
  const { tiling, background, rule } = definition;
  const seams = Object.entries({ across: tiling.x, down: tiling.y }).flatMap(([way, seam]) => {
    const twists = [seam?.shift && `shift ${seam.shift}`, seam?.delay && `delay ${seam.delay}`].filter(Boolean);
    return seam ? `${way}${twists.length > 0 ? ` (${twists.join(', ')})` : ''}` : [];
  });
  const blank = restsOn(rule) ? 'on' : hasB0(rule) ? 'flashing' : 'off';
  const outside = background ? `in the background ${toRows(background).join('/')}` : blank;
  const tiled = seams.length > 0 ? ` tiled ${seams.join(' and ')}` : '';
  return planeOf(definition).hasOutside
    ? `${tiled} with every cell outside ${outside}`
    : `${tiled}${background ? ` ${outside}` : ''}`;
}

function conditionWords(definition: Definition): string[] {
  const { periods = [], ties, counts } = definition;
  const lengths = [...new Set(periods)].filter((period) => period > 0).sort((a, b) => a - b);
  const positions = (period: number): number => [...periods].filter((each) => each === period).length;
  return [
    ...lengths.map((period) => `${counted(positions(period), 'position')} of period ${period}`),
    ...(ties.length > 0 ? [counted(ties.length, 'tie')] : []),
    ...(counts.length > MOST_COUNTS_SPELLED
      ? [`bounds on ${counts.length} counts`]
      : counts.map((count) => describeBounds(definition, count))),
  ];
}

export function describeBounds(definition: Definition, count: Count): string {
  const { of, min, max } = count;
  const range =
    min === undefined ? 'at most ' : max === undefined ? 'at least ' : min === max ? 'exactly ' : `${min} to `;
  const noun = { on: 'on cell', changes: 'changing cell', fullPeriod: 'full-period cell', everOn: 'ever-on cell' }[of];
  const region = count.in ? ` in a region of ${countedPositions(definition, count).length}` : '';
  const listed = countedGenerations(definition, count);
  const when =
    of === 'on' || count.generations ? ` in generation${listed.length > 1 ? 's' : ''} ${listed.join(' and ')}` : '';
  return `${range}${counted(max ?? min!, noun)}${region}${when}`;
}

function symmetryWords(symmetry: Symmetry): string {
  return `symmetry ${symmetry}`;
}

/** Given cells are counted in the first so many generations. A frozen cell freezes its position in all of them. */
function drawingWords({ cells, width, height }: Definition, generations: number): string[] {
  const area = width * height;
  const counts = new Uint32Array(LOOSE_ON + 1);
  const frozen = new Set<number>();
  cells.forEach((kind, cell) => {
    if (kind === FROZEN) frozen.add(cell % area);
    else if (kind > ON || cell < generations * area) counts[kind]++;
  });
  return [
    counts[ON] > 0 && `${counted(counts[ON], 'cell')} drawn on`,
    counts[OFF] > 0 && `${counted(counts[OFF], 'cell')} drawn off`,
    frozen.size > 0 && counted(frozen.size, 'frozen cell'),
    counts[UNCHECKED] > 0 && counted(counts[UNCHECKED], 'unchecked cell'),
    counts[HIDDEN] > 0 && counted(counts[HIDDEN], 'hidden cell'),
    counts[LOOSE_ON] > 0 && `${counted(counts[LOOSE_ON], 'loose cell')} on`,
    counts[LOOSE_OFF] > 0 && `${counted(counts[LOOSE_OFF], 'loose cell')} off`,
  ].filter((words) => words !== false);
}

function limitWords({ limits }: Definition): string[] {
  return (Object.keys(LIMIT_WORDS) as (keyof Limits)[]).flatMap((name) =>
    limits[name] === undefined ? [] : [`${LIMIT_WORDS[name](limits[name])} in generation 0`],
  );
}
