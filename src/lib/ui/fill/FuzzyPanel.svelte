<!-- The fuzzy method's table, counters and parameters. -->
<script lang="ts">
  import {
    blendOf,
    DEFAULT_FUZZY,
    FUZZY_PARAMETERS,
    type FuzzyParameter,
    type FuzzySettings,
  } from '../../fill/fuzzy-settings';
  import { attempt } from '../notices.svelte';
  import Panel from '../controls/Panel.svelte';
  import { clock, compact } from '../units';
  import { SHADE_LEGEND } from './paint';
  import type { FillSession } from './session.svelte';
  import Slider from './Slider.svelte';

  let { session }: { session: FillSession } = $props();

  const LIFE_VALUES = ['insideIncrement', 'outsideIncrement', 'insideThreshold', 'outsideThreshold'] as const;
  const KICKS = ['kickBelow', 'kickThreshold', 'kickSteps', 'restSteps'] as const;
  const PLAIN_LIFE = { ...Object.fromEntries(LIFE_VALUES.map((name) => [name, 1])), holdOutside: false };

  const { view, fuzzy: settings } = $derived(session);
  const set = (change: Partial<FuzzySettings>): unknown => attempt(() => session.setFuzzy(change));
</script>

{#snippet slider(name: FuzzyParameter)}
  <Slider {...FUZZY_PARAMETERS[name]} value={settings[name]} onchange={(value) => set({ [name]: value })} />
{/snippet}

{#if view?.fuzzy}
  {const { inside, outside, inspections, changes, kicks, firstKick } = $derived(view.fuzzy)}
  <Panel title="Cells">
    <table>
      <thead>
        <tr><th>Mask</th><th>Live</th><th>Intermediate</th><th>Dead</th><th>Total</th></tr>
      </thead>
      <tbody>
        {#each Object.entries({ Inside: inside, Outside: outside }) as [side, { live, intermediate, dead }] (side)}
          <tr>
            <th scope="row">{side}</th><td>{live}</td><td>{intermediate}</td><td>{dead}</td><td>
              {live + intermediate + dead}
            </td>
          </tr>
        {/each}
      </tbody>
    </table>
    <ul class="pairs hint">
      {#each SHADE_LEGEND as { colour, label } (label)}
        <li><span class="swatch" style:background={colour}></span> {label}</li>
      {/each}
    </ul>
    <dl class="figures">
      <div>
        <dt>Steps</dt>
        <dd>{view.steps}</dd>
      </div>
      <div>
        <dt>Cells inspected</dt>
        <dd>{compact(inspections)}</dd>
      </div>
      <div>
        <dt>Changes a cell</dt>
        <dd>{(changes / view.pattern.cells.length).toFixed(1)}</dd>
      </div>
      <div>
        <dt>Time</dt>
        <dd>{clock(session.run.milliseconds / 1000)}</dd>
      </div>
      <div>
        <dt>Kicks</dt>
        <dd>{kicks}</dd>
      </div>
      <div>
        <dt>First kick</dt>
        <dd>{firstKick === undefined ? 'none yet' : `step ${firstKick}`}</dd>
      </div>
    </dl>
  </Panel>
{/if}

<Panel title="Life values">
  <div class="pairs">
    {#each LIFE_VALUES as name (name)}{@render slider(name)}{/each}
  </div>
  <label class="check">
    <input
      type="checkbox"
      checked={settings.holdOutside}
      onchange={(event) => set({ holdOutside: event.currentTarget.checked })}
    />
    Hold the outside dead
  </label>
  <p class="hint">
    Each step is {Number((100 * blendOf(settings)).toFixed(2))}% ordinary Life: the product of the four values.
  </p>
  <div class="row">
    <button onclick={() => set(DEFAULT_FUZZY)}>Defaults</button>
    <button onclick={() => set(PLAIN_LIFE)}>Plain Life</button>
  </div>
</Panel>

<Panel title="Kicks">
  {#each KICKS as name (name)}{@render slider(name)}{/each}
</Panel>

<style>
  table {
    width: 100%;
    border-collapse: collapse;
    text-align: right;
  }

  th {
    color: var(--muted);
    font-size: 11px;
    font-weight: 400;
  }

  th:first-child {
    text-align: left;
  }

  .pairs {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 4px 14px;
    margin: 0;
    padding: 0;
    list-style: none;
  }

  .swatch {
    display: inline-block;
    width: 10px;
    height: 10px;
    border: 1px solid var(--border-strong);
  }
</style>
