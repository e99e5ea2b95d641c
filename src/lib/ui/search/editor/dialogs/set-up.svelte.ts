/** The choices in the set-up dialog, and the definition that they make. */
import type { Definition } from '../../../../engine/definition';
import type { SetUpKind } from '../../../../engine/setups/kinds';
import { offerOf, withSymmetry, type ChoicesOf } from '../../../../engine/setups/set-ups';
import { parsePasted } from '../../../../formats/patterns/pasted';
import type { Rule } from '../../../../life/rule';
import type { Symmetry } from '../../../../life/transform';
import { caught, resultOf } from './caught';

export interface SetUpResult {
  definition?: Definition;
  /** The symmetries that the drawing allows. */
  symmetries: Symmetry[];
  /** Why there is no definition. */
  problem?: string;
}

export class SetUp<Kind extends SetUpKind = SetUpKind> {
  text = $state('');
  symmetry = $state<Symmetry>();

  private readonly offer = $derived.by(() =>
    caught(() => {
      const { pattern, rule } = parsePasted(this.text, this.rule);
      return offerOf(this.kind, pattern, rule);
    }),
  );
  /** What was worked out from a pattern holds only for that text, and so does what the user made of it. */
  private made = $state.raw<{ text: string; chosen: object }>({ text: '', chosen: {} });

  /** `rule` stands in if the pattern names none. */
  constructor(
    readonly kind: Kind,
    private readonly rule: Rule,
  ) {}

  /** Whether the text is a pattern that this set-up can take, whatever the other choices. */
  get hasPattern(): boolean {
    return 'result' in this.offer;
  }

  get remark(): string | undefined {
    return resultOf(this.offer).remark;
  }

  /** Only what the user has changed. */
  get chosen(): object {
    const followsPattern = this.kind === 'complete' || this.kind === 'catalyst';
    return followsPattern && this.made.text !== this.text ? {} : this.made.chosen;
  }

  get choices(): ChoicesOf[Kind] {
    return { ...resultOf(this.offer).usual, ...this.chosen };
  }

  choose(changes: object): void {
    this.made = { text: this.text, chosen: { ...this.chosen, ...changes } };
  }

  outcome(): SetUpResult {
    const made = caught(() => withSymmetry(this.kind, resultOf(this.offer).draw(this.choices), this.symmetry));
    return 'result' in made ? made.result : { symmetries: [], problem: made.problem };
  }
}
