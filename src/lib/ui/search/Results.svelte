<!-- The right column: the run above, and the gallery below. -->
<script lang="ts">
  import { keepsSolutions } from '../../engine/goal';
  import type { Editor } from './editor/editor.svelte';
  import Outcome from './Outcome.svelte';
  import Progress from './Progress.svelte';
  import RunPanel from './RunPanel.svelte';
  import type { OpenSearch } from './workspace.svelte';

  let { open, editor }: { open: OpenSearch; editor: Editor } = $props();

  const session = $derived(open.session);
  const placeholder = $derived.by(() => {
    if (!keepsSolutions(session.search.goal)) return 'This search keeps no solutions.';
    if (!session.state) return 'Draw what you know, leave the rest blank, and press Start. Solutions appear here.';
    return session.state.furthest
      ? 'No solution. The best partial is kept: choose it under the field.'
      : 'No solution.';
  });
</script>

<section class="stack" aria-label="Run">
  <RunPanel {session} host={editor.host} />
  <Progress {session} />
  <Outcome {open} contradiction={editor.contradiction} />
</section>
{#if session.stored > 0}
  {#await import('./gallery/Gallery.svelte') then { default: Gallery }}
    {#key open}<Gallery {open} />{/key}
  {/await}
{:else}
  <p class="muted">
    {session.phase === 'finished' ? placeholder : placeholder.replace('No solution', 'No solution yet')}
  </p>
{/if}

<style>
  section {
    padding: 10px 14px 12px;
  }

  p {
    display: grid;
    flex: 1;
    place-items: center;
    padding: 24px 40px;
    border-top: 1px solid var(--border);
    text-align: center;
  }
</style>
