<!-- One solution or object, read when it comes into view. -->
<script lang="ts">
  import Copy from '@lucide/svelte/icons/copy';
  import type { Snippet } from 'svelte';
  import { wholeOf } from '../../../engine/results/classify';
  import { livePopulation } from '../../../engine/results/measures';
  import type { Packing } from '../../../engine/results/packing';
  import { describeKind, portraitOf } from '../../../engine/results/portrait';
  import { specimenOf } from '../../../engine/results/specimen';
  import { describeRecognition, NOT_LISTED } from '../../../formats/objects/names';
  import { describeObject, TRIVIAL } from '../../../formats/objects/report';
  import { specimenRle } from '../../../formats/search/solution-text';
  import { speedOf } from '../../../life/identify';
  import { trim } from '../../../life/pattern';
  import Thumbnail from '../../grid/Thumbnail.svelte';
  import { lists } from '../../objects/lists.svelte';
  import { copyText } from '../../page/output';
  import { grouped } from '../../units';

  interface Props {
    packing: Packing;
    reading: Promise<Uint8Array | undefined>;
    noun: string;
    index: number;
    size: number;
    /** Counts the frames of the animation. */
    beat: number;
    selected: boolean;
    onselect: () => void;
    onerror: (error: unknown) => void;
    /** Over the corner of the picture. */
    children: Snippet;
  }

  let { packing, reading, noun, index, size, beat, selected, onselect, onerror, children }: Props = $props();

  let packed = $state.raw<Uint8Array>();
  const { definition } = $derived(packing);
  const object = $derived(packed && wholeOf(definition, packing.first(packed, 0), packing.rule(packed, 0)));
  const recognition = $derived(object && lists.names?.recognise(object));
  const isObject = $derived(noun === 'Object');
  const brief = $derived.by(() => {
    if (!object) return packing.partials ? 'partial' : (describeKind(definition) ?? `no. ${index + 1}`);
    if (recognition?.name) return recognition.name;
    if (isObject && recognition)
      return recognition.rotorOf ? 'known rotor' : recognition.listed ? 'listed' : NOT_LISTED;
    if (object.dx !== 0 || object.dy !== 0) return `${speedOf(object).split(' ')[0]} ship`;
    return object.period > 1 ? `period ${object.period}` : 'still life';
  });

  function copy(): Promise<boolean> {
    const specimen = specimenOf(definition, packing.read(packed!, 0), packing.rule(packed!, 0));
    return copyText(specimenRle(specimen.wraps ? specimen : { ...specimen, pattern: trim(specimen.pattern) }), 'RLE');
  }

  $effect(() => {
    reading.then((read) => (packed = read), onerror);
  });
</script>

{#if packed}
  {const cells = $derived(packing.allCells(packed, 0))}
  {const frames = $derived(portraitOf(definition, cells))}
  <button
    class="picture"
    aria-label="{noun} {index + 1}"
    aria-current={selected}
    title={object &&
      [describeObject(object), recognition && describeRecognition(recognition), object.apgcode].join('\n')}
    onclick={onselect}
  >
    <Thumbnail pattern={frames[beat % frames.length]} size={size - 2} />
  </button>
  {@render children()}
  {#if object?.isTrivial}<span class="badge trivial" title={TRIVIAL}>trivial</span>{/if}
  <div class="caption">
    <p class="grow">
      <span class="ellipsis">
        {grouped(isObject && object ? object.population : livePopulation(definition, cells), 'cell')}
      </span>
      <span class="ellipsis muted" title={brief}>{brief}</span>
    </p>
    <button class="quiet icon" aria-label="Copy RLE" title="Copy RLE" onclick={copy}>
      <Copy />
    </button>
  </div>
{/if}

<style>
  .picture {
    display: block;
    padding: 0;
    border-color: var(--border);
  }

  .picture[aria-current='true'] {
    border-color: var(--accent);
    box-shadow: 0 0 0 2px var(--accent);
  }

  .caption {
    display: flex;
    align-items: center;
    padding: 3px 0 0 2px;
    font-size: 11.5px;
    line-height: 1.3;
  }

  span {
    display: block;
  }

  .trivial {
    position: absolute;
    top: 3px;
    left: 3px;
  }

  .icon {
    color: var(--muted);
  }
</style>
