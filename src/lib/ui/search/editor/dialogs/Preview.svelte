<!-- One generation of a definition, small, before the definition is made. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Definition } from '../../../../engine/definition';
  import { Camera } from '../../../grid/camera.svelte';
  import { theme } from '../../../theme.svelte';
  import { looksOf } from '../looks';
  import { paintCells } from '../paint-cells';
  import { paintConditions } from '../paint-conditions';
  import { paintMarkers } from '../paint-markers';

  let { definition, generation = 0 }: { definition: Definition; generation?: number } = $props();

  const SIDE = 260;

  function draw(canvas: HTMLCanvasElement): void {
    const { width, height } = definition;
    const ratio = devicePixelRatio;
    canvas.width = canvas.height = SIDE * ratio;
    const fitting = Math.min(24, (SIDE - 2) / Math.max(width, height));
    const scale = fitting > 3 ? Math.floor(fitting) : fitting;
    const camera = untrack(() =>
      Object.assign(new Camera(), { x: width / 2, y: height / 2, width: SIDE, height: SIDE, scale }),
    );
    const frame = { context: canvas.getContext('2d')!, camera, palette: theme.palette, ratio };
    frame.context.scale(ratio, ratio);
    const looks = looksOf(definition, undefined, generation);
    paintCells(frame, looks);
    paintConditions(frame, definition, { box: looks, generation });
    paintMarkers(frame, definition, looks);
  }
</script>

<figure>
  <canvas aria-hidden="true" style:width="{SIDE}px" style:height="{SIDE}px" {@attach draw}></canvas>
  <figcaption class="hint">
    Generation {generation} of {definition.generations}, {definition.width} by {definition.height}, {definition.rule
      .name}
  </figcaption>
</figure>

<style>
  figure {
    flex: none;
    width: min-content;
    margin-inline: auto;
    text-align: center;
    overflow-wrap: anywhere;
  }

  canvas {
    display: block;
    border-radius: var(--radius);
    background: var(--outside);
  }
</style>
