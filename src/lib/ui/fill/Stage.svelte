<!-- The picture, and the brush that touches up its mask. -->
<script lang="ts">
  import Brush from '@lucide/svelte/icons/brush';
  import Eraser from '@lucide/svelte/icons/eraser';
  import Hand from '@lucide/svelte/icons/hand';
  import Redo from '@lucide/svelte/icons/redo-2';
  import Undo from '@lucide/svelte/icons/undo-2';
  import { untrack } from 'svelte';
  import { Poster } from '../../fill/look';
  import { dab } from '../../fill/mask';
  import { sameShape, type Pattern } from '../../life/pattern';
  import { Camera } from '../grid/camera.svelte';
  import type { GridPointer } from '../grid/gestures';
  import GridCanvas from '../grid/GridCanvas.svelte';
  import { cellImage, outlineBox, paintImage, type Frame } from '../grid/paint';
  import { cellsBetween, type Cell } from '../grid/stroke';
  import { arrowKeys, runKey, undoKeys } from '../keys';
  import { attempt } from '../notices.svelte';
  import { PosterPainter, SHADE_LEGEND } from './paint';
  import type { FillSession } from './session.svelte';

  let { session }: { session: FillSession } = $props();

  const TOOLS = { Move: Hand, Paint: Brush, Erase: Eraser };
  const MASK_TINT = 'rgb(63 167 255)';
  const MAX_BRUSH = 61;

  const camera = new Camera({ minScale: 1 / 4 });
  const painter = new PosterPainter();
  let tool = $state('Move');
  let brushSize = $state(5);
  let cursor = $state.raw<Cell>();
  /** The mask with the stroke that is under way. */
  let stroked = $state.raw<Pattern>();

  const { mask, view } = $derived(session);
  const pattern = $derived(view?.pattern);
  const poster = $derived(pattern && new Poster(pattern, session.look));
  const shades = $derived(
    session.fourColours &&
      view?.fuzzy &&
      cellImage(
        { ...view.pattern, cells: view.fuzzy.shades },
        SHADE_LEGEND.map(({ colour }) => colour),
      ),
  );
  const tint = $derived(tool !== 'Move' && mask && cellImage(stroked ?? mask, [undefined, MASK_TINT]));
  const gridSize = $derived(mask && `${mask.width} by ${mask.height}`);

  function fit(): void {
    if (poster) camera.fit(poster.sheet);
  }

  $effect(() => {
    if (gridSize) untrack(fit);
  });

  function draw(frame: Frame): void {
    if (!poster) return;
    if (shades) paintImage(frame, shades, poster.filling);
    else painter.paint(frame, poster);
    if (!tint) return;
    frame.context.globalAlpha = 0.45;
    paintImage(frame, tint, poster.filling);
    frame.context.globalAlpha = 1;
    if (!cursor) return;
    const reach = Math.floor(brushSize / 2);
    const box = { x: cursor.x - reach, y: cursor.y - reach, width: brushSize, height: brushSize };
    outlineBox(frame, box, '#000', 3);
    outlineBox(frame, box, '#fff', 1);
  }

  /** Brushes from the cursor to a cell. */
  function brushTo(to: Cell, erases: boolean): void {
    if (!mask) return;
    const next = { ...mask, cells: stroked?.cells ?? mask.cells.slice() };
    for (const { x, y } of cellsBetween(cursor ?? to, to)) dab(next, x, y, brushSize, erases ? 0 : 1);
    stroked = next;
  }

  async function endStroke(): Promise<void> {
    const finished = stroked;
    if (finished && mask && !sameShape(finished, mask)) {
      await attempt(() => session.touchUp({ ...finished, cells: finished.cells.slice() }));
    }
    if (stroked === finished) stroked = undefined;
  }

  function onpointer({ phase, x, y, button }: GridPointer): void {
    if (tool === 'Move') return;
    if (phase === 'down') cursor = { x, y };
    if (phase === 'down' || phase === 'drag') brushTo({ x, y }, (tool === 'Erase') !== (button === 2));
    if (phase === 'up') void endStroke();
    if (phase === 'cancel') stroked = undefined;
    cursor = phase === 'leave' ? undefined : { x, y };
  }

  function onkeydown(event: KeyboardEvent): void {
    runKey(event, undoKeys(retrace));
    if (tool === 'Move' || !mask) return;
    const press = (): void => moveBrush(0, 0, true);
    const drags = arrowKeys((dx, dy) => moveBrush(dx, dy, true), 'Shift+');
    runKey(event, { ...arrowKeys((dx, dy) => moveBrush(dx, dy, false)), ...drags, Space: press, Enter: press });
  }

  function moveBrush(dx: number, dy: number, paints: boolean): void {
    cursor ??= { x: mask!.width >> 1, y: mask!.height >> 1 };
    const stride = Math.ceil(brushSize / 2);
    const to = { x: cursor.x + stride * dx, y: cursor.y + stride * dy };
    if (paints) {
      brushTo(to, tool === 'Erase');
      void endStroke();
    }
    cursor = to;
    camera.reveal(to.x, to.y);
  }

  function retrace(direction: 'undo' | 'redo'): void {
    void attempt(() => session.travel(direction));
  }
</script>

<div class="toolbar">
  <div class="segmented" role="group" aria-label="Tool">
    {#each Object.entries(TOOLS) as [name, Icon] (name)}
      <button aria-pressed={tool === name} onclick={() => (tool = name)}><Icon /> {name}</button>
    {/each}
  </div>
  {#if tool !== 'Move'}
    <input
      type="range"
      aria-label="Brush width"
      title="Brush width"
      min="1"
      max={MAX_BRUSH}
      step="2"
      bind:value={brushSize}
    />
  {/if}
  <button
    class="quiet icon"
    aria-label="Undo"
    title="Undo (Ctrl+Z)"
    disabled={!session.history.canUndo}
    onclick={() => retrace('undo')}
  >
    <Undo />
  </button>
  <button
    class="quiet icon"
    aria-label="Redo"
    title="Redo (Ctrl+Y)"
    disabled={!session.history.canRedo}
    onclick={() => retrace('redo')}
  >
    <Redo />
  </button>
  {#if view?.fuzzy}
    <label class="check">
      <input type="checkbox" bind:checked={() => session.fourColours, (shows) => session.showFourColours(shows)} /> Four colours
    </label>
  {/if}
</div>
<GridCanvas
  {camera}
  {draw}
  {onpointer}
  {onkeydown}
  onfit={fit}
  dragPans={tool === 'Move'}
  description={tool === 'Move'
    ? `The filling of ${session.title}. Arrow keys pan. Plus and minus zoom.`
    : 'The mask. Arrow keys move the brush, Space presses it, and Shift with an arrow drags it.'}
/>

<style>
  input[type='range'] {
    width: 110px;
  }
</style>
