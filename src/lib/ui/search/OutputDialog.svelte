<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import { distinctionIn } from '../../engine/goal';
  import { counted } from '../../life/wording';
  import { grouped } from '../units';
  import Dialog from '../controls/Dialog.svelte';
  import { attempt } from '../notices.svelte';
  import NumberField from '../controls/NumberField.svelte';
  import { ago } from '../units';
  import { MOST_PARTIALS } from './output.svelte';
  import { prefer, preferences } from './preferences.svelte';
  import { SCREEN_RATES } from './screen-rate';
  import type { OpenSearch } from './workspace.svelte';

  let { open, onclose }: { open: OpenSearch; onclose: () => void } = $props();

  const { session, output } = $derived(open);
  const { copied, batch } = $derived(session.wishes);
</script>

<Dialog open title="Output settings" {onclose}>
  <h3>Solutions</h3>
  <div class="columns">
    <label class="field">
      Format
      <select bind:value={() => preferences.format, (format) => prefer('format', format)}>
        <option value="rle">RLE</option>
        <option value="text">Text, as in WinLifeSearch</option>
      </select>
    </label>
    <label class="check">
      <input type="checkbox" bind:checked={() => preferences.allGenerations, (all) => prefer('allGenerations', all)} />
      All generations, side by side
    </label>
  </div>
  <div class="columns">
    <NumberField
      label="Seconds between partial results"
      title="The last {MOST_PARTIALS} are kept while the search is open"
      placeholder="keep none"
      min={1}
      value={preferences.partialSeconds || undefined}
      onchange={(seconds) => prefer('partialSeconds', seconds)}
      onclear={() => prefer('partialSeconds', 0)}
    />
    <button disabled={output.partials.length === 0} onclick={() => output.downloadPartials()}>
      <Download />
      {counted(output.partials.length, 'partial')}
    </button>
  </div>
  <button
    disabled={session.stored === 0 || output.written !== undefined}
    onclick={() => attempt(() => output.downloadSolutions())}
  >
    <Download /> Download {grouped(session.stored, distinctionIn(session.search.goal) ?? 'solution')}
  </button>

  <h3>While it runs</h3>
  <div class="columns">
    <label class="field">
      Update the screen
      <select bind:value={() => preferences.screenMs, (ms) => prefer('screenMs', ms)}>
        {#each Object.entries(SCREEN_RATES) as [ms, label] (ms)}<option value={Number(ms)}>{label}</option>{/each}
      </select>
    </label>
    <label class="check">
      <input
        type="checkbox"
        disabled={session.search.goal !== 'list'}
        bind:checked={() => batch === 1, (on) => session.setPauses({ batch: on ? 1 : undefined })}
      />
      Stop at each solution
    </label>
  </div>

  <h3>The search as a file</h3>
  <p class="hint">
    It holds the progress, and goes on in another browser or on the command line.
    <b>{copied ? `The last copy was made ${ago(copied)}.` : 'No copy has been made yet.'}</b>
    {#if output.target}Copies go to {output.target.name} while this search is open.{/if}
  </p>
  {#if window.showSaveFilePicker}
    <div class="columns">
      <NumberField
        label="Minutes between copies"
        min={1}
        value={preferences.fileMinutes}
        onchange={(minutes) => prefer('fileMinutes', minutes)}
      />
      {#if output.target}
        <button onclick={() => (output.target = undefined)}>Stop copying</button>
      {:else}
        <button onclick={() => attempt(() => output.chooseTarget())}>Choose a file…</button>
      {/if}
    </div>
  {/if}
  <button onclick={() => attempt(() => output.saveFile())}><Download /> Download a copy now</button>
</Dialog>

<style>
  h3:not(:first-child) {
    margin-top: 8px;
  }

  .check {
    min-height: var(--control);
  }
</style>
