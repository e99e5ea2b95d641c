<!-- The partials that a search grows from, and the ways to add one. -->
<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import X from '@lucide/svelte/icons/x';
  import { parsePartials } from '../../formats/ships/partials';
  import type { Rule } from '../../life/rule';
  import { partialSummary } from '../../ships/partials/front';
  import Dialog from '../controls/Dialog.svelte';
  import Thumbnail from '../grid/Thumbnail.svelte';
  import { attempt, sentence } from '../notices.svelte';
  import NumberField from '../controls/NumberField.svelte';
  import Panel from '../controls/Panel.svelte';
  import type { Session } from './session.svelte';
  import { workspace } from './workspace.svelte';

  let { session }: { session: Session } = $props();

  let pasting = $state(false);
  let text = $state('');
  const partials = $derived(session.settings.partials);

  /** The text stays in the box until it has been taken. */
  async function add(): Promise<void> {
    const read = parsePartials(text);
    pasting = false;
    await workspace.offerPartials(read);
    text = '';
  }

  async function useRule(rule: Rule): Promise<void> {
    const read = workspace.undecided!.partials;
    workspace.undecided = undefined;
    await workspace.addPartials(read, { rule });
  }

  async function trim(number: number, rows: number): Promise<void> {
    await workspace.change({ partials: partials.with(number, { ...partials[number], trim: rows }) });
    session.shown = { kind: 'partial', number };
  }
</script>

<Panel title="Partials">
  {#snippet actions()}<button onclick={() => (pasting = true)}><Plus /> Add partials</button>{/snippet}
  {#each partials as partial, number (number)}
    {const report = $derived(session.reports[number])}
    <div class="card stack">
      <div class="row top">
        <button
          class="quiet picture"
          aria-label="Show partial {number + 1}"
          onclick={() => (session.shown = { kind: 'partial', number })}
        >
          <Thumbnail pattern={partial.pattern} size={52} />
        </button>
        <p class="grow hint">{sentence(partialSummary(report))}</p>
      </div>
      <div class="row bottom">
        <div class="grow">
          <NumberField
            label="Rows to trim"
            value={partial.trim}
            max={partial.trim + report.rows - 1}
            onchange={(rows) => attempt(() => trim(number, rows))}
          />
        </div>
        <button
          class="quiet icon"
          aria-label="Remove partial {number + 1}"
          onclick={() => attempt(() => workspace.change({ partials: partials.toSpliced(number, 1) }))}
        >
          <X />
        </button>
      </div>
    </div>
  {:else}
    <p class="hint">
      Without one, ships grow from nothing. Paste or drop the front of a ship anywhere on this page, in any phase and
      heading.
    </p>
  {/each}
</Panel>

<Dialog bind:open={pasting} title="Add partials">
  <label class="field">
    One or more patterns
    <textarea class="mono" rows="10" spellcheck="false" bind:value={text}></textarea>
  </label>
  <p class="hint">RLE, plaintext or a whole forum post. A dead end does no harm: every prefix is tried.</p>
  {#snippet footer()}<button class="primary" onclick={() => attempt(add)}>Add</button>{/snippet}
</Dialog>

{#if workspace.undecided}
  {const { rule } = workspace.undecided}
  <Dialog open title="Which rule?" onclose={() => (workspace.undecided = undefined)}>
    <p>The partial is in <b>{rule.name}</b>, but this search is in <b>{session.settings.rule.name}</b>.</p>
    {#snippet footer()}
      <button onclick={() => attempt(() => useRule(session.settings.rule))}>Keep the search’s rule</button>
      <button class="primary" onclick={() => attempt(() => useRule(rule))}>Use the partial’s rule</button>
    {/snippet}
  </Dialog>
{/if}

<style>
  .top {
    flex-wrap: nowrap;
  }

  .bottom {
    align-items: end;
  }

  .picture {
    height: auto;
    padding: 2px;
  }

  b {
    overflow-wrap: anywhere;
  }
</style>
