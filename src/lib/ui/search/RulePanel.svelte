<script lang="ts">
  import type { Definition, Limits } from '../../engine/definition';
  import { parseRule } from '../../life/rule';
  import { attempt } from '../notices.svelte';
  import NumberField from '../controls/NumberField.svelte';
  import Panel from '../controls/Panel.svelte';

  let { definition, onedit }: { definition: Definition; onedit: (definition: Definition) => void } = $props();

  const RULES = { 'B3/S23': 'Life', 'B36/S23': 'HighLife', 'B3678/S34678': 'Day & Night', 'B2/S': 'Seeds' };
  const LIMITS: [keyof Limits, string, string][] = [
    ['maxCells', 'Most cells', 'At most this many cells are on'],
    ['maxCellsPerColumn', 'Most per column', 'Each column has at most this many on cells'],
    ['maxColumnWidth', 'Column span', 'The on cells of each column lie within this many rows'],
    ['nearColumns', 'Near columns', 'Each on cell outside column 0 has another within this distance to its left'],
    ['onInColumn', 'On in column', 'This column, counted from 0, has an on cell'],
    ['onInRow', 'On in row', 'This row, counted from 0, has an on cell'],
  ];

  const id = $props.id();
  const inForce = $derived(Object.values(definition.limits).filter((limit) => limit !== undefined).length);
  let folded = $derived(inForce === 0);

  function limit(key: keyof Limits, value?: number): void {
    onedit({ ...definition, limits: { ...definition.limits, [key]: value } });
  }

  async function setRule(input: HTMLInputElement): Promise<void> {
    await attempt(() => onedit({ ...definition, rule: parseRule(input.value) }));
    input.value = definition.rule.name;
  }
</script>

<Panel title="Rule">
  <input
    aria-label="Rule"
    list={id}
    spellcheck="false"
    value={definition.rule.name}
    onchange={(event) => setRule(event.currentTarget)}
  />
  <datalist {id}>
    {#each Object.entries(RULES) as [rule, name] (rule)}<option value={rule}>{name}</option>{/each}
  </datalist>
</Panel>
<Panel title="Limits{inForce > 0 ? ` (${inForce})` : ''}" bind:folded>
  <div>
    {#each LIMITS as [key, label, title] (key)}
      <NumberField
        {label}
        {title}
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
