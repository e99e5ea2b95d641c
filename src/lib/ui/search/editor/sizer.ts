/** Changes of size, with a word on whatever they drop. */
import type { Definition, Size } from '../../../engine/definition';
import type { Side } from '../../../engine/options';
import { describeResizing, moveEdge, resizedNear } from '../../../engine/setups/living';
import { needsSquare, swapsAxes } from '../../../life/transform';
import { notices, type Notice } from '../../notices.svelte';
import type { Editor } from './editor.svelte';
import { inPageWords, withPageWords } from './names';

export class Sizer {
  /** Changes in a row all start from the drawing before the first, so the sizes on the way leave no trace. */
  private run: { first: Definition; latest: Definition } | undefined;
  private notice: Notice | undefined;

  constructor(private readonly editor: Editor) {}

  resize(key: keyof Size, length: number): void {
    const { definition } = this.editor;
    if (length === definition[key]) return;
    const { width, height, generations, symmetry, parentsOnly, motion } = definition;
    const staysSquare =
      key !== 'generations' && (needsSquare(symmetry) || (!parentsOnly && swapsAxes(motion.transform)));
    const sizeAt = (each: number): Size => ({
      ...{ width, height, generations, [key]: each },
      ...(staysSquare && { width: each, height: each }),
    });
    const first = this.run?.latest === definition ? this.run.first : definition;
    const step = Math.sign(length - definition[key]);
    const { definition: latest, refusal } = withPageWords(() => resizedNear(first, sizeAt, length, step));
    this.editor.edit(latest);
    this.run = { first, latest };
    this.tell(refusal && `${inPageWords(refusal)}; it is now ${latest[key]}`, describeResizing(definition, latest));
  }

  moveEdge(side: Side, lines: number): void {
    const { definition } = this.editor;
    const moved = withPageWords(() => moveEdge(definition, side, lines));
    this.editor.select(undefined);
    this.editor.edit(moved);
    this.tell(describeResizing(definition, moved));
  }

  private tell(...remarks: (string | undefined)[]): void {
    if (this.notice) notices.dismiss(this.notice);
    const text = remarks.filter(Boolean).join('; ');
    this.notice = text === '' ? undefined : notices.remark(text);
  }
}
