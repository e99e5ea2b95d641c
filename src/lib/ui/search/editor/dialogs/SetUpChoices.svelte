<!-- What each set-up asks, once it has a pattern. -->
<script lang="ts">
  import { MAX_GENERATIONS, MAX_SIDE } from '../../../../engine/definition';
  import { SIDES } from '../../../../engine/editing/sides';
  import { MAX_WINDOW } from '../../../../engine/editing/windows';
  import NumberField from '../../../controls/NumberField.svelte';
  import { sentence } from '../../../notices.svelte';
  import type { SetUp } from './set-up.svelte';

  let { setUp }: { setUp: SetUp } = $props();

  const choices = $derived(setUp.choices as Record<string, number | boolean | undefined>);
</script>

{#snippet number(label: string, key: string, min = 0, max = MAX_SIDE, title?: string)}
  <NumberField
    {label}
    {title}
    value={choices[key] as number}
    {min}
    {max}
    onchange={(value) => setUp.choose({ [key]: value })}
  />
{/snippet}

{#snippet check(label: string, key: string)}
  <label class="check">
    <input type="checkbox" bind:checked={() => choices[key] === true, (on) => setUp.choose({ [key]: on })} />
    {label}
  </label>
{/snippet}

{#if setUp.kind === 'stator'}
  <p>
    {sentence(setUp.remark!)} The search keeps the rotor and finds the smallest stator that makes fewer cells in all.
  </p>
  <fieldset class="columns">
    <legend class="hint">Room beyond each edge; less than 0 cuts into the stator</legend>
    {#each SIDES as side (side)}{@render number(side[0].toUpperCase() + side.slice(1), side, -MAX_SIDE)}{/each}
  </fieldset>
{:else if setUp.kind === 'complete'}
  <p>
    The partial is kept and the search stops at the first completion, trying short and narrow endings first. Check the
    period and the motion: they begin as a guess. If it finds none, add lines or margin.
  </p>
  <div class="columns">
    {@render number('Period', 'period', 1, MAX_GENERATIONS)}
    {@render number('Moves right', 'dx', -MAX_GENERATIONS, MAX_GENERATIONS)}
    {@render number('Moves down', 'dy', -MAX_GENERATIONS, MAX_GENERATIONS)}
  </div>
  <div class="columns">
    {@render number('Lines to add', 'length')}
    {@render number('Lines to redo', 'redo', 0, MAX_SIDE, 'The last lines of a partial are often wrong')}
    {@render number('Margin', 'margin')}
  </div>
{:else if setUp.kind === 'catalyst'}
  <p>
    The search stops at the first still life that the reaction runs into, and that is back in time. Give the reaction a
    few generations before it arrives: the still life starts at least two cells clear of it.
  </p>
  <fieldset class="columns">
    <legend class="hint">Where it may lie, from the pattern’s top left; or mark that with ? in the pattern</legend>
    {@render number('Column', 'x', -MAX_SIDE)}
    {@render number('Row', 'y', -MAX_SIDE)}
    {@render number('Columns', 'width', 1)}
    {@render number('Rows', 'height', 1)}
  </fieldset>
  <div class="columns">
    {@render number('Back after generations', 'generations', 1, MAX_GENERATIONS - 1)}
    {@render number('Most cells', 'cells', 1)}
  </div>
  {@render check('Nothing is left of the reaction', 'eats')}
{:else if setUp.kind === 'sparker'}
  <p>
    The search stops at the first oscillator that throws this spark upward, clear of its body. Turn the spark to have it
    thrown another way round.
  </p>
  <div class="columns">
    {@render number('Period', 'period', 2, MAX_GENERATIONS)}
    {@render number('Clearance', 'clearance', 1, MAX_SIDE, 'The off cells between the spark and the body')}
  </div>
  <div class="columns">
    {@render number('Columns on each side', 'margin')}
    {@render number('Rows below', 'depth', 1)}
  </div>
{:else}
  {@render check('Garden of Eden test', 'eden')}
  {#if choices.eden}
    <p>
      Only the pattern’s own box has to come out right, and everything round it is free. If this finds nothing, the
      pattern has no parent of any size.
    </p>
  {:else}
    <div class="columns">
      {@render number('Margin', 'margin')}
      {@render number('Generations back', 'generations', 1, MAX_GENERATIONS - 1)}
    </div>
    {@render check('Keep it sparse, as for a glider synthesis', 'sparse')}
    {#if choices.sparse}
      <div class="columns">
        {@render number('Window side', 'window', 2, MAX_WINDOW)}
        {@render number('Most in a window', 'most', 1, MAX_WINDOW ** 2)}
      </div>
    {/if}
    <p>
      The search stops at the first predecessor. If it finds nothing, there is none within this box; a larger one may
      hold one.
    </p>
  {/if}
{/if}
