<!-- Start and Pause, what to find, and how the search stands. -->
<script lang="ts">
  import SlidersHorizontal from '@lucide/svelte/icons/sliders-horizontal';
  import StepForward from '@lucide/svelte/icons/step-forward';
  import type { Aim } from '../../engine/goal';
  import { attempt } from '../notices.svelte';
  import NumberField from '../controls/NumberField.svelte';
  import Thousands from '../controls/Thousands.svelte';
  import RunButtons from '../page/RunButtons.svelte';
  import Status from '../page/Status.svelte';
  import type { EditorHost } from './editor/host';
  import { MAX_WORKERS, prefer, preferences } from './preferences.svelte';
  import type { Session } from './session.svelte';
  import { workspace } from './workspace.svelte';

  let { session, host }: { session: Session; host: EditorHost } = $props();

  const CHOICES: Record<string, Aim & { label: string }> = {
    list: { label: 'All solutions', goal: 'list' },
    first: { label: 'The first, then each next', goal: 'list', batch: 1 },
    some: { label: 'The first N', goal: 'list', batch: 10 },
    objects: { label: 'Distinct objects', goal: 'objects' },
    unlisted: { label: 'An object not in the list', goal: 'objects', unlisted: true },
    rotors: { label: 'Distinct rotors', goal: 'rotors' },
    minimise: { label: 'The smallest', goal: 'minimise' },
    'minimise-rotor': { label: 'The smallest rotor', goal: 'minimise-rotor' },
    'minimise-box': { label: 'The smallest bounding box', goal: 'minimise-box' },
    count: { label: 'Only the count', goal: 'count' },
    combine: { label: 'Only the combination', goal: 'combine' },
  };

  const batch = $derived(session.wishes.batch);
  const choice = $derived.by(() => {
    if (session.wishes.unlisted) return 'unlisted';
    if (session.search.goal !== 'list' || batch === undefined) return session.search.goal;
    return batch === 1 ? 'first' : 'some';
  });

  function choose({ goal, batch, unlisted }: Aim): void {
    if (goal === session.search.goal) void session.setPauses({ batch, unlisted });
    else workspace.change({ aim: { goal, batch, unlisted } });
  }

  function setWorkers(workers: number): void {
    prefer('workers', workers);
    session.applySettings();
  }
</script>

<div class="row">
  <RunButtons phase={session.phase} onstart={host.start} onpause={host.pause} onreset={host.reset} />
  <span class="grow"></span>
  <button
    class="quiet icon"
    aria-label="Single step"
    title="Single step (g)"
    disabled={session.running || session.phase === 'finished'}
    onclick={() => attempt(host.step)}
  >
    <StepForward />
  </button>
  <button
    class="quiet icon"
    aria-label="Search settings"
    title="Engine and order (F6)"
    onclick={() => host.showSettings('search')}
  >
    <SlidersHorizontal />
  </button>
</div>
<div class="choices">
  <label class="field grow">
    Find
    <select bind:value={() => choice, (key) => choose(CHOICES[key])}>
      {#each Object.entries(CHOICES) as [key, { label }] (key)}<option value={key}>{label}</option>{/each}
    </select>
  </label>
  {#if choice === 'some'}
    <NumberField label="N" min={1} value={batch} onchange={(batch) => choose({ goal: 'list', batch })} />
  {/if}
  <NumberField label="Workers" min={1} max={MAX_WORKERS} value={preferences.workers} onchange={setWorkers} />
</div>
<div class="status"><Status running={session.running}><Thousands text={session.summary} /></Status></div>

<style>
  .choices {
    display: flex;
    gap: 8px;
  }

  .choices :global(input) {
    width: 68px;
  }

  .status {
    font-size: 15px;
  }
</style>
