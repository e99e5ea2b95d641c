/** The state of the editor round one search: what is selected and shown, and the way by which every edit is made. */
import { generationOf } from '../../../engine/results/check';
import type { Contradiction } from '../../../engine/problem/contradiction';
import { givenState, inField, type CellPlace, type Definition, type Size } from '../../../engine/definition';
import { checkDefinition } from '../../../engine/validity';
import { boxBetween, fieldBox, type Scope } from '../../../engine/editing/scope';
import type { Aim } from '../../../engine/goal';
import type { Side } from '../../../engine/options';
import { modulo } from '../../../life/bits';
import { setUpOf } from '../../../engine/setups/kinds';
import { InputError } from '../../../life/errors';
import { crop, sameCells, type Box, type Pattern } from '../../../life/pattern';
import type { Rule } from '../../../life/rule';
import type { Point } from '../../../life/transform';
import { counted } from '../../../life/wording';
import { History } from '../../history.svelte';
import { notices } from '../../notices.svelte';
import type { Brush } from './brushes';
import { wantedSetUps, type SetUpKind } from './hand-over';
import type { EditorHost } from './host';
import { withPageWords } from './names';
import type { Placing } from './placing.svelte';
import { Preparer } from './preparer.svelte';
import { Sizer } from './sizer';

/** A state to go back to. A set-up begins another search, and undoing it brings back the name and the aim too. */
interface Step {
  definition: Definition;
  name: string;
  aim: Aim;
  /** Stands for the search, through all its edits and copies. */
  search: symbol;
}

export type EditorDialog =
  { name: 'keys' | 'band' | 'paste' | 'rule' | 'tie' } | { name: 'set-up'; kind: SetUpKind; text: string };
export type Setting = 'size' | 'period' | 'symmetry' | 'translation';

export class Editor {
  readonly preparer = new Preparer();

  sideBySide = $state(false);
  markers = $state(true);
  /** Without one, dragging selects. */
  brush = $state.raw<Brush>();
  /** The brushes for loose cells, periods and ties are on show. */
  moreBrushes = $state(false);
  /** The number of the count that is pointed at in its list. */
  markedCount = $state<number>();
  /** The cell under the pointer, or the one that the keys have moved to. */
  cursor = $state.raw<CellPlace>();
  /** While a selection is being made by keys, its first corner. */
  corner = $state.raw<Point>();
  /** A stroke of the brush so far. It becomes one edit when it ends. */
  stroke = $state.raw<Definition>();
  placing = $state.raw<Placing>();
  dialog = $state.raw<EditorDialog>();
  /** The last set-up of each kind, so that it can be tried again with other choices. */
  readonly lastSetUps: Partial<Record<SetUpKind, { text: string; chosen: object }>> = {};
  /** The panel that holds these settings says here how to reach them. */
  showSetting: (setting: Setting) => void = () => {};
  /** The canvas says here how to bring a cell into view. */
  showCell: (place: CellPlace) => void = () => {};

  private readonly history = new History<Step>();
  private search = Symbol();
  /** The drawing that the history leads to. Any other belongs to a search opened since, for which it does not count. */
  private edited = $state.raw<Uint8Array>();
  /** The drawing that the view was last fitted to. */
  private followed: Uint8Array | undefined;
  private choseSymmetry = false;
  private readonly sizer = new Sizer(this);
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
    this.chosenGeneration = modulo(generation, this.definition.generations);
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
    return crop({ ...plane, cells: plane.cells.map(givenState) }, this.blockScope(false).box);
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
    withPageWords(() => checkDefinition(changed));
    if (isSame(changed, this.definition)) return;
    this.choseSymmetry ||= changed.symmetry !== this.definition.symmetry;
    this.record(this.step);
    this.replace({ definition: changed });
  }

  /** It takes effect at once, so that a size typed just before a reload is kept. */
  resize(key: keyof Size, length: number): void {
    this.sizer.resize(key, length);
  }

  /** Adds lines on one side, or removes them if `lines` is negative. */
  moveEdge(side: Side, lines: number): void {
    this.sizer.moveEdge(side, lines);
  }

  async create(definition: Definition, name: string, aim: Aim): Promise<void> {
    const before = this.step;
    await this.host.create(definition, name, aim);
    this.record(before);
    this.edited = this.definition.cells;
    this.begin(Symbol());
  }

  /** Call this whenever the definition has changed. Nothing of the view carries over into another search. */
  follow(): void {
    const { cells } = this.definition;
    if (cells !== this.edited && cells !== this.followed) this.begin(Symbol());
    this.followed = cells;
  }

  canTravel(direction: 'undo' | 'redo'): boolean {
    return (
      this.edited === this.definition.cells && (direction === 'undo' ? this.history.canUndo : this.history.canRedo)
    );
  }

  /** Within one search the name, the aim and the options are not edits, so they stay as they are. */
  travel(direction: 'undo' | 'redo'): void {
    const { search, definition, name, aim } = this.history[direction](this.step);
    if (search === this.search)
      return this.replace({ definition: { ...definition, options: this.definition.options } });
    this.replace({ definition, name, aim });
    this.begin(search);
  }

  async prepare(): Promise<void> {
    await this.preparer.prepare(this.definition);
    if (this.contradiction) this.showContradiction();
  }

  showContradiction(): void {
    this.generation = this.contradiction!.generation;
    this.showCell(this.contradiction!);
  }

  /** Takes a file that holds a pattern, to place it or to set a search up from it. */
  async receivePattern(file: File): Promise<void> {
    const [{ parsePasted, readPatternText }, { Placing }] = await Promise.all([
      import('../../../formats/patterns/pasted'),
      import('./placing.svelte'),
    ]);
    const text = await readPatternText(file);
    const kind = wantedSetUps.get(file) ?? (this.dialog?.name === 'set-up' ? this.dialog.kind : undefined);
    if (kind) return this.openSetUp(kind, text);
    const pasted = parsePasted(text, this.definition.rule);
    pasted.notices.forEach((notice) => notices.remark(notice));
    this.placing = new Placing(pasted, () => this.definition, this.choseSymmetry);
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
    if (definition.symmetry !== this.definition.symmetry) notices.remark('the search now has no symmetry');
    if (lost > 0) notices.remark(`${counted(lost, 'on cell')} fell outside the field`);
    this.edit(definition);
    this.placing = undefined;
  }

  private get step(): Step {
    return { definition: this.definition, name: this.host.name, aim: this.host.aim, search: this.search };
  }

  /** A search for a parent opens on its target. */
  private begin(search: symbol): void {
    const { definition, host } = this;
    this.search = search;
    this.choseSymmetry = false;
    this.cursor = this.placing = this.markedCount = undefined;
    if (this.brush && !('kind' in this.brush)) this.brush = undefined;
    this.select(undefined);
    this.chosenGeneration = !host.started && setUpOf(definition) === 'parent' ? Infinity : 0;
  }

  private record(before: Step): void {
    if (this.edited !== before.definition.cells) this.history.clear();
    this.history.record(before);
  }

  private replace(changes: Parameters<EditorHost['change']>[0]): void {
    this.edited = changes.definition.cells;
    this.corner = undefined;
    this.host.change(changes);
  }
}

function isSame(a: Definition, b: Definition): boolean {
  const keys = Object.keys({ ...a, ...b }) as (keyof Definition)[];
  return keys.every((key) => key === 'cells' || a[key] === b[key]) && sameCells(a.cells, b.cells);
}
