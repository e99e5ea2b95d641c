<!-- The method, its buttons, and how the filling stands. -->
<script lang="ts">
  import { whyEmpty, type Method } from '../../fill/methods';
  import { provenOptimum } from '../../fill/optimum';
  import { population } from '../../life/pattern';
  import { counted } from '../../life/wording';
  import Banner from '../controls/Banner.svelte';
  import { attempt, sentence } from '../notices.svelte';
  import Panel from '../controls/Panel.svelte';
  import RunButtons from '../page/RunButtons.svelte';
  import Status from '../page/Status.svelte';
  import { SPEEDS, TIME_LIMITS } from './run.svelte';
  import type { FillSession } from './session.svelte';
  import { workspace } from './workspace';

  let { session }: { session: FillSession } = $props();

  const METHOD_LABELS: [Method, string][] = [
    ['optimise', 'Optimiser'],
    ['fuzzy', 'Fuzzy'],
  ];
  const ENDINGS = { optimum: 'Finished: the proven optimum', empty: 'Nothing fits', settled: 'Settled: a still life' };

  const { run, mask, view, method, running } = $derived(session);
  const maskCells = $derived(mask ? population(mask) : 0);
  const optimum = $derived(mask && provenOptimum(mask));
  const phase = $derived(
    running ? 'running' : view?.ending ? 'finished' : view?.steps || run.shown?.request.start ? 'paused' : 'ready',
  );
  const standing = $derived.by(() => {
    if (view?.needsTorus) return 'Settled: still only on a torus';
    if (view?.ending) return ENDINGS[view.ending];
    if (view?.fuzzy) return running ? 'Settling' : 'Not still yet';
    return running ? 'Improving' : 'A still life';
  });
</script>

<Panel title="Filling">
  <div class="segmented" role="group" aria-label="Method">
    {#each METHOD_LABELS as [name, label] (name)}
      <button aria-pressed={method === name} disabled={!mask} onclick={() => attempt(() => workspace.setMethod(name))}>
        {label}
      </button>
    {/each}
  </div>
  <div class="row">
    {#if method === 'optimise'}
      <RunButtons
        {phase}
        disabled={!mask}
        onstart={() => run.play()}
        onpause={() => run.pause()}
        onreset={() => workspace.restart(false)}
      />
      <select class="grow" aria-label="Time limit" title="Time limit" bind:value={run.timeLimit}>
        {#each Object.keys(TIME_LIMITS) as limit (limit)}<option>{limit}</option>{/each}
      </select>
    {:else}
      <button onclick={() => attempt(() => run.step())}>Step</button>
      <button aria-pressed={running} onclick={() => attempt(() => (running ? run.pause() : run.play()))}>Auto</button>
      <button onclick={() => attempt(() => workspace.restart(running))}>Restart</button>
      <select class="grow" aria-label="Speed" title="Speed" bind:value={run.speed}>
        {#each Object.keys(SPEEDS) as speed (speed)}<option>{speed}</option>{/each}
      </select>
    {/if}
  </div>
  <Status {running}>{view ? `${standing} · ${counted(view.population, 'cell')}` : 'Loading'}</Status>
  {#if view && mask}
    {#if view.population === 0 && view.ending}<Banner>{sentence(whyEmpty(view.ending))}</Banner>{/if}
    {#if view.needsTorus}
      <p class="hint">
        It leans on cells across the edges, so on the plane it would change. Improve makes it still there.
      </p>
    {/if}
    <dl class="figures">
      <div>
        <dt>Population</dt>
        <dd>{view.population}</dd>
      </div>
      <div>
        <dt>Density</dt>
        <dd>{(view.population / (maskCells || 1)).toFixed(4)}</dd>
      </div>
      <div>
        <dt>Mask</dt>
        <dd>{maskCells} cells</dd>
      </div>
      <div>
        <dt>Grid</dt>
        <dd>{mask.width} × {mask.height}</dd>
      </div>
      {#if optimum !== undefined && !view.fuzzy}<div class="wide">
          <dt>Proven optimum</dt>
          <dd>{optimum}</dd>
        </div>{/if}
    </dl>
  {/if}
  {#if method === 'fuzzy'}
    <button onclick={() => attempt(() => workspace.setMethod('optimise'))}>Improve this result</button>
  {/if}
</Panel>

<style>
  .figures {
    grid-template-columns: repeat(auto-fill, minmax(74px, 1fr));
  }

  .wide {
    grid-column: 1 / -1;
  }
</style>
