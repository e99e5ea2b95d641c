<!-- One solution, read from storage when it comes into view. -->
<script lang="ts">
  import Copy from '@lucide/svelte/icons/copy';
  import type { Snippet } from 'svelte';
  import type { Classified } from '../../../engine/results/classify';
  import { makeRle } from '../../../formats/patterns/rle-writer';
  import { describeIdentity, speedOf } from '../../../life/identify';
  import { boundingBox, crop, population, trim, type Pattern } from '../../../life/pattern';
  import { counted } from '../../../life/wording';
  import Thumbnail from '../../grid/Thumbnail.svelte';
  import { copyText } from '../../page/output';
  import type { Session } from '../session.svelte';

  interface Props {
    session: Session;
    index: number;
    size: number;
    /** Counts the frames of the animation. */
    beat: number;
    selected: boolean;
    classify: (first: Pattern) => Classified;
    onselect: () => void;
    onerror: (error: unknown) => void;
    /** Over the corner of the picture. */
    children: Snippet;
  }

  let { session, index, size, beat, selected, classify, onselect, onerror, children }: Props = $props();

  let frames = $state.raw<Pattern[]>();
  const { packing } = $derived(session.solutions);
  const noun = $derived(packing.partials ? 'Partial' : 'Solution');
  const identity = $derived(frames && !packing.partials ? classify(frames[0]).identity : undefined);
  const brief = $derived.by(() => {
    if (!identity) return packing.partials ? 'partial' : `no. ${index + 1}`;
    if (identity.kind === 'spaceship') return `${speedOf(identity).split(' ')[0]} ship`;
    return identity.kind === 'oscillator' ? `period ${identity.period}` : identity.kind;
  });

  /** All in the one box that holds them all, so that the picture does not jump. */
  function framed(generations: Pattern[]): Pattern[] {
    const cells = generations[0].cells.map((_, i) => Number(generations.some((each) => each.cells[i])));
    const box = boundingBox({ ...generations[0], cells });
    return generations.map((each) => crop(each, box));
  }

  $effect(() => {
    session.solutions.read(index).then((packed) => (frames = framed(packing.generations(packed, 0))), onerror);
  });
</script>

{#if frames}
  {const first = $derived(frames[0])}
  <button
    class="picture"
    aria-label="{noun} {index + 1}"
    aria-current={selected}
    title={identity && `${describeIdentity(identity)} ${identity.apgcode ?? ''}`}
    onclick={onselect}
  >
    <Thumbnail pattern={frames[beat % frames.length]} size={size - 2} />
  </button>
  {@render children()}
  <div class="caption">
    <p class="grow">
      <span class="ellipsis">{counted(population(first), 'cell')}</span>
      <span class="ellipsis muted">{brief}</span>
    </p>
    <button
      class="quiet icon"
      aria-label="Copy RLE"
      title="Copy RLE"
      onclick={() => copyText(makeRle(trim(first), session.definition.rule), 'RLE')}
    >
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

  .icon {
    color: var(--muted);
  }
</style>
