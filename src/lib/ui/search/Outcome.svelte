<!-- Why a search has stopped, and, once no work is left, a statement of what it covered. -->
<script lang="ts">
  import Copy from '@lucide/svelte/icons/copy';
  import type { Contradiction } from '../../engine/problem/contradiction';
  import { describeScope } from '../../engine/results/scope';
  import { statementOf, verdictOf } from '../../engine/results/verdict';
  import { toDocument } from '../../formats/search/definition';
  import { makeLink } from '../../formats/common/link';
  import Banner from '../controls/Banner.svelte';
  import Thousands from '../controls/Thousands.svelte';
  import { attempt, sentence } from '../notices.svelte';
  import { copyText } from '../page/output';
  import { addressOf } from '../tools';
  import type { OpenSearch } from './workspace.svelte';

  let { open, contradiction }: { open: OpenSearch; contradiction?: Contradiction } = $props();

  const { session, output } = $derived(open);
  const outcome = $derived(
    session.phase === 'finished' ? verdictOf(session.search, session.state!, contradiction) : undefined,
  );

  function copyStatement(): Promise<boolean> {
    const link = makeLink(addressOf('search'), toDocument(session.definition, session.aim));
    return copyText(`${statementOf(session.search, session.state!, contradiction)}\n${link}\n`, 'Statement');
  }
</script>

{#if session.failure}
  <Banner kind="danger">{sentence(session.failure)} The search is paused, with everything found so far.</Banner>
{:else if session.atCap}
  <Banner>
    The page stores {session.cap.toLocaleString('en')} solutions at a go, so the search is paused. Continue stores as many
    again; the command line takes the file and has no cap.
    {#snippet actions()}
      <button onclick={() => attempt(() => output.downloadSolutions())}>Download the solutions</button>
      <button onclick={() => attempt(() => output.saveFile())}>Download the search</button>
    {/snippet}
  </Banner>
{:else if session.stoppedFor !== undefined && session.phase === 'paused'}
  <Banner>Object {session.stoppedFor + 1} is not in the list. It may still be known: look it up in Catagolue.</Banner>
{:else if outcome}
  <div class={['outcome', { proven: !session.state!.skipped && !contradiction }]}>
    <div class="grow">
      <p><b><Thousands text={outcome} /></b></p>
      <p class="hint">{describeScope(session.definition)}.</p>
    </div>
    <button
      class="quiet icon"
      aria-label="Copy the statement"
      title="Copy the statement"
      onclick={() => attempt(copyStatement)}
    >
      <Copy />
    </button>
  </div>
{/if}

<style>
  .outcome {
    display: flex;
    gap: 4px;
    padding: 8px 4px 8px 10px;
    border-radius: var(--radius);
    background: var(--sunken);
    overflow-wrap: anywhere;
  }

  .proven {
    background: var(--good-soft);
  }

  b {
    font-weight: 580;
  }
</style>
