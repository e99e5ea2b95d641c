<!-- Takes the place of the drawing tools while a pasted pattern is being placed. -->
<script lang="ts">
  import FlipHorizontal from '@lucide/svelte/icons/flip-horizontal';
  import RotateCw from '@lucide/svelte/icons/rotate-cw';
  import { attempt } from '../../notices.svelte';
  import type { Editor } from './editor.svelte';
  import { SET_UPS, type SetUpKind } from './hand-over';
  import type { Placing } from './placing.svelte';

  let { editor, placing }: { editor: Editor; placing: Placing } = $props();
</script>

<div class="toolbar" role="group" aria-label="Pasted pattern">
  <div class="row">
    <div class="segmented" role="group" aria-label="Gaps">
      {#each ['off', 'blank'] as const as gaps (gaps)}
        <button aria-pressed={placing.gaps === gaps} onclick={() => (placing.gaps = gaps)}>Gaps {gaps}</button>
      {/each}
    </div>
    {#if placing.canEvolve}
      <label class="check">
        <input type="checkbox" bind:checked={placing.evolve} /> Evolve through the generations
      </label>
    {/if}
    {#if editor.definition.symmetry !== 'C1'}
      <label class="check"><input type="checkbox" bind:checked={placing.mirrors} /> Follow the symmetry</label>
    {/if}
    <button class="quiet icon" aria-label="Turn" title="Turn (r)" onclick={() => placing.turn('R270')}>
      <RotateCw />
    </button>
    <button class="quiet icon" aria-label="Mirror" title="Mirror (h)" onclick={() => placing.turn('F|')}>
      <FlipHorizontal />
    </button>
  </div>
  <div class="row">
    <button class="primary" onclick={() => attempt(() => editor.place())}>Place</button>
    {#if !placing.fits && !placing.grows}<button onclick={() => (placing.grows = true)}>
        Grow the box to fit
      </button>{/if}
    <button onclick={() => (editor.placing = undefined)}>Cancel</button>
    <span class="hint">
      Click where it goes, or use the arrow keys and Enter.
      {#if placing.problem}<strong>The box cannot grow to hold it: {placing.problem}.</strong>{/if}
      {#if placing.rulesClash}<strong>
          Its rule is {placing.pasted.rule.name}, not {placing.base.rule.name}.
        </strong>{/if}
    </span>
  </div>
  <div class="row">
    <span class="hint">Or set up a search:</span>
    {#each Object.entries(SET_UPS) as [kind, title] (kind)}
      <button onclick={() => editor.openSetUp(kind as SetUpKind)}>{title}</button>
    {/each}
  </div>
</div>

<style>
  .toolbar {
    flex-direction: column;
    align-items: stretch;
    background: var(--accent-soft);
    overflow-wrap: anywhere;
  }
</style>
