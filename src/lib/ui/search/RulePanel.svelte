<script lang="ts">
  import type { Definition, Limits } from '../../engine/definition';
  import { rangeAbove } from '../../engine/editing/range';
  import { parseAnyRule, type Rule } from '../../life/rule';
  import { choosing } from '../controls/choosing';
  import NumberField from '../controls/NumberField.svelte';
  import Panel from '../controls/Panel.svelte';
  import { LIMIT_NAMES } from './editor/names';

  let { definition, onedit }: { definition: Definition; onedit: (definition: Definition) => void } = $props();

  const RULES = { 'B3/S23': 'Life', 'B36/S23': 'HighLife', 'B3678/S34678': 'Day & Night', 'B2/S': 'Seeds' };
  const LIMIT_HINTS: Record<keyof Limits, string> = {
    maxCells: 'At most this many cells are on',
    maxCellsPerColumn: 'Each column has at most this many on cells',
    maxColumnWidth: 'The on cells of each column lie within this many rows',
    nearColumns: 'Each on cell outside column 0 has another within this distance to its left',
    onInColumn: 'This column, counted from 0, has an on cell',
    onInRow: 'This row, counted from 0, has an on cell',
  };

  const id = $props.id();
  const { range } = $derived(definition);
  const inForce = $derived(Object.values(definition.limits).filter((limit) => limit !== undefined).length);
  let folded = $derived(inForce === 0);

  function limit(key: keyof Limits, value?: number): void {
    onedit({ ...definition, limits: { ...definition.limits, [key]: value } });
  }
</script>

{#snippet ruleBox(label: string, rule: () => Rule, withRule: (rule: Rule) => Definition)}
  <input
    aria-label={label}
    list={id}
    spellcheck="false"
    value={rule().name}
    onchange={choosing(
      ({ value }) => onedit(withRule(parseAnyRule(value))),
      () => ({ value: rule().name }),
    )}
  />
{/snippet}

{#snippet check(label: string, holds: () => boolean, changed: (wanted: boolean) => Definition)}
  <label class="check">
    <input
      type="checkbox"
      checked={holds()}
      onchange={choosing(
        ({ checked }) => onedit(changed(checked)),
        () => ({ checked: holds() }),
      )}
    />
    {label}
  </label>
{/snippet}

<Panel title="Rule">
  <label class="field">
    {#if range}At least{/if}
    {@render ruleBox(
      range ? 'At least' : 'Rule',
      () => definition.rule,
      (rule) => ({ ...definition, rule }),
    )}
  </label>
  {#if range}
    <label class="field">
      At most
      {@render ruleBox(
        'At most',
        () => range.max,
        (max) => ({ ...definition, range: { ...range, max } }),
      )}
    </label>
    {@render check(
      'Only whole neighbour counts vary',
      () => range.totalistic,
      (totalistic) => ({ ...definition, range: { ...range, totalistic } }),
    )}
  {/if}
  {@render check(
    'Let the search choose',
    () => range !== undefined,
    (wanted) => ({ ...definition, range: wanted ? rangeAbove(definition.rule) : undefined }),
  )}
  <datalist {id}>
    {#each Object.entries(RULES) as [rule, name] (rule)}<option value={rule}>{name}</option>{/each}
  </datalist>
</Panel>
<Panel title="Limits{inForce > 0 ? ` (${inForce})` : ''}" bind:folded>
  <div>
    {#each Object.keys(LIMIT_NAMES) as (keyof Limits)[] as key (key)}
      <NumberField
        label={LIMIT_NAMES[key]}
        title={LIMIT_HINTS[key]}
        placeholder="any"
        value={definition.limits[key]}
        onchange={(value) => limit(key, value)}
        onclear={() => limit(key)}
      />
    {/each}
  </div>
  <p class="hint">All are about generation 0.</p>
</Panel>

<style>
  div {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 8px;
  }
</style>
