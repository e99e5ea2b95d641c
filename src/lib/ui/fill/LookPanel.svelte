<!-- The textures and colourings, each shown on a small still life. -->
<script lang="ts">
  import { COLOURING_NAMES, Poster, TEXTURE_NAMES, type Look } from '../../fill/look';
  import { render } from '../../fill/render';
  import { fromRows } from '../../life/pattern';
  import Panel from '../controls/Panel.svelte';
  import { imageDataOf } from './paint';
  import type { FillSession } from './session.svelte';

  let { session }: { session: FillSession } = $props();

  const SAMPLE = fromRows(['oo.oo', 'oo.o.', '...o.', 'ooo..', 'o....']);
  const SAMPLE_BOX = { x: -1, y: -1, width: 7, height: 7 };
  const SAMPLE_SCALE = 12;

  function showSample(canvas: HTMLCanvasElement, look: Look): void {
    const image = imageDataOf(render(new Poster(SAMPLE, look), SAMPLE_BOX, SAMPLE_SCALE));
    canvas.width = canvas.height = image.width;
    canvas.getContext('2d')!.putImageData(image, 0, 0);
  }
</script>

{#snippet choices(key: keyof Look, label: string, names: string[])}
  <div class="field" role="group" aria-label={label}>
    <span aria-hidden="true">{label}: {session.look[key]}</span>
    <div class="samples">
      {#each names as name (name)}
        <button
          aria-label={name}
          title={name}
          aria-pressed={session.look[key] === name}
          onclick={() => session.setLook({ [key]: name })}
        >
          <canvas {@attach (canvas) => showSample(canvas, { ...session.look, [key]: name })}></canvas>
        </button>
      {/each}
    </div>
  </div>
{/snippet}

<Panel title="Look">
  {@render choices('texture', 'Texture', TEXTURE_NAMES)}
  {@render choices('colouring', 'Colouring', COLOURING_NAMES)}
</Panel>

<style>
  .samples {
    display: grid;
    grid-template-columns: repeat(auto-fill, 54px);
    gap: 8px;
  }

  button {
    padding: 0;
    overflow: hidden;
  }

  button[aria-pressed='true'] {
    box-shadow:
      0 0 0 2px var(--surface),
      0 0 0 4px var(--accent);
  }

  canvas {
    width: 100%;
  }
</style>
