<!-- Paints a sprite by dragging, or with the arrows and Space. `onchange` comes once for each stroke. -->
<script lang="ts">
  import { BACKDROP, CLEAR, PALETTE, SPRITE_SIDE, SPRITES } from '../../arcade/sprites';
  import { cellsBetween, type Cell } from '../grid/stroke';
  import { arrowKeys, runKey } from '../keys';
  import Sprite from './Sprite.svelte';

  let { sprite, onchange }: { sprite: string[]; onchange: (sprite: string[]) => unknown } = $props();

  const BLANK = Array<string>(SPRITE_SIDE).fill(CLEAR.repeat(SPRITE_SIDE));

  let draft = $derived(sprite);
  let ink = $state('r');
  let cursor = $state.raw<Cell>({ x: 0, y: 0 });
  let dragging = false;

  const within = (position: number): number => Math.max(0, Math.min(SPRITE_SIDE - 1, Math.floor(position)));

  function paint(cells: Cell[], letter: string): void {
    const inStroke = (x: number, y: number): boolean => cells.some((cell) => cell.x === x && cell.y === y);
    draft = draft.map((row, y) => [...row].map((pixel, x) => (inStroke(x, y) ? letter : pixel)).join(''));
  }

  function drag(event: PointerEvent & { currentTarget: HTMLElement }): void {
    const pixel = event.currentTarget.clientWidth / SPRITE_SIDE;
    const cell = { x: within(event.offsetX / pixel), y: within(event.offsetY / pixel) };
    event.currentTarget.setPointerCapture(event.pointerId);
    paint(cellsBetween(dragging ? cursor : cell, cell), event.buttons & 2 ? CLEAR : ink);
    [cursor, dragging] = [cell, true];
  }

  function finish(): void {
    dragging = false;
    if (String(draft) !== String(sprite)) onchange(draft);
  }

  function key(event: KeyboardEvent): void {
    const arrows = arrowKeys((dx, dy) => (cursor = { x: within(cursor.x + dx), y: within(cursor.y + dy) }));
    const dab = (): void => paint([cursor], ink);
    if (runKey(event, { ...arrows, Space: dab, Enter: dab })) finish();
  }
</script>

<div class="editor">
  <button
    class="canvas"
    aria-label="Sprite, row {cursor.y + 1}, column {cursor.x + 1}. Arrows move and Space paints."
    onpointerdown={drag}
    onpointermove={(event) => dragging && drag(event)}
    onlostpointercapture={finish}
    oncontextmenu={(event) => event.preventDefault()}
    onkeydown={key}
  >
    <Sprite sprite={draft} />
    <span class="pixels"><i style:grid-area="{cursor.y + 1} / {cursor.x + 1}"></i></span>
  </button>
  <div class="inks" role="group" aria-label="Colour">
    {#each PALETTE as [letter, { name, colour }] (letter)}
      <button class="icon" aria-label={name} title={name} aria-pressed={ink === letter} onclick={() => (ink = letter)}>
        <i class={{ clear: letter === CLEAR }} style:background-color={letter === CLEAR ? BACKDROP : colour}></i>
      </button>
    {/each}
  </div>
</div>
<div class="row" role="group" aria-label="Ready-made sprites">
  {#each Object.entries({ Blank: BLANK, ...SPRITES }) as [name, ready] (name)}
    <button class="icon" aria-label="{name} sprite" title={name} onclick={() => onchange(ready)}>
      <Sprite sprite={ready} size={24} />
    </button>
  {/each}
</div>

<style>
  .editor {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 14px;
  }

  .canvas {
    position: relative;
    width: 240px;
    height: 240px;
    padding: 0;
    border: 0;
    cursor: crosshair;
    touch-action: none;
  }

  .canvas > :global(*) {
    border-radius: 0;
    pointer-events: none;
  }

  .pixels {
    position: absolute;
    inset: 0;
    display: grid;
    grid-template: repeat(8, 1fr) / repeat(8, 1fr);
    background: conic-gradient(from 90deg at 1px 1px, transparent 25%, #ffffff24 0) 0 0 / 12.5% 12.5%;
  }

  .canvas:focus-visible i {
    border: 2px solid white;
    outline: 1px solid black;
  }

  .inks {
    display: grid;
    grid-template-columns: repeat(4, auto);
    gap: 6px;
  }

  .inks i {
    width: 20px;
    height: 20px;
    border-radius: 4px;
    box-shadow: inset 0 0 0 1px #80808060;
  }

  .inks [aria-pressed='true'] {
    box-shadow: 0 0 0 2px var(--accent);
  }

  .clear {
    background-image: linear-gradient(135deg, transparent 46%, white 0 54%, transparent 0);
  }
</style>
