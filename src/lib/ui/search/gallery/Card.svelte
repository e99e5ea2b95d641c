<!-- One solution, read from storage when it comes into view. -->
<script lang="ts">
  import Copy from '@lucide/svelte/icons/copy';
  import type { Snippet } from 'svelte';
  import type { classifier } from '../../../engine/results/classify';
  import { livePopulation } from '../../../engine/results/measures';
  import { describeKind, portraitOf } from '../../../engine/results/portrait';
  import { specimenOf } from '../../../engine/results/specimen';
  import { specimenRle } from '../../../formats/search/solution-text';
  import { describeIdentity, speedOf } from '../../../life/identify';
  import { trim } from '../../../life/pattern';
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
    classify: ReturnType<typeof classifier>;
    onselect: () => void;
    onerror: (error: unknown) => void;
    /** Over the corner of the picture. */
    children: Snippet;
  }

  let { session, index, size, beat, selected, classify, onselect, onerror, children }: Props = $props();

  let packed = $state.raw<Uint8Array>();
  const { definition } = $derived(session);
  const { packing } = $derived(session.solutions);
  const noun = $derived(packing.partials ? 'Partial' : 'Solution');
  const identity = $derived(
    packed && !packing.partials ? classify(packing.first(packed, 0), packing.rule(packed, 0)).identity : undefined,
  );
  const brief = $derived.by(() => {
    if (!identity) return packing.partials ? 'partial' : (describeKind(definition) ?? `no. ${index + 1}`);
    if (identity.kind === 'spaceship') return `${speedOf(identity).split(' ')[0]} ship`;
    return identity.kind === 'oscillator' ? `period ${identity.period}` : identity.kind;
  });

  function copy(): Promise<boolean> {
    const specimen = specimenOf(definition, packing.read(packed!, 0), packing.rule(packed!, 0));
    return copyText(specimenRle(specimen.wraps ? specimen : { ...specimen, pattern: trim(specimen.pattern) }), 'RLE');
  }

  $effect(() => {
    session.solutions.read(index).then((read) => (packed = read), onerror);
  });
</script>

{#if packed}
  {const cells = $derived(packing.allCells(packed, 0))}
  {const frames = $derived(portraitOf(definition, cells))}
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
      <span class="ellipsis">{counted(livePopulation(definition, cells), 'cell')}</span>
      <span class="ellipsis muted">{brief}</span>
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

  .icon {
    color: var(--muted);
  }
</style>
