import { MAX_SIDE, type Definition } from '../../../engine/definition';
import { isUndrawn } from '../../../engine/editing/drawing';
import { placePattern, type Placed, type Placement } from '../../../engine/editing/placing';
import { resizeField } from '../../../engine/editing/resizing';
import { fittingSymmetries } from '../../../engine/editing/symmetries';
import { planeOf } from '../../../engine/plane';
import type { Pasted } from '../../../formats/patterns/pasted';
import { isInputError } from '../../../life/errors';
import { transformed, type Pattern } from '../../../life/pattern';
import type { Rule } from '../../../life/rule';
import { needsSquare, swapsAxes, type Point, type Transform } from '../../../life/transform';
import { inPageWords } from './names';

/** A pasted pattern on its way to the field. Nothing is changed until it is put down, and the field may be edited meanwhile. */
export class Placing {
  gaps = $state<Placement['gaps']>('off');
  evolve = $state(false);
  /** Its images under the symmetry are drawn too. Otherwise the search loses a symmetry that the drawing then lacks. */
  mirrors: boolean;
  /** The field grows if it is too small for the pattern. */
  grows: boolean;
  /** The cell under the pointer, which carries the pattern while it is over the field. */
  carriedTo = $state.raw<Point>();
  private shape: Pattern;
  /** Where the middle of the pattern rests when the pointer is elsewhere, from the middle of the field. */
  private offset = $state.raw<Point>([0, 0]);
  private readonly room = $derived.by(() => this.roomFor(this.field()));

  /** The symmetry of an empty field may be only that of the example on show, unless the user has chosen it. */
  constructor(
    readonly pasted: Pasted,
    private readonly field: () => Definition,
    choseSymmetry: boolean,
  ) {
    this.shape = $state.raw(pasted.pattern);
    this.grows = $state(isUndrawn(field()));
    this.mirrors = $state(choseSymmetry || !isUndrawn(field()));
  }

  /** The definition to draw on. */
  get base(): Definition {
    return this.room.base;
  }

  /** Why the field cannot grow to hold the pattern. */
  get problem(): string | undefined {
    return this.room.problem;
  }

  get pattern(): Pattern {
    const { shape } = this;
    const [x, y] = this.middle;
    return { ...shape, x: x - (shape.width >> 1), y: y - (shape.height >> 1) };
  }

  get fits(): boolean {
    return this.fitsIn(this.base);
  }

  /** A pattern evolves by itself only under one rule, on the empty plane. */
  get canEvolve(): boolean {
    return !this.base.range && planeOf(this.base).isEmpty;
  }

  /** An empty field adopts the pattern's rule without asking, and a range stays. */
  get rulesClash(): boolean {
    return this.pasted.rule.name !== this.base.rule.name && !isUndrawn(this.base) && !this.base.range;
  }

  placed(generation: number, rule: Rule = this.base.range ? this.base.rule : this.pasted.rule): Placed {
    const { base, pattern, gaps, mirrors } = this;
    const placement = { pattern, generation, gaps, evolve: this.evolve && this.canEvolve };
    const { definition, lost } = placePattern({ ...base, rule, symmetry: mirrors ? base.symmetry : 'C1' }, placement);
    const keeps = mirrors || base.symmetry === 'C1' || fittingSymmetries(definition).includes(base.symmetry);
    return { definition: keeps ? { ...definition, symmetry: base.symmetry } : definition, lost };
  }

  nudge(dx: number, dy: number): void {
    const [x, y] = this.middle;
    this.offset = [x + dx - (this.base.width >> 1), y + dy - (this.base.height >> 1)];
    this.carriedTo = undefined;
  }

  turn(transform: Transform): void {
    this.shape = transformed(this.shape, transform);
  }

  private get middle(): Point {
    return this.carriedTo ?? [(this.base.width >> 1) + this.offset[0], (this.base.height >> 1) + this.offset[1]];
  }

  private fitsIn({ width, height }: Definition): boolean {
    return this.shape.width <= width && this.shape.height <= height;
  }

  private roomFor(field: Definition): { base: Definition; problem?: string } {
    if (!this.grows || this.fitsIn(field)) return { base: field };
    const side = (key: 'width' | 'height'): number => Math.max(field[key], Math.min(MAX_SIDE, this.shape[key] + 2));
    let [width, height] = [side('width'), side('height')];
    const base = this.mirrors ? field : { ...field, symmetry: 'C1' as const };
    if (needsSquare(base.symmetry) || swapsAxes(base.motion.transform)) width = height = Math.max(width, height);
    try {
      return { base: resizeField(base, width, height) };
    } catch (error) {
      if (!isInputError(error)) throw error;
      return { base: field, problem: inPageWords(error.message) };
    }
  }
}
