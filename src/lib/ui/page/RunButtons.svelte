<!-- Start, Pause, Continue and Reset. The first three are one button, so it keeps the focus. -->
<script lang="ts">
  import Pause from '@lucide/svelte/icons/pause';
  import Play from '@lucide/svelte/icons/play';
  import RotateCcw from '@lucide/svelte/icons/rotate-ccw';
  import { attempt } from '../notices.svelte';
  import { jobs } from '../running.svelte';

  interface Props {
    phase: 'ready' | 'running' | 'paused' | 'finished';
    /** Both Start and Continue. */
    onstart: () => unknown;
    onpause: () => unknown;
    onreset: () => unknown;
    disabled?: boolean;
  }

  let { phase, onstart, onpause, onreset, disabled = false }: Props = $props();

  const LABELS = { ready: 'Start', running: 'Pause', paused: 'Continue', finished: 'Start' };

  /** The second half of a double click on Start is not meant for Pause. */
  function press({ detail }: MouseEvent): void {
    if (detail < 2) void attempt(phase === 'running' ? onpause : onstart);
  }
</script>

<button
  class="primary"
  disabled={disabled || phase === 'finished' || (phase !== 'running' && jobs.opening > 0)}
  onclick={press}
>
  {#if phase === 'running'}<Pause fill="currentColor" />{:else}<Play fill="currentColor" />{/if}
  {LABELS[phase]}
</button>
<button disabled={phase === 'ready'} onclick={() => attempt(onreset)}><RotateCcw /> Reset</button>

<style>
  .primary {
    min-width: 112px;
  }
</style>
