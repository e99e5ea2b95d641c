/** What a search covers, in words. A claim about a search is true only together with all of this. */
import { counted } from '../../life/wording';
import type { Symmetry, Transform } from '../../life/transform';
import { BLANK, FROZEN, OFF, ON, UNCHECKED, type Definition, type Limits } from '../definition';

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
  const { rule, width, height, generations, motion, parentsOnly, symmetry, subperiods } = definition;
  const periodic = [
    `period ${generations}`,
    `shift (${motion.dx}, ${motion.dy})`,
    ...(motion.transform === 'Id' ? [] : [`after ${TRANSFORM_WORDS[motion.transform]}`]),
    `shorter periods ${subperiods ? 'included' : 'excluded'}`,
  ];
  return [
    `Rule ${rule.name}`,
    `${width} by ${height} with every cell outside off`,
    ...(parentsOnly ? [`parents only, ${counted(generations, 'generation')}`] : periodic),
    symmetryWords(symmetry),
    ...drawingWords(definition, generations),
    ...limitWords(definition),
  ].join(', ');
}

/**
 * What narrows a search within its box and symmetry: the drawing and the limits. The last generation of a search for
 * predecessors is its target, which narrows nothing, but a symmetry does.
 */
export function restrictionsOf(definition: Definition): string[] {
  const { parentsOnly, generations, symmetry } = definition;
  const mirrors = parentsOnly && symmetry !== 'C1' ? [symmetryWords(symmetry)] : [];
  const drawn = parentsOnly && generations > 1 ? generations - 1 : generations;
  return [...mirrors, ...drawingWords(definition, drawn), ...limitWords(definition)];
}

function symmetryWords(symmetry: Symmetry): string {
  return `symmetry ${symmetry}`;
}

/** Given cells are counted in the first so many generations. A frozen cell freezes its position in all of them. */
function drawingWords({ cells, width, height }: Definition, generations: number): string[] {
  const area = width * height;
  const counts = { [OFF]: 0, [ON]: 0, [BLANK]: 0, [UNCHECKED]: 0 };
  const frozen = new Set<number>();
  cells.forEach((kind, cell) => {
    if (kind === FROZEN) frozen.add(cell % area);
    else if (kind > ON || cell < generations * area) counts[kind as keyof typeof counts]++;
  });
  return [
    counts[ON] > 0 && `${counted(counts[ON], 'cell')} drawn on`,
    counts[OFF] > 0 && `${counted(counts[OFF], 'cell')} drawn off`,
    frozen.size > 0 && counted(frozen.size, 'frozen cell'),
    counts[UNCHECKED] > 0 && counted(counts[UNCHECKED], 'unchecked cell'),
  ].filter((words) => words !== false);
}

function limitWords({ limits }: Definition): string[] {
  return (Object.keys(LIMIT_WORDS) as (keyof Limits)[]).flatMap((name) =>
    limits[name] === undefined ? [] : [`${LIMIT_WORDS[name](limits[name])} in generation 0`],
  );
}
