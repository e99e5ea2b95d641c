<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import { withCounter } from '../../arcade/edits';
  import { LIMITS, type Goal } from '../../arcade/game';
  import { renamed } from '../../arcade/references';
  import NumberField from '../controls/NumberField.svelte';
  import Panel from '../controls/Panel.svelte';
  import Choice from './Choice.svelte';
  import DeleteButton from './DeleteButton.svelte';
  import { session } from './session.svelte';
  import Tallies, { likelyTally } from './Tallies.svelte';
  import TextField from './TextField.svelte';

  let folded = $state(true);
  const { goals, counters } = $derived(session.game);
  const likely = $derived(likelyTally(session.game));

  /** A goal goes with its last condition. */
  function change(number: number, changes: Partial<Goal>): void {
    const next = goals.with(number, { ...goals[number], ...changes });
    session.edit({ goals: next.filter((goal) => goal.conditions.length > 0) });
  }
</script>

<Panel title="Goals and counters" bind:folded>
  {#each goals as goal, number (number)}
    <div class="card stack" role="group" aria-label="Goal {number + 1}">
      <Choice
        label="The player"
        value={goal.outcome}
        options={[
          ['win', 'wins'],
          ['lose', 'loses'],
        ]}
        onchange={(outcome) => change(number, { outcome })}
      />
      <Tallies tallies={goal.conditions} onchange={(conditions) => change(number, { conditions })} />
    </div>
  {/each}
  {#each counters as { name, start }, number (number)}
    <div class="counter">
      <TextField
        label="Counter"
        value={name}
        onchange={(next) => session.edit(renamed(session.game, { if: 'counter', name }, next))}
      />
      <NumberField
        label="Begins at"
        value={start}
        min={-LIMITS.number}
        max={LIMITS.number}
        onchange={(start) => session.edit({ counters: counters.with(number, { name, start }) })}
      />
      <DeleteButton subject={{ if: 'counter', name }} />
    </div>
  {/each}
  <div class="row">
    <button
      disabled={!likely}
      onclick={() => session.edit({ goals: [...goals, { outcome: 'win', conditions: [likely!] }] })}
    >
      <Plus /> Add goal
    </button>
    <button onclick={() => session.edit(withCounter(session.game))}><Plus /> Add counter</button>
  </div>
</Panel>

<style>
  .counter {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 76px auto;
    align-items: end;
    gap: 6px;
  }
</style>
