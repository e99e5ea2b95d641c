<script lang="ts">
  import { attempt, sentence } from '../notices.svelte';
  import NumberField from '../controls/NumberField.svelte';
  import Panel from '../controls/Panel.svelte';
  import Plot from '../controls/Plot.svelte';
  import Status from '../page/Status.svelte';
  import { compact } from '../units';
  import { MAX_POWER, pace } from './session.svelte';
  import { theViewer } from './viewer';
  import { workspace } from './workspace';
  import { longNumber } from './wording';

  const PACES = [1, 4, 10, 30, 60];

  const { session } = $derived(theViewer());
  const figures = $derived(session.figures);
  let destination = $state('');

  const axisLabel = (value: number): string =>
    value < 1e15 ? compact(value) : value.toExponential(0).replace('+', '');

  function go(event: SubmitEvent): void {
    event.preventDefault();
    void attempt(() => session.goTo(destination));
  }
</script>

<Panel title="Run">
  <Status running={session.running}>
    {#if session.busy || workspace.loading || !figures}
      {session.busy ?? 'Opening'}…
    {:else if session.identifier.isBusy}
      Identifying…
    {:else}
      Generation {longNumber(figures.generation)}, population {longNumber(figures.population)}
      {#if session.failure}<br />Stopped. {sentence(session.failure)}{/if}
    {/if}
  </Status>
  <div class="columns">
    <NumberField
      label="Step size, 2^n"
      value={session.power}
      max={MAX_POWER}
      onchange={(power) => session.setPower(power)}
    />
    <label class="field">
      Steps a second
      <select bind:value={pace.stepsASecond}>
        {#each PACES as pace (pace)}<option value={pace}>{pace}</option>{/each}
      </select>
    </label>
  </div>
  <label class="check"><input type="checkbox" bind:checked={pace.speedsUp} /> Speed up automatically</label>
  <form class="row" onsubmit={go}>
    <label class="field grow">
      Go to generation
      <input bind:value={destination} placeholder="5206, 10^100 or +1000" autocomplete="off" />
    </label>
    <button disabled={!figures}>Go</button>
  </form>
  <p class="hint">Population by generation</p>
  <Plot label="Population by generation" data={session.log.data} formatX={axisLabel} formatY={axisLabel} />
  {#if figures && (figures.generation >= 10n ** 15n || figures.population >= 10n ** 15n)}
    <dl class="figures exact">
      <div>
        <dt>Exact generation</dt>
        <dd class="mono">{figures.generation}</dd>
      </div>
      <div>
        <dt>Exact population</dt>
        <dd class="mono">{figures.population}</dd>
      </div>
    </dl>
  {/if}
</Panel>

<style>
  form {
    flex-wrap: nowrap;
    align-items: end;
  }

  .exact {
    grid-template-columns: 1fr;
  }
</style>
