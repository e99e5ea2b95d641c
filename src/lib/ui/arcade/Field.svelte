<!-- The level on the grid canvas: played with the keys, and painted with the pointer or a cursor. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { prefersReducedMotion } from 'svelte/motion';
  import { PALETTE } from '../../arcade/sprites';
  import { Camera } from '../grid/camera.svelte';
  import type { GridPointer } from '../grid/gestures';
  import GridCanvas from '../grid/GridCanvas.svelte';
  import { outlineBox, type Frame } from '../grid/paint';
  import { cellsBetween, type Cell } from '../grid/stroke';
  import { drawWorld } from './drawing';
  import { arrowKeys, runKey } from '../keys';
  import { fieldKey } from './keys';
  import { drawPlan } from './plan-marks';
  import { session } from './session.svelte';

  const RIGHT_BUTTON = 2;
  /** How many cells the view keeps round the player, where the level does not fit. */
  const ELBOW_ROOM = 4;

  const camera = new Camera({ minScale: 1, maxScale: 80 });
  const width = $derived(session.world.width);
  const height = $derived(session.world.height);
  let canvas: GridCanvas;
  let cursor = $state.raw<Cell>();
  /** Where the stroke under way was last seen. */
  let stroke: Cell | undefined;

  export function focus(): void {
    canvas.focus();
  }

  const fit = (): void => camera.fit({ x: 0, y: 0, width, height });
  const inLevel = ({ x, y }: Cell): boolean => x >= 0 && y >= 0 && x < width && y < height;

  $effect(() => {
    const box = { x: 0, y: 0, width, height };
    untrack(() => camera.fit(box));
  });

  $effect(() => {
    const { spotlight } = session;
    if (spotlight) untrack(() => follow(spotlight));
  });

  function follow({ x, y }: Cell): void {
    camera.reveal(Math.max(0, x - ELBOW_ROOM), Math.max(0, y - ELBOW_ROOM));
    camera.reveal(Math.min(width - 1, x + ELBOW_ROOM), Math.min(height - 1, y + ELBOW_ROOM));
    camera.reveal(x, y);
  }

  function draw(frame: Frame): void {
    const { world, game, plan, brush } = session;
    const slide = prefersReducedMotion.current ? undefined : session.slide;
    drawWorld(frame, { world, types: game.types, slide, gridLines: brush !== undefined });
    if (plan) drawPlan(frame, session.program, world, plan, session.openRule);
    if (brush === undefined || !cursor || !inLevel(cursor)) return;
    outlineBox(frame, { ...cursor, width: 1, height: 1 }, PALETTE.get('w')!.colour);
  }

  function point({ phase, x, y, button }: GridPointer): void {
    if (session.brush === undefined) return;
    const cell = { x, y };
    cursor = phase === 'leave' ? undefined : cell;
    if (phase === 'down' || phase === 'drag') {
      if (!stroke && !inLevel(cell)) return;
      if (!stroke) session.beginStroke();
      session.paint(cellsBetween(stroke ?? cell, cell), button === RIGHT_BUTTON ? 0 : session.brush);
      stroke = cell;
    } else if (stroke && (phase === 'up' || phase === 'cancel')) {
      stroke = undefined;
      if (phase === 'up') session.save();
      else session.travel('undo');
    }
  }

  /** With a brush, the arrows move the cursor; while the game runs they need Shift for that. */
  function paintKey(event: KeyboardEvent, brush: number): void {
    const move = (dx: number, dy: number): void => moveCursor(dx, dy);
    const erase = (): void => moveCursor(0, 0, 0);
    const arrows = { ...(!session.running && arrowKeys(move)), ...arrowKeys(move, 'Shift+') };
    runKey(event, { ...arrows, Enter: () => moveCursor(0, 0, brush), Delete: erase, Backspace: erase });
  }

  /** With a `value`, it paints where it lands. */
  function moveCursor(dx: number, dy: number, value?: number): void {
    const from = cursor && inLevel(cursor) ? cursor : { x: 0, y: 0 };
    const to = { x: from.x + dx, y: from.y + dy };
    cursor = inLevel(to) ? to : from;
    camera.reveal(cursor.x, cursor.y);
    if (value === undefined) return;
    session.beginStroke();
    session.paint([cursor], value);
    session.save();
  }

  function key(event: KeyboardEvent): void {
    if (session.brush !== undefined) paintKey(event, session.brush);
    fieldKey(event);
  }
</script>

<GridCanvas
  bind:this={canvas}
  {camera}
  {draw}
  onpointer={point}
  onkeydown={key}
  onfit={fit}
  dragPans={session.brush === undefined}
  description="The level. Arrows, Space and X play. P starts and pauses. With a brush, Shift and the arrows move a cursor and Enter paints."
>
  {#if session.world.ending}
    <div class="ending floating stack">
      <b>{session.world.ending === 'win' ? 'You win!' : 'Game over'}</b>
      <button
        class="primary"
        onclick={() => {
          focus();
          session.start();
        }}
      >
        Play again
      </button>
    </div>
  {/if}
</GridCanvas>

<style>
  .ending {
    position: absolute;
    top: 50%;
    left: 50%;
    z-index: 1;
    padding: 18px 32px 22px;
    translate: -50% -50%;
  }

  b {
    font-size: 26px;
    letter-spacing: -0.02em;
    white-space: nowrap;
  }
</style>
