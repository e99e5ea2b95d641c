/** The choices in the set-up dialog, and the definition that they make. */
import type { Definition } from '../../../../engine/definition';
import { marginsOf } from '../../../../engine/editing/resizing';
import { fittingSymmetries } from '../../../../engine/editing/symmetries';
import { completePartial, DEFAULT_ROOM } from '../../../../engine/setups/partial';
import { findPredecessor, gardenOfEdenTest } from '../../../../engine/setups/predecessor';
import { newStator, oscillatorOf, type Oscillator } from '../../../../engine/setups/stator';
import { guessVelocity, type Velocity } from '../../../../engine/setups/velocity';
import { InputError, isInputError } from '../../../../life/errors';
import type { Symmetry } from '../../../../life/transform';
import type { SetUpKind } from '../hand-over';
import { parsePasted, type Pasted } from '../pasted';

export interface SetUpResult {
  definition?: Definition;
  /** The symmetries that the drawing allows. */
  symmetries: Symmetry[];
  /** Why there is no definition. */
  problem?: string;
}

type Caught<Result> = { result: Result } | { problem: string };

export class SetUp {
  text = $state('');
  /** Until the user chooses, a partial keeps all its symmetry, and a stator none. */
  symmetry = $state<Symmetry>();
  statorMargins = $state(marginsOf(() => 1));
  room = $state({ ...DEFAULT_ROOM });
  ancestry = $state({ margin: 2, back: 1, eden: false });

  /** These are worked out once for each text. A derived value must not throw, so each holds its own refusal. */
  private readonly read = $derived.by(() => caught(() => parsePasted(this.text, this.current.rule)));
  private readonly identified = $derived(caught(() => oscillatorOf(this.pasted.pattern, this.pasted.rule)));
  private readonly guess = $derived(caught(() => guessVelocity(this.pasted.pattern, this.pasted.rule)));

  /** It holds only for the text that it was chosen for. */
  private chosen = $state.raw<{ velocity: Velocity; text: string }>();

  /** `current` is the search on show, whose rule and motion stand in for what the pattern does not tell. */
  constructor(
    readonly kind: SetUpKind,
    private readonly current: Definition,
  ) {}

  get oscillator(): Oscillator {
    return resultOf(this.identified);
  }

  get velocity(): Velocity {
    const { generations, motion } = this.current;
    const chosen = this.chosen?.text === this.text ? this.chosen.velocity : undefined;
    return chosen ?? resultOf(this.guess) ?? { period: generations, dx: motion.dx, dy: motion.dy };
  }

  set velocity(velocity: Velocity) {
    this.chosen = { velocity, text: this.text };
  }

  /** Whether the text is a pattern that this set-up can take, whatever the other choices. */
  get hasPattern(): boolean {
    return 'result' in (this.kind === 'stator' ? this.identified : this.read);
  }

  outcome(): SetUpResult {
    const made = caught(() => this.build());
    if ('problem' in made) return { symmetries: ['C1'], problem: made.problem };
    const symmetries = this.kind === 'predecessor' ? ['C1' as const] : fittingSymmetries(made.result);
    const usual = this.kind === 'partial' ? symmetries.at(-1)! : 'C1';
    const symmetry = symmetries.find((each) => each === this.symmetry) ?? usual;
    return { definition: { ...made.result, symmetry }, symmetries };
  }

  private get pasted(): Pasted {
    return resultOf(this.read);
  }

  private build(): Definition {
    if (this.kind === 'stator') return newStator(this.oscillator, this.statorMargins);
    const { pattern, rule } = this.pasted;
    if (this.kind === 'partial') return completePartial(pattern, rule, { ...this.velocity, ...this.room });
    const { margin, back, eden } = this.ancestry;
    return eden ? gardenOfEdenTest(pattern, rule) : findPredecessor(pattern, rule, margin, back);
  }
}

function caught<Result>(work: () => Result): Caught<Result> {
  try {
    return { result: work() };
  } catch (error) {
    if (isInputError(error)) return { problem: error.message };
    throw error;
  }
}

function resultOf<Result>(made: Caught<Result>): Result {
  if ('problem' in made) throw new InputError(made.problem);
  return made.result;
}
