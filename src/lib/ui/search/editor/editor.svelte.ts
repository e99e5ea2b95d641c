/** The state of the editor round one search: what is selected and shown, and the way by which every edit is made. */
import { generationOf } from '../../../engine/results/check';
import type { Contradiction } from '../../../engine/problem/contradiction';
import { inField, type CellPlace, type Definition } from '../../../engine/definition';
import { checkDefinition } from '../../../engine/validity';
import { wrap } from '../../../engine/editing/blocks';
import { boxBetween, fieldBox, type Scope } from '../../../engine/editing/scope';
import type { Room } from '../../../engine/setups/partial';
import type { Velocity } from '../../../engine/setups/velocity';
import { InputError } from '../../../life/errors';
import { crop, sameCells, UNKNOWN, type Box, type Pattern } from '../../../life/pattern';
import type { Rule } from '../../../life/rule';
import type { Point } from '../../../life/transform';
import { counted } from '../../../life/wording';
import { History } from '../../history.svelte';
import { notices } from '../../notices.svelte';
import { wantedSetUps, type SetUpKind } from './hand-over';
import type { EditorHost } from './host';
import { Placing } from './placing.svelte';
import { Preparer } from './preparer.svelte';

export type EditorDialog =
  { name: 'keys' | 'band' | 'paste' | 'rule' } | { name: 'set-up'; kind: SetUpKind; text: string };
export type Setting = 'size' | 'period' | 'symmetry' | 'translation';

export class Editor {
  readonly preparer = new Preparer();

  sideBySide = $state(false);
  markers = $state(true);
  /** The kind of cell that dragging draws. Without one, dragging selects. */
  brush = $state<number>();
  /** The cell under the pointer, or the one that the keys have moved to. */
  cursor = $state.raw<CellPlace>();
  /** While a selection is being made by keys, its first corner. */
  corner = $state.raw<Point>();
  /** A stroke of the brush so far. It becomes one edit when it ends. */
  stroke = $state.raw<Definition>();
  placing = $state.raw<Placing>();
  dialog = $state.raw<EditorDialog>();
  /** The last partial that was set up, so that it can be tried again with more room. */
  lastPartial: { text: string; velocity: Velocity; room: Room } | undefined;
  /** The panel that holds these settings says here how to reach them. */
  showSetting: (setting: Setting) => void = () => {};

  private readonly history = new History<Definition>();
  /** The drawing that the history leads to. Any other belongs to a search opened since, for which it does not count. */
  private edited = $state.raw<Uint8Array>();
  private chosenGeneration = $state(0);
  private selected = $state.raw<Box>();

  constructor(readonly host: EditorHost) {}

  get definition(): Definition {
    return this.host.definition;
  }

  get generation(): number {
    return Math.min(this.chosenGeneration, this.definition.generations - 1);
  }

  /** Wraps round at both ends. */
  set generation(generation: number) {
    this.chosenGeneration = wrap(generation, this.definition.generations);
    if (this.cursor) this.cursor = { ...this.cursor, generation: this.chosenGeneration };
  }

  /** Side by side, the keys act on the generation that is pointed at. */
  get actingGeneration(): number {
    return (this.selection ? undefined : this.pointed?.generation) ?? this.generation;
  }

  get pointed(): CellPlace | undefined {
    const { cursor, definition } = this;
    return cursor && inField(definition, cursor.x, cursor.y) && cursor.generation < definition.generations
      ? cursor
      : undefined;
  }

  get selection(): Box | undefined {
    const box = this.selected;
    return box && inField(this.definition, box.x + box.width - 1, box.y + box.height - 1) ? box : undefined;
  }

  select(box: Box | undefined): void {
    this.selected = box;
    this.corner = undefined;
  }

  /** What the search or Prepare has decided, for every cell. */
  get states(): Uint8Array | undefined {
    const { host, definition } = this;
    const states = (host.started ? host.shown : undefined) ?? this.preparer.shownFor(definition)?.states;
    return states?.length === definition.cells.length ? states : undefined;
  }

  get contradiction(): Contradiction | undefined {
    return this.preparer.resultFor(this.definition)?.contradiction;
  }

  /** The selection, or else the cell pointed at. */
  cellScope(all: boolean): Scope {
    const box = this.selection ?? (this.pointed && { x: this.pointed.x, y: this.pointed.y, width: 1, height: 1 });
    if (!box) throw new InputError('point at a cell or select some first');
    return { box, generation: all ? 'all' : this.actingGeneration };
  }

