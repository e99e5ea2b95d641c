<script lang="ts">
  import { reportLines } from '../../hashlife/finding';
  import { attempt } from '../notices.svelte';
  import NumberField from '../controls/NumberField.svelte';
  import Panel from '../controls/Panel.svelte';
  import { byteSize, compact } from '../units';
  import { ceiling } from './session.svelte';
  import { theViewer } from './viewer';
  import { longNumber } from './wording';
  import { workspace } from './workspace';

  const CEILINGS_MIB = [64, 256, 512, 1024, 2048];
  const MAX_SOUP_SIDE = 4096;

  const { session, editing } = $derived(theViewer());
  const figures = $derived(session.figures);
  const { identifier } = $derived(session);
  let side = $state(64);
  let percent = $state(50);

  async function setRule(input: HTMLInputElement): Promise<void> {
    await attempt(() => session.setRule(input.value));
    input.value = figures?.rule ?? '';
  }

  async function soup(): Promise<void> {
    const [seed] = crypto.getRandomValues(new Int32Array(1));
    await workspace.openSoup(side, percent / 100, seed);
  }
</script>

<Panel title="Pattern">
  <label class="field">
    Rule
    <input
      class="mono"
      value={figures?.rule}
      spellcheck="false"
      autocomplete="off"
      onchange={(event) => setRule(event.currentTarget)}
    />
  </label>
  <p class="hint">Add :T64,64 for a torus, :P64,64 for walls.</p>
  {#if figures}
    <dl class="figures">
      <div>
        <dt>Width</dt>
        <dd>{longNumber(figures.extent.width)}</dd>
      </div>
      <div>
        <dt>Height</dt>
        <dd>{longNumber(figures.extent.height)}</dd>
      </div>
    </dl>
  {/if}
  <button
    disabled={!figures}
    onclick={() => (identifier.isBusy ? identifier.forget() : attempt(() => session.identify(editing.selection)))}
  >
    {identifier.isBusy ? 'Stop identifying' : editing.selection ? 'Identify the selection' : 'Identify'}
  </button>
  <div aria-live="polite">
    {#if identifier.finding}
      <dl class="figures">
        {#each reportLines(identifier.finding) as [label, value] (label)}
          <div class={{ wide: label === 'Kind' || label === 'apgcode' }}>
            <dt>{label}</dt>
            <dd class={{ mono: label === 'apgcode' }}>{value}</dd>
          </div>
        {/each}
      </dl>
    {/if}
  </div>
</Panel>

<Panel title="Memory" folded={false}>
  <div class="columns">
    <dl class="figures">
      <div>
        <dt>Nodes</dt>
        <dd>{compact(figures?.nodes ?? 0)}, {byteSize(figures?.bytes ?? 0)}</dd>
      </div>
    </dl>
    <label class="field">
      Ceiling
      <select
        value={ceiling.memory}
        onchange={({ currentTarget }) => attempt(() => session.setMemory(Number(currentTarget.value)))}
      >
        {#each CEILINGS_MIB as mebibytes (mebibytes)}<option value={mebibytes}>{mebibytes} MiB</option>{/each}
      </select>
    </label>
  </div>
</Panel>

<Panel title="Soup" folded={false}>
  <div class="columns">
    <NumberField label="Side" value={side} min={1} max={MAX_SOUP_SIDE} onchange={(value) => (side = value)} />
    <NumberField label="Density, %" value={percent} min={1} max={100} onchange={(value) => (percent = value)} />
  </div>
  <button disabled={!figures} onclick={() => attempt(soup)}>Random soup</button>
</Panel>

{#if session.comments.length > 0}
  <Panel title="Comments" folded={false}>
    <p class="comments hint">{session.comments.join('\n').slice(0, 20_000)}</p>
  </Panel>
{/if}

<style>
  .wide {
    grid-column: 1 / -1;
  }

  .comments {
    overflow-wrap: anywhere;
    white-space: pre-wrap;
  }
</style>
