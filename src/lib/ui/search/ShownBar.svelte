<!-- Over the field: which result it shows, and where that can go next. -->
<script lang="ts">
  import Copy from '@lucide/svelte/icons/copy';
  import Rocket from '@lucide/svelte/icons/rocket';
  import Telescope from '@lucide/svelte/icons/telescope';
  import { distinctionIn } from '../../engine/goal';
  import { extensionOf, seeksShips } from '../../formats/hand-overs';
  import { patternDocument } from '../../formats/patterns/document';
  import { specimenRle } from '../../formats/search/solution-text';
  import { ON, trim } from '../../life/pattern';
  import { counted } from '../../life/wording';
  import { handOver } from '../page/arrivals';
  import { attempt } from '../notices.svelte';
  import { copyText } from '../page/output';
  import { VIEWS, type View } from './display.svelte';
  import type { OpenSearch } from './workspace.svelte';

  let { open, generation }: { open: OpenSearch; generation: number } = $props();

  const { session, display } = $derived(open);
  const pattern = $derived(display.patternAt(generation));
  const isPartial = $derived(display.view !== 'solution' || session.solutions.packing.partials);

  function label(view: View): string {
    if (view !== 'solution') return VIEWS[view];
    const whole = distinctionIn(session.search.goal) ? 'Object' : VIEWS.solution;
    const noun = session.solutions.packing.partials ? 'Partial' : whole;
    const later = session.definition.parentsOnly && generation > 0 ? ` after ${counted(generation, 'generation')}` : '';
    return display.selected ? `${noun} ${display.selected.index + 1}${later}` : noun;
  }

  function view(): Promise<unknown> {
    const specimen = display.specimenAt(generation);
    const whole = { ...specimen.pattern, cells: specimen.pattern.cells.map((state) => Number(state === ON)) };
    const text = specimenRle({ ...specimen, pattern: specimen.wraps ? whole : trim(whole) });
    return handOver('view', { document: patternDocument(text) });
  }
</script>

<div class="over-canvas">
  <select aria-label="Shown" bind:value={() => display.view, (view) => (display.chosen = view)}>
    {#each Object.keys(VIEWS) as View[] as view (view)}
      <option value={view} disabled={!display.has(view)}>{label(view)}</option>
    {/each}
  </select>
  {#if pattern}
    <button
      class="quiet icon"
      aria-label="Copy what is shown"
      title="Copy as RLE"
      onclick={() => copyText(specimenRle(display.specimenAt(generation)), 'RLE')}
    >
      <Copy />
    </button>
    <button class="quiet icon" aria-label="Open in the viewer" title="Open in the viewer" onclick={view}>
      <Telescope />
    </button>
    {#if isPartial && seeksShips(session.definition)}
      <button
        class="quiet icon"
        aria-label="Extend in the ship tool"
        title="Extend in the ship tool"
        onclick={() => attempt(() => handOver('ships', { document: extensionOf(session.definition, pattern) }))}
      >
        <Rocket />
      </button>
    {/if}
  {/if}
</div>

<style>
  div {
    left: 10px;
  }

  select {
    border: 0;
    font-weight: 540;
  }
</style>