  /** The selection, or else the whole field. */
  blockScope(all: boolean): Scope {
    return { box: this.selection ?? fieldBox(this.definition), generation: all ? 'all' : this.actingGeneration };
  }

  /** The selection or the field as it is shown. What is neither on nor off is unknown. */
  shownPattern(): Pattern {
    const plane = generationOf(this.definition, this.states ?? this.definition.cells, this.actingGeneration);
    return crop({ ...plane, cells: plane.cells.map((kind) => Math.min(kind, UNKNOWN)) }, this.blockScope(false).box);
  }

  moveCursor(dx: number, dy: number): void {
    const { width, height } = this.definition;
    const from = this.pointed;
    const [x, y] = from ? [from.x + dx, from.y + dy] : [width >> 1, height >> 1];
    if (!inField(this.definition, x, y)) return;
    this.cursor = { x, y, generation: from?.generation ?? this.generation };
    if (this.corner) this.selected = boxBetween(this.corner, [x, y]);
  }

  /** Begins a selection that follows the cursor, or ends it. */
  markCorner(): void {
    const corner = this.corner;
    if (!this.pointed) this.moveCursor(0, 0);
    this.corner = corner ? undefined : [this.cursor!.x, this.cursor!.y];
    this.moveCursor(0, 0);
  }

  /** Makes a change that can be undone. */
  edit(changed: Definition): void {
    checkDefinition(changed);
    if (isSame(changed, this.definition)) return;
    this.record(this.definition);
    this.replace(changed);
  }

  async create(...given: Parameters<EditorHost['create']>): Promise<void> {
    const before = this.definition;
    await this.host.create(...given);
    this.record(before);
    this.edited = this.definition.cells;
    this.select(undefined);
  }

  canTravel(direction: 'undo' | 'redo'): boolean {
    return (
      this.edited === this.definition.cells && (direction === 'undo' ? this.history.canUndo : this.history.canRedo)
    );
  }

  /** Options are not edits, so they stay as they are. */
  travel(direction: 'undo' | 'redo'): void {
    this.replace({ ...this.history[direction](this.definition), options: this.definition.options });
  }

  async prepare(): Promise<void> {
    await this.preparer.prepare(this.definition);
    if (this.contradiction) this.generation = this.contradiction.generation;
  }

  /** Takes a file that holds a pattern, to place it or to set a search up from it. */
  async receivePattern(file: File): Promise<void> {
    const { parsePasted, readPatternText } = await import('./pasted');
    const text = await readPatternText(file);
    const kind = wantedSetUps.get(file) ?? (this.dialog?.name === 'set-up' ? this.dialog.kind : undefined);
    if (kind) return this.openSetUp(kind, text);
    const pasted = parsePasted(text, this.definition.rule);
    pasted.notices.forEach((notice) => notices.remark(notice));
    this.placing = new Placing(pasted, this.definition);
  }

  openSetUp(kind: SetUpKind, text = this.placing?.pasted.text ?? ''): void {
    this.placing = undefined;
    this.dialog = { name: 'set-up', kind, text };
  }

  /** Puts the pasted pattern down. If its rule clashes with the field's, asks first; `rule` is the answer. */
  place(rule?: Rule): void {
    const placing = this.placing!;
    placing.nudge(0, 0);
    this.dialog = placing.rulesClash && !rule ? { name: 'rule' } : undefined;
    if (this.dialog) return;
    const { definition, lost } = placing.placed(this.generation, rule);
    if (definition.rule.name !== this.definition.rule.name) notices.remark(`the rule is now ${definition.rule.name}`);
    if (lost > 0) notices.remark(`${counted(lost, 'on cell')} fell outside the field`);
    this.placing = undefined;
    this.edit(definition);
  }

  private record(before: Definition): void {
    if (this.edited !== before.cells) this.history.clear();
    this.history.record(before);
  }

  private replace(definition: Definition): void {
    this.edited = definition.cells;
    this.corner = undefined;
    this.host.setDefinition(definition);
  }
}

function isSame(a: Definition, b: Definition): boolean {
  const keys = Object.keys(a) as (keyof Definition)[];
  return keys.every((key) => key === 'cells' || a[key] === b[key]) && sameCells(a.cells, b.cells);
}
