<!-- What each set-up asks, once it has a pattern. -->
<script lang="ts">
  import { MAX_GENERATIONS, MAX_SIDE } from '../../../../engine/definition';
  import { SIDES } from '../../../../engine/editing/resizing';
  import { population } from '../../../../life/pattern';
  import { counted } from '../../../../life/wording';
  import NumberField from '../../../controls/NumberField.svelte';
  import type { SetUp } from './set-up.svelte';

  let { setUp }: { setUp: SetUp } = $props();

  const { statorMargins, room, ancestry } = $derived(setUp);
</script>

{#snippet velocityField(label: string, key: 'period' | 'dx' | 'dy', min: number)}
  <NumberField
    {label}
    value={setUp.velocity[key]}
    {min}
    max={MAX_GENERATIONS}
    onchange={(value) => (setUp.velocity = { ...setUp.velocity, [key]: value })}
  />
{/snippet}

{#if setUp.kind === 'stator'}
  {const { period, first, rotor } = $derived(setUp.oscillator)}
  <p>
    Period {period}, {counted(population(first), 'cell')}, with a rotor of {population(rotor)}. The search keeps the
    rotor and finds the smallest stator that makes fewer cells in all.
  </p>
  <fieldset class="columns">
    <legend class="hint">Room beyond each edge; less than 0 cuts into the stator</legend>
    {#each SIDES as side (side)}
      <NumberField
        label={side[0].toUpperCase() + side.slice(1)}
        value={statorMargins[side]}
        min={-MAX_SIDE}
        max={MAX_SIDE}
        onchange={(cells) => (statorMargins[side] = cells)}
      />
    {/each}
  </fieldset>
{:else if setUp.kind === 'partial'}
  <p>
    The partial is kept and the search stops at the first completion. Check the period and the motion: they begin as a
    guess. If it finds none, add lines or margin; if it takes long, take some away.
  </p>
  <div class="columns">
    {@render velocityField('Period', 'period', 1)}
    {@render velocityField('Moves right', 'dx', -MAX_GENERATIONS)}
    {@render velocityField('Moves down', 'dy', -MAX_GENERATIONS)}
  </div>
  <div class="columns">
    <NumberField label="Lines to add" value={room.length} max={MAX_SIDE} onchange={(lines) => (room.length = lines)} />
    <NumberField
      label="Lines to redo"
      title="The last lines of a partial are often wrong"
      value={room.redo}
      max={MAX_SIDE}
      onchange={(lines) => (room.redo = lines)}
    />
    <NumberField label="Margin" value={room.margin} max={MAX_SIDE} onchange={(cells) => (room.margin = cells)} />
  </div>
{:else}
  <label class="check"><input type="checkbox" bind:checked={ancestry.eden} /> Garden of Eden test</label>
  {#if ancestry.eden}
    <p>
      Only the pattern’s own box has to come out right, and everything round it is free. If this finds nothing, the
      pattern has no parent of any size.
    </p>
  {:else}
    <div class="columns">
      <NumberField
        label="Margin"
        value={ancestry.margin}
        max={MAX_SIDE}
        onchange={(cells) => (ancestry.margin = cells)}
      />
      <NumberField
        label="Generations back"
        value={ancestry.back}
        min={1}
        max={MAX_GENERATIONS - 1}
        onchange={(count) => (ancestry.back = count)}
      />
    </div>
    <p>
      The search stops at the first predecessor. If it finds nothing, there is none within this box; a larger one may
      hold one.
    </p>
  {/if}
{/if}
