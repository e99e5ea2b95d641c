<!-- What Prepare has to say, or else the key to the cells. Its height stays, so the field does not jump while drawing. -->
<script lang="ts">
  import { isLoose, LOOSE_ON } from '../../../engine/definition';
  import { describeTightBox } from '../../../engine/setups/kinds';
  import { describeContradiction } from '../../../engine/problem/contradiction';
  import { counted } from '../../../life/wording';
  import Banner from '../../controls/Banner.svelte';
  import type { Editor } from './editor.svelte';
  import { LOOKS } from './looks';
  import Swatch from './Swatch.svelte';

  let { editor }: { editor: Editor } = $props();

  const { preparer, contradiction } = $derived(editor);
  const prepared = $derived(editor.host.started ? undefined : preparer.shownFor(editor.definition));

  function isInKey(look: number): boolean {
    return !isLoose(look) || look > LOOSE_ON || editor.definition.cells.includes(look);
  }
</script>

<div class="line">
  {#if preparer.progress !== undefined}
    <Banner>
      Trying each blank cell both ways: {Math.floor(preparer.progress * 100)}% of this round.
      {#snippet actions()}<button onclick={() => preparer.stop()}>Stop</button>{/snippet}
    </Banner>
  {:else if contradiction}
    <Banner kind="danger">
      {describeTightBox(editor.definition, contradiction) ?? describeContradiction(contradiction)}
      {#snippet actions()}
        <button onclick={() => editor.showContradiction()}>Show it</button>
      {/snippet}
    </Banner>
  {:else if prepared}
    <Banner kind="good">
      <span role="alert">Prepared: {counted(prepared.forced, 'cell')} forced, {prepared.open} still open.</span>
      {#snippet actions()}<button onclick={() => preparer.hide()}>Hide</button>{/snippet}
    </Banner>
  {:else}
    <p class="row hint">
      {#each LOOKS as { name }, look (name)}{#if isInKey(look)}<span class="row">
            <Swatch {look} />
            {name}
          </span>{/if}{/each}
    </p>
  {/if}
</div>

<style>
  .line {
    display: grid;
    min-height: 42px;
    border-bottom: 1px solid var(--border);
    background: var(--surface);
  }

  .line :global(.banner) {
    padding-block: 2px;
    border-radius: 0;
  }

  p {
    gap: 2px 14px;
    padding: 2px 14px;
  }
</style>
