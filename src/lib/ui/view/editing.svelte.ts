/** The viewer's tools: drawing, selecting and pasting, by pointer and by keys. */
import type { Shading } from '../../hashlife/shading';
import type { Area } from '../../hashlife/tree';
import type { Cell } from '../../jobs/viewer';
import type { Transform } from '../../life/transform';
import type { GridPointer } from '../grid/gestures';
import { arrowKeys, runKey } from '../keys';
import { attempt, notices } from '../notices.svelte';
import { copyText } from '../page/output';
import type { ViewSession } from './session.svelte';

export type Tool = 'pan' | 'draw' | 'select';

const RIGHT_BUTTON = 2;
/** Below this many pixels a cell, one cannot see what one draws. */
const LEAST_DRAWING_SCALE = 1;
const LEAST_KEY_STEP_PIXELS = 4;

export class Editing {
  tool = $state<Tool>('pan');
  /** The cell under the pointer, or the one that the arrow keys have reached. */
  cursor = $state.raw<Cell>();
  /** A picture of what is being pasted. It follows the cursor until it is put down. */
  clip = $state.raw<Shading>();
  /** The rule that it came in, if that is not the rule here. */
  clipRule = $state<string>();
  private selected = $state.raw<Area>();
  /** Where the selection or the last piece of a stroke began. */
  private anchor?: Cell;
  private pasted = { text: '', turns: [] as Transform[] };

  constructor(private readonly session: ViewSession) {}

  get selection(): Area | undefined {
    return this.selected;
  }

  set selection(area: Area | undefined) {
    if (area !== this.selected) this.session.identifier.forget();
    this.selected = area;
  }

  /** What is being pasted, as it came. */
  get clipFile(): Blob {
    return new Blob([this.pasted.text]);
  }

  /** The place of the clip, which is held by its middle. */
  get clipArea(): Area | undefined {
    if (!this.clip) return undefined;
    const { width, height } = this.clip.area;
    const { x, y } = this.cursor ?? this.session.viewport.origin;
    return { x: x - width / 2n, y: y - height / 2n, width, height };
  }

  choose(tool: Tool): void {
    this.tool = tool;
    this.clip = undefined;
  }

  cancel(): void {
    if (this.clip) this.clip = undefined;
    else this.selection = undefined;
  }

  selectAll(): void {
    const extent = this.session.figures?.extent;
    this.choose('select');
    this.selection = extent?.width ? extent : undefined;
  }

  async copy(): Promise<void> {
    await copyText(this.session.worker.text(this.selection), this.selection ? 'Selection' : 'Pattern');
  }

  async cut(): Promise<void> {
    if (this.selection && (await copyText(this.session.worker.text(this.selection), 'Selection')))
      await this.clear('outside');
  }

  async clear(keep: 'inside' | 'outside'): Promise<void> {
    const { selection } = this;
    if (selection) await this.session.edit({ do: 'clear', area: selection, keep });
  }

  async pickUp(file: Blob): Promise<void> {
    const text = await this.session.worker.textOf(file);
    await this.hold(text, []);
    this.selection = undefined;
  }

  async turn(transform: Transform): Promise<void> {
    if (this.clip) await this.hold(this.pasted.text, [...this.pasted.turns, transform]);
  }

  async putDown(): Promise<void> {
    const { clipArea } = this;
    this.clip = undefined;
    if (clipArea) await this.session.edit({ do: 'paste', ...this.pasted, at: clipArea });
  }

  pointer({ phase, x, y, button }: GridPointer): void {
    if (phase === 'leave') return;
    if (phase === 'cancel') return this.takeBackStroke();
    const cell = (this.cursor = this.session.viewport.cellAt(x, y));
    if (this.clip) {
      if (phase === 'up') void attempt(() => this.putDown());
    } else if (phase === 'down') {
      this.anchor = cell;
      if (this.tool === 'select') this.selection = undefined;
      if (this.tool === 'draw') this.draw([cell], button === RIGHT_BUTTON ? 'erase' : 'toggle');
    } else if (phase === 'drag' && this.anchor) {
      if (this.tool === 'select') this.selection = between(this.anchor, cell);
      if (this.tool === 'draw') this.drawLineTo(cell);
    } else if (phase === 'up') this.anchor = undefined;
  }

