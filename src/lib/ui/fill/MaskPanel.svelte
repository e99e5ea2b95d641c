<!-- What to fill: text, a shape or an image, and the grid that it is put on. -->
<script lang="ts">
  import { FONT_NAMES, FONTS, type FontName } from '../../fill/fonts';
  import { MAX_SIZE, SCALES, type MaskOptions } from '../../fill/mask';
  import { SHAPE_NAMES, shapeOutline, type ShapeName } from '../../fill/shapes';
  import Banner from '../controls/Banner.svelte';
  import { sentence } from '../notices.svelte';
  import NumberField from '../controls/NumberField.svelte';
  import Panel from '../controls/Panel.svelte';
  import type { Design } from './design';
  import type { FillSession } from './session.svelte';
  import Slider from './Slider.svelte';
  import { workspace } from './workspace';

  let { session }: { session: FillSession } = $props();

  const { source, options } = $derived(session.controls);
  /** The text stays in its box while a shape or an image is being filled. */
  let lettering = $state.raw({ text: '', font: FONT_NAMES[0] });

  $effect(() => {
    if (source.kind === 'text') lettering = { text: source.text, font: source.font };
  });

  function use(next: Design['source']): void {
    // The size that suited an image was chosen for that image alone.
    const size = source.kind === 'image' ? undefined : options.size;
    void workspace.redraft({ source: next, options: { ...options, size }, image: undefined });
  }

  function setOptions(change: Partial<MaskOptions>): void {
    void workspace.redraft({ options: { ...options, ...change } });
  }

  function setFont(font: FontName): void {
    lettering = { ...lettering, font };
    if (lettering.text !== '') use({ kind: 'text', ...lettering });
  }

  function iconPath(shape: ShapeName): string {
    const { width, contours } = shapeOutline(shape);
    return contours.map((contour) => `M${contour.flat().map((place) => (place / width).toFixed(3))}z`).join('');
  }
</script>

<Panel title="Mask">
  <label class="field">
    Text
    <textarea
      rows="2"
      placeholder="Type a word or a few lines"
      spellcheck="false"
      aria-invalid={source.kind === 'text' && session.fault !== undefined}
      value={lettering.text}
      oninput={(event) => use({ kind: 'text', ...lettering, text: event.currentTarget.value })}></textarea>
  </label>
  {#if session.fault}<Banner kind="danger">{sentence(session.fault)}</Banner>{/if}
  <label class="field">
    Font
    <select value={lettering.font} onchange={(event) => setFont(event.currentTarget.value as FontName)}>
      {#each FONT_NAMES as font (font)}<option value={font}>{FONTS[font].title}</option>{/each}
    </select>
  </label>
  <div class="shapes" role="group" aria-label="Shape">
    {#each SHAPE_NAMES as shape (shape)}
      <button
        aria-label={shape}
        title={shape}
        aria-pressed={source.kind === 'shape' && source.shape === shape}
        onclick={() => use({ kind: 'shape', shape })}
      >
        <svg viewBox="0 0 1 1" width="20" height="20" fill="currentColor" aria-hidden="true">
          <path d={iconPath(shape)} />
        </svg>
      </button>
    {/each}
  </div>
  <p class="hint">Or open, drop or paste an image. Its dark pixels are filled.</p>
</Panel>

<Panel title="Grid">
  <NumberField
    label="Size (the longer side)"
    value={options.size}
    min={1}
    max={MAX_SIZE}
    placeholder="Automatic"
    onchange={(size) => setOptions({ size })}
    onclear={() => setOptions({ size: undefined })}
  />
  <Slider label="Scale" value={options.scale} {...SCALES} step={0.05} onchange={(scale) => setOptions({ scale })} />
  {#if source.kind === 'image'}
    <Slider
      label="Threshold"
      value={options.threshold}
      min={0}
      max={1}
      step={0.01}
      onchange={(threshold) => setOptions({ threshold })}
    />
  {/if}
  <label class="check">
    <input
      type="checkbox"
      checked={options.invert}
      onchange={(event) => setOptions({ invert: event.currentTarget.checked })}
    />
    Invert
  </label>
</Panel>

<style>
  textarea {
    font-size: 18px;
    font-weight: 700;
  }

  textarea::placeholder {
    font-size: 13px;
    font-weight: 400;
  }

  .shapes {
    display: grid;
    grid-template-columns: repeat(5, 1fr);
    gap: 4px;
  }

  .shapes button {
    height: 38px;
    padding: 0;
  }

  .shapes [aria-pressed='true'] {
    box-shadow: inset 0 0 0 1.5px;
  }
</style>
