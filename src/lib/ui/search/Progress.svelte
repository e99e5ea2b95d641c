<!-- The figures of a search that has started, and its estimate of the time left. -->
<script lang="ts">
  import { objectiveOf } from '../../engine/goal';
  import { describeSize } from '../../engine/results/objective';
  import { describeScouting } from '../../jobs/search/scouting/words';
  import { describeTimeLeft } from '../../jobs/search/time-left';
  import { sentence } from '../notices.svelte';
  import Plot from '../controls/Plot.svelte';
  import { briefTime, clock, compact } from '../units';
  import type { Session } from './session.svelte';

  let { session }: { session: Session } = $props();

  const LEAST_POINTS = 4;

  const { state: standing, live, meter, phase } = $derived(session);
  const engine = $derived((live?.plan ?? standing?.plan)?.engine);
</script>

{#if standing}
  <dl class="figures">
    <div>
      <dt>Elapsed</dt>
      <dd>{clock(standing.seconds)}</dd>
    </div>
    <div>
      <dt>Steps a second</dt>
      <dd>{meter.rate === undefined ? '–' : compact(meter.rate)}</dd>
    </div>
    <div>
      <dt>Engine</dt>
      <dd class="engine">{engine ?? '–'}</dd>
    </div>
  </dl>
  {#if session.heldBack > 0}
    <p class="hint">Found and saved, for Continue to show in turn: {session.heldBack.toLocaleString('en')} more.</p>
  {:else if phase !== 'finished'}
    {#if standing.smallest !== undefined}
      <p>
        The smallest so far has {describeSize(objectiveOf(session.search.goal)!, standing.smallest)}. That it is the
        smallest is unproven.
      </p>
    {/if}
    <div class="estimate">
      <progress aria-label="Progress" value={live?.fraction ?? 0}></progress>
      <p class="hint">
        {#if live?.fraction !== undefined}{(100 * live.fraction).toFixed(1)}% done.{/if}
        {sentence(describeTimeLeft(live?.secondsLeft))}
      </p>
    </div>
    {#if phase === 'running' && live?.scouting}
      <p class="hint scouting">{sentence(describeScouting(live.scouting))}</p>
    {/if}
    {#if meter.estimates[0].length >= LEAST_POINTS}
      <Plot
        label="The estimate of the time left, with its range, as the search has gone on"
        data={meter.estimates}
        height={84}
        logarithmic
        formatX={briefTime}
        formatY={briefTime}
      />
    {/if}
  {/if}
{/if}

<style>
  .engine {
    text-transform: capitalize;
  }

  /* Room for two lines, so that what is below does not jump as the words change. */
  .scouting {
    min-height: 2lh;
  }

  .estimate {
    display: grid;
    gap: 4px;
  }
</style>