  /** While a tool or a clip is in hand the arrow keys move the cursor, and else they are left to pan. */
  key(event: KeyboardEvent): void {
    if (this.tool === 'pan' && !this.clip) return;
    const toggle = (): void => this.draw([(this.cursor = this.cursorInSight())], 'toggle');
    runKey(event, {
      ...arrowKeys((dx, dy) => this.moveCursor(dx, dy, false)),
      ...arrowKeys((dx, dy) => this.moveCursor(dx, dy, true), 'Shift+'),
      Enter: this.clip ? () => this.putDown() : this.tool === 'draw' ? toggle : undefined,
    });
  }

  private async hold(text: string, turns: Transform[]): Promise<void> {
    ({ picture: this.clip, rule: this.clipRule } = await this.session.worker.pickUp(text, turns));
    this.pasted = { text, turns };
  }

  /** It turned out to be the start of a pinch. */
  private takeBackStroke(): void {
    const hasDrawn = this.anchor && this.tool === 'draw' && this.session.viewport.camera.scale >= LEAST_DRAWING_SCALE;
    if (hasDrawn && !this.clip) void attempt(() => this.session.travel('undo'));
    this.anchor = undefined;
  }

  private cursorInSight(): Cell {
    const { viewport } = this.session;
    const seen = this.cursor && viewport.clippedBoxOf({ ...this.cursor, width: 1n, height: 1n });
    return seen?.width && seen.height ? this.cursor! : viewport.origin;
  }

  private moveCursor(dx: number, dy: number, extendsSelection: boolean): void {
    const { viewport } = this.session;
    const from = this.cursorInSight();
    const stride = BigInt(Math.ceil(LEAST_KEY_STEP_PIXELS / viewport.camera.scale));
    const cell = (this.cursor = { x: from.x + BigInt(dx) * stride, y: from.y + BigInt(dy) * stride });
    this.anchor = extendsSelection ? (this.anchor ?? from) : undefined;
    if (this.anchor && this.tool === 'select' && !this.clip) this.selection = between(this.anchor, cell);
    viewport.camera.reveal(Number(cell.x - viewport.origin.x), Number(cell.y - viewport.origin.y));
  }

  private drawLineTo(end: Cell): void {
    const start = this.anchor!;
    const [dx, dy] = [Number(end.x - start.x), Number(end.y - start.y)];
    const length = Math.max(Math.abs(dx), Math.abs(dy));
    if (length === 0 || this.session.viewport.camera.scale < LEAST_DRAWING_SCALE) return;
    const along = (distance: number, i: number): bigint => BigInt(Math.round((distance * (i + 1)) / length));
    this.anchor = end;
    this.draw(
      Array.from({ length }, (_, i) => ({ x: start.x + along(dx, i), y: start.y + along(dy, i) })),
      'continue',
    );
  }

  private draw(cells: Cell[], stroke: 'toggle' | 'erase' | 'continue'): void {
    if (this.session.viewport.camera.scale < LEAST_DRAWING_SCALE) return void notices.remark('zoom in to draw');
    void attempt(() => this.session.edit({ do: 'draw', cells, stroke, wasOn: this.session.figures?.strokeIsOn }));
  }
}

function between(a: Cell, b: Cell): Area {
  const [x, y] = [a.x < b.x ? a.x : b.x, a.y < b.y ? a.y : b.y];
  return { x, y, width: a.x + b.x - 2n * x + 1n, height: a.y + b.y - 2n * y + 1n };
}
