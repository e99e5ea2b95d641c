/** The set-ups as the page and the command line offer them: what each asks, what it assumes, and what it makes. */
import { InputError } from '../../life/errors';
import { boundingBox, crop, OFF, onlyOn, population, UNKNOWN, type Pattern } from '../../life/pattern';
import type { Rule } from '../../life/rule';
import type { Symmetry } from '../../life/transform';
import { counted } from '../../life/wording';
import type { Definition } from '../definition';
import { marginsOf, type Margins } from '../editing/sides';
import { fittingSymmetries } from '../editing/symmetries';
import { USUAL_SPARSENESS, withSparseness, type Sparseness } from '../editing/windows';
import type { Aim } from '../goal';
import { checkDefinition } from '../validity';
import { findCatalyst, usualCatalysis, type Catalysis } from './catalyst';
import type { SetUpKind } from './kinds';
import { completePartial, DEFAULT_ROOM, type Room } from './partial';
import { findPredecessor, gardenOfEdenTest, isGardenOfEdenTest } from './predecessor';
import { findSparker, USUAL_SPARKING, type Sparking } from './sparker';
import { newStator, oscillatorOf } from './stator';
import { guessVelocity, type Velocity } from './velocity';

export interface Ancestry extends Sparseness {
  margin: number;
  /** How many to go back. */
  generations: number;
  eden: boolean;
  /** The bound on every window holds. */
  sparse: boolean;
}

export interface ChoicesOf {
  stator: Margins;
  parent: Ancestry;
  /** It has no period if none could be guessed. */
  complete: Room & Omit<Velocity, 'period'> & { period: number | undefined };
  catalyst: Catalysis;
  sparker: Sparking;
}

/** A set-up that has its pattern. */
export interface Offer<Choices> {
  usual: Choices;
  /** What it has made of the pattern. */
  remark?: string;
  draw(choices: Choices): Definition;
}

interface SetUp<Choices> {
  aim: Aim;
  /** Unless the user chooses, the search has all the symmetry of its drawing. It is otherwise much too slow. */
  isSymmetric?: boolean;
  /** Refuses a pattern of the wrong kind. */
  offer(pattern: Pattern, rule: Rule): Offer<Choices>;
}

const FIRST: Aim = { goal: 'list', batch: 1 };

export const SET_UPS: { [Kind in SetUpKind]: SetUp<ChoicesOf[Kind]> } = {
  stator: {
    aim: { goal: 'minimise' },
    offer(pattern, rule) {
      const oscillator = oscillatorOf(pattern, rule);
      const { period, first, rotor } = oscillator;
      const remark = `period ${period}, ${counted(population(first), 'cell')}, with a rotor of ${population(rotor)}`;
      return { usual: marginsOf(() => 1), remark, draw: (margins) => newStator(oscillator, margins) };
    },
  },
  parent: {
    aim: FIRST,
    offer: (pattern, rule) => ({
      usual: { margin: 2, generations: 1, eden: false, sparse: false, ...USUAL_SPARSENESS },
      draw({ margin, generations, eden, sparse, window, most }) {
        if (eden) return gardenOfEdenTest(pattern, rule);
        return withSparseness(
          findPredecessor(pattern, rule, margin, generations),
          sparse ? { window, most } : undefined,
        );
      },
    }),
  },
  complete: {
    aim: FIRST,
    isSymmetric: true,
    offer: (pattern, rule) => ({
      usual: { period: undefined, dx: 0, dy: 0, ...guessVelocity(pattern, rule), ...DEFAULT_ROOM },
      draw({ period, ...choices }) {
        if (!period)
          throw new InputError('the period and the motion could not be guessed from this pattern; give them');
        return completePartial(pattern, rule, { period, ...choices });
      },
    }),
  },
  catalyst: {
    aim: FIRST,
    offer: (pattern, rule) => ({
      usual: usualCatalysis(pattern, rule),
      draw: (choices) => findCatalyst(pattern, rule, choices),
    }),
  },
  sparker: {
    aim: FIRST,
    isSymmetric: true,
    offer: (pattern, rule) => ({ usual: USUAL_SPARKING, draw: (choices) => findSparker(pattern, rule, choices) }),
  },
};

/** Places are counted from the top left of the pattern. */
export function offerOf<Kind extends SetUpKind>(kind: Kind, pattern: Pattern, rule: Rule): Offer<ChoicesOf[Kind]> {
  return SET_UPS[kind].offer({ ...pattern, x: 0, y: 0 }, rule);
}

/** The symmetries that a set-up's drawing allows, and the drawing with the wanted one, if that is among them. */
export function withSymmetry(
  kind: SetUpKind,
  drawn: Definition,
  wanted: Symmetry | undefined,
): { definition: Definition; symmetries: Symmetry[] } {
  const symmetries = isGardenOfEdenTest(drawn) ? ['C1' as const] : fittingSymmetries(drawn);
  const symmetry =
    symmetries.find((each) => each === wanted) ?? (SET_UPS[kind].isSymmetric ? symmetries.at(-1)! : 'C1');
  const definition = { ...drawn, symmetry };
  checkDefinition(definition);
  return { definition, symmetries };
}

/**
 * The pattern that someone means by a field as it is shown. The blank cells round a drawing are no part of it. Those
 * among its cells are off, except in a partial, where they may be what is left to find.
 */
export function subjectOf(kind: SetUpKind, shown: Pattern, isResult: boolean): Pattern {
  if (kind !== 'complete' || !shown.cells.includes(OFF)) return onlyOn(shown);
  const decided = { ...shown, cells: shown.cells.map((state) => Number(state !== UNKNOWN)) };
  return isResult ? shown : crop(shown, boundingBox(decided));
}
