<!-- Why a search has stopped, and, once no work is left, a statement of what it covered. -->
<script lang="ts">
  import Copy from '@lucide/svelte/icons/copy';
  import type { Contradiction } from '../../engine/problem/contradiction';
  import { claimOf, describeChecks } from '../../engine/results/claim';
  import { describeScope } from '../../engine/results/scope';
  import { statementOf, verdictOf } from '../../engine/results/verdict';
  import { toDocument } from '../../formats/search/definition';
  import { provenanceOf } from '../../formats/provenance';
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

  function statement(checks = session.checks): string {
    const { version, link = '' } = provenanceOf(addressOf('search'), toDocument(session.definition, session.aim));
    const checked = claimOf(session.search, session.state!) ? ` ${describeChecks(checks ?? {})}` : '';
    return `${statementOf(session.search, session.state!, contradiction)}${checked} Version ${version}.\n${link}\n`;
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
      {#await import('./NextSteps.svelte') then { default: NextSteps }}<NextSteps {session} {statement} />{/await}
    </div>
    <button
      class="quiet icon"
      aria-label="Copy the statement"
      title="Copy the statement"
      onclick={() => attempt(() => copyText(statement(), 'Statement'))}
    >
      <Copy />
    </button>
  </div>
{/if}

<style>
  .outcome {
    display: flex;
    align-items: start;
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
