<!-- The definition's options: which engine searches, and in what order. None of them changes the solutions. -->
<script lang="ts">
  import {
    DEFAULT_IMPACT_THRESHOLD,
    DEFAULT_IMPACT_WINDOW,
    hasCellOptions,
    knownOptions,
    type SearchOptions,
  } from '../../engine/options';
  import Dialog from '../controls/Dialog.svelte';
  import { attempt } from '../notices.svelte';
  import NumberField from '../controls/NumberField.svelte';
  import type { Session } from './session.svelte';

  let { session, onclose }: { session: Session; onclose: () => void } = $props();

  const CHOICES = {
    engine: { '': 'Automatic', cell: 'Cell by cell', line: 'Line by line', learning: 'Clause learning' },
    side: { '': 'Automatic', left: 'Left', right: 'Right', top: 'Top', bottom: 'Bottom' },
    order: { '': 'Automatic', lines: 'Line by line', diagonal: 'Diagonal', knightship: 'Knightship' },
    firstState: { '': 'Automatic', off: 'Off', on: 'On', adjacent: 'On if on in an adjacent generation' },
  };
  const FLAGS = {
    wide: 'Inner cells of a line first, for wide objects',
    middleFirst: 'Middle lines first',
    nearPrevious: 'Cells near on cells of the line before first',
    impact: 'The cell with the greatest impact first',
    impactOnFirst: 'Try on first where it has the greater impact',
  };

  const options = $derived(knownOptions(session.definition.options));
  const averages = $derived(session.live?.impact);

  /** Undefined goes back to automatic. The last choice wins between another engine and the cell engine's order. */
  function set(changes: SearchOptions): Promise<unknown> {
    const forcesOther = changes.engine === 'line' || changes.engine === 'learning';
    const kept = Object.entries(session.definition.options).filter(([key, value]) =>
      forcesOther ? !hasCellOptions({ [key]: value }) : key !== 'engine' || !hasCellOptions(changes),
    );
    const entries = Object.entries({ ...Object.fromEntries(kept), ...changes });
    return attempt(() => session.setOptions(Object.fromEntries(entries.filter(([, value]) => value !== undefined))));
  }

  function chosen(key: keyof typeof CHOICES): string {
    return options[key] === 'auto' ? '' : (options[key] ?? '');
  }

  /** A choice that is refused is put back. */
  async function choose(key: keyof typeof CHOICES, select: HTMLSelectElement): Promise<void> {
    await set({ [key]: select.value || undefined });
    select.value = chosen(key);
  }
</script>

{#snippet choice(key: keyof typeof CHOICES, label: string)}
  <label class="field">
    {label}
    <select value={chosen(key)} onchange={(event) => choose(key, event.currentTarget)}>
      {#each Object.entries(CHOICES[key]) as [value, text] (value)}<option {value}>{text}</option>{/each}
    </select>
  </label>
{/snippet}

{#snippet flag(key: keyof typeof FLAGS, disabled = false)}
  <label class="check">
    <input
      type="checkbox"
      {disabled}
      bind:checked={() => options[key] ?? false, (on) => set({ [key]: on || undefined })}
    />
    {FLAGS[key]}
  </label>
{/snippet}

<Dialog open title="Search settings" {onclose}>
  <p class="hint">These change how the solutions come, never which there are. They can be changed while it runs.</p>
  <div class="columns">{@render choice('engine', 'Engine')}{@render choice('side', 'Side to begin from')}</div>
  <h3>Cell order <span class="hint">· choosing any of these selects the cell engine</span></h3>
  <div class="columns">{@render choice('order', 'Order')}{@render choice('firstState', 'State to try first')}</div>
  <div>
    <label class="check">
      <input
        type="checkbox"
        bind:checked={() => options.generationsFirst ?? true, (on) => set({ generationsFirst: on && undefined })}
      />
      All generations of a cell before the next cell
    </label>
    {@render flag('wide')}
    {@render flag('middleFirst')}
    {@render flag('nearPrevious')}
    {@render flag('impact')}
    {@render flag('impactOnFirst', !options.impact)}
  </div>
  <fieldset class="columns" disabled={!options.impact}>
    <NumberField
      label="Impact window"
      min={1}
      max={10_000}
      value={options.impactWindow ?? DEFAULT_IMPACT_WINDOW}
      onchange={(impactWindow) => set({ impactWindow })}
    />
    <NumberField
      label="Impact threshold"
      min={1}
      max={10_000}
      value={options.impactThreshold ?? DEFAULT_IMPACT_THRESHOLD}
      onchange={(impactThreshold) => set({ impactThreshold })}
    />
  </fieldset>
  {#if options.impact && averages}
    <div class="columns hint">
      <span>Average window used: {averages.window.toFixed(1)}</span>
      <span>Average impact: {averages.impact.toFixed(1)}</span>
    </div>
  {/if}
  {#snippet footer()}
    <button onclick={() => attempt(() => session.setOptions(options.setUp ? { setUp: options.setUp } : {}))}>
      All automatic
    </button>
    <button class="primary" onclick={onclose}>Done</button>
  {/snippet}
</Dialog>
