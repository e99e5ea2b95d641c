<!-- A list of comparisons that must all hold, for a rule or a goal. -->
<script lang="ts" module>
  import type { Game, Tally } from '../../arcade/game';

  /** A likely comparison to begin from: a counter has reached 10, or none of the newest type is left. */
  export function likelyTally({ counters, types }: Game): Tally | undefined {
    if (counters.length > 0) return { if: 'counter', name: counters[0].name, is: 'at least', value: 10 };
    return types.length > 0 ? { if: 'cells', name: types.at(-1)!.name, is: 'exactly', value: 0 } : undefined;
  }
</script>

<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import X from '@lucide/svelte/icons/x';
  import { COMPARISONS, LIMITS } from '../../arcade/game';
  import NumberField from '../controls/NumberField.svelte';
  import Choice from './Choice.svelte';
  import { session } from './session.svelte';

  let { tallies, onchange }: { tallies: Tally[]; onchange: (tallies: Tally[]) => unknown } = $props();

  const likely = $derived(likelyTally(session.game));
  const subjects = $derived([
    ...session.game.counters.map(({ name }) => ({ if: 'counter' as const, name })),
    ...session.game.types.map(({ name }) => ({ if: 'cells' as const, name })),
  ]);
</script>

{#each tallies as tally, number (number)}
  {const change = (part: Partial<Tally>): unknown => onchange(tallies.with(number, { ...tally, ...part }))}
  <div class="tally">
    <Choice
      label={number === 0 ? 'When' : 'And when'}
      value={subjects.findIndex((subject) => subject.if === tally.if && subject.name === tally.name)}
      options={subjects.map((subject, i) => [i, subject.if === 'cells' ? `${subject.name} cells` : subject.name])}
      onchange={(i) => change(subjects[i])}
    />
    <Choice label="Is" value={tally.is} options={COMPARISONS.map((is) => [is, is])} onchange={(is) => change({ is })} />
    <NumberField
      label="Amount"
      value={tally.value}
      min={-LIMITS.number}
      max={LIMITS.number}
      onchange={(value) => change({ value })}
    />
    <button class="quiet icon" aria-label="Remove condition" onclick={() => onchange(tallies.toSpliced(number, 1))}>
      <X />
    </button>
  </div>
{/each}
{#if likely}
  <div class="row">
    <button class="quiet" onclick={() => onchange([...tallies, likely])}><Plus /> Add condition</button>
  </div>
{/if}

<style>
  .tally {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 86px 60px auto;
    align-items: end;
    gap: 4px;
  }
</style>
