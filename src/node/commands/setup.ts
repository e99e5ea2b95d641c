import { MAX_GENERATIONS, MAX_SIDE } from '../../lib/engine/definition';
import { marginsOf } from '../../lib/engine/editing/sides';
import { MAX_WINDOW } from '../../lib/engine/editing/windows';
import type { SetUpKind } from '../../lib/engine/setups/kinds';
import { offerOf, SET_UPS, withSymmetry, type ChoicesOf } from '../../lib/engine/setups/set-ups';
import { parsePasted, readPatternText } from '../../lib/formats/patterns/pasted';
import { makeDefinition } from '../../lib/formats/search/definition';
import { refusal } from '../../lib/life/errors';
import type { Box } from '../../lib/life/pattern';
import { LIFE } from '../../lib/life/rule';
import { SYMMETRIES, type Symmetry } from '../../lib/life/transform';
import { excerpt } from '../../lib/life/wording';
import type { Command } from '../command';
import { readInput } from '../files/input';
import { oneOf, SWITCH, wholeNumber, type Flag, type Kind } from '../flags';

type Numbers = 'margin' | 'left' | 'right' | 'top' | 'bottom' | 'generations' | 'window' | 'windowCells';
type MoreNumbers = 'period' | 'dx' | 'dy' | 'length' | 'redo' | 'depth' | 'clearance' | 'cells';
type SetUpOptions = Partial<
  Record<Numbers | MoreNumbers, number> &
    Record<'eden' | 'sparse' | 'eat' | 'pass', boolean> & { region: Box; symmetry: Symmetry }
>;

/** The flags that each set-up takes besides `--symmetry`, and the choices that they make. */
const CHOICES: {
  [Each in SetUpKind]: { flags: (keyof SetUpOptions)[]; from?(options: SetUpOptions): Partial<ChoicesOf[Each]> };
} = {
  stator: {
    flags: ['margin', 'left', 'right', 'top', 'bottom'],
    from: (options) => marginsOf((side) => (options[side] ?? options.margin)!),
  },
  parent: {
    flags: ['margin', 'generations', 'eden', 'sparse', 'window', 'windowCells'],
    from: ({ sparse, window, windowCells }) => ({
      sparse: sparse || (window ?? windowCells) !== undefined,
      most: windowCells,
    }),
  },
  complete: { flags: ['period', 'dx', 'dy', 'length', 'redo', 'margin'] },
  catalyst: {
    flags: ['region', 'generations', 'cells', 'eat', 'pass'],
    from: ({ region, eat, pass }) => ({ ...region, eats: pass ? false : eat }),
  },
  sparker: { flags: ['period', 'margin', 'depth', 'clearance'] },
};
const KINDS = Object.keys(CHOICES) as SetUpKind[];

const REGION: Kind<Box> = {
  rule: 'X,Y,WIDTH,HEIGHT, such as 3,-2,7,7',
  accepts: (value): value is Box => typeof value === 'object',
  parse(text) {
    const [x, y, width, height] = text.split(',').map(Number);
    return /^(-?\d{1,9},){2}[1-9]\d{0,8},[1-9]\d{0,8}$/.test(text.replaceAll(' ', '')) ? { x, y, width, height } : text;
  },
};

function number(least: number, most: number, about: string): Flag<number> {
  const parse = (text: string): unknown => (/^-?\d+$/.test(text) ? Number(text) : text);
  return { value: 'N', kind: { ...wholeNumber(least, most), parse }, about };
}

const edge = (side: string): Flag<number> =>
  number(-MAX_SIDE, MAX_SIDE, `stator: the room at the ${side}; less than 0 cuts into the stator`);

export const command: Command<[string, string], SetUpOptions, never> = {
  about: 'print the search that a set-up makes of a pattern',
  argument: [
    { name: '<KIND>', about: KINDS.join(', ') },
    { name: '<FILE>', about: 'a pattern, or - for standard input' },
  ],
  flags: {
    symmetry: { value: 'S', kind: oneOf(SYMMETRIES), about: 'a symmetry that the drawing has' },
    margin: number(0, MAX_SIDE, 'the room round the pattern; for a sparker, on each side of the spark'),
    left: edge('left'),
    right: edge('right'),
    top: edge('top'),
    bottom: edge('bottom'),
    generations: number(1, MAX_GENERATIONS - 1, 'parent: how far to go back; catalyst: when it is back'),
    eden: { kind: SWITCH, about: 'parent: test for a Garden of Eden' },
    sparse: { kind: SWITCH, about: 'parent: bound the on cells in every small window' },
    window: number(2, MAX_WINDOW, 'parent: the side of a window'),
    windowCells: number(1, MAX_WINDOW ** 2, 'parent: the most on cells in a window'),
    period: number(1, MAX_GENERATIONS, 'complete, sparker: the period'),
    dx: number(-MAX_GENERATIONS, MAX_GENERATIONS, 'complete: the move to the right in a period'),
    dy: number(-MAX_GENERATIONS, MAX_GENERATIONS, 'complete: the move down in a period'),
    length: number(0, MAX_SIDE, 'complete: the lines to add'),
    redo: number(0, MAX_SIDE, 'complete: the last lines to search again'),
    region: { value: 'X,Y,W,H', kind: REGION, about: "catalyst: where it may lie, from the pattern's top left" },
    cells: number(1, MAX_SIDE, 'catalyst: the most cells that it has'),
    eat: { kind: SWITCH, group: 'end', about: 'catalyst: nothing is left of the reaction' },
    pass: { kind: SWITCH, group: 'end', about: 'catalyst: the reaction may go on outside the region' },
    depth: number(1, MAX_SIDE, 'sparker: the rows below the spark'),
    clearance: number(1, MAX_SIDE, 'sparker: the off cells between the spark and the body'),
  },
  async run([name, path], options, { print, tell, spell }) {
    const kind = KINDS.find((each) => each === name);
    if (!kind) throw refusal('invalid-option', `unknown set-up ${excerpt(name)}; the set-ups are ${KINDS.join(', ')}`);
    checkFlags(kind, options, spell);
    const definition = await readInput(path, async (file) => {
      const { pattern, rule, notices } = parsePasted(await readPatternText(file), LIFE);
      notices.forEach((notice) => tell(notice));
      const { usual, draw } = offerOf(kind, pattern, rule);
      const given = Object.entries({ ...options, ...CHOICES[kind].from?.(options) });
      const chosen = Object.fromEntries(given.filter(([key, value]) => key in usual && value !== undefined));
      const { definition, symmetries } = withSymmetry(kind, draw({ ...usual, ...chosen }), options.symmetry);
      if (definition.symmetry === (options.symmetry ?? definition.symmetry)) return definition;
      throw refusal('invalid-option', `the drawing allows only these symmetries: ${symmetries.join(' ')}`);
    });
    await print({ text: () => [makeDefinition(definition, SET_UPS[kind].aim)] });
  },
};

function checkFlags(kind: SetUpKind, options: SetUpOptions, spell: (option: string) => string): void {
  const [subject, flags] =
    options.eden && kind === 'parent' ? [spell('eden'), ['eden']] : [`setup ${kind}`, CHOICES[kind].flags];
  const stray = Object.keys(options).find((flag) => ![...flags, 'symmetry'].includes(flag));
  if (stray) throw refusal('invalid-option', `${spell(stray)} cannot be used with ${subject}`);
}
