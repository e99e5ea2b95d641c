<script lang="ts">
  import Redo from '@lucide/svelte/icons/redo-2';
  import StepForward from '@lucide/svelte/icons/step-forward';
  import Undo from '@lucide/svelte/icons/undo-2';
  import Volume from '@lucide/svelte/icons/volume-2';
  import VolumeOff from '@lucide/svelte/icons/volume-x';
  import { onMount } from 'svelte';
  import RunButtons from '../page/RunButtons.svelte';
  import Status from '../page/Status.svelte';
  import Brushes from './Brushes.svelte';
  import { padButtons } from './controls';
  import Field from './Field.svelte';
  import { keyUp, pageKey } from './keys';
  import Scoreboard from './Scoreboard.svelte';
  import { session } from './session.svelte';
  import { speaker } from './speaker.svelte';
  import TouchPad from './TouchPad.svelte';
  import { buttonWords } from './words';

  let field: Field;

  const status = $derived.by(() => {
    const { phase, world, pending } = session;
    if (phase === 'ready') return 'Ready. Press Start, then play with the arrows or a gamepad';
    if (phase === 'running') return `Running, tick ${world.tick}`;
    if (phase === 'paused') return `Paused at tick ${world.tick}${pending ? `, pressing ${buttonWords(pending)}` : ''}`;
    return `${world.ending === 'win' ? 'You win' : 'You lose'}, at tick ${world.tick}`;
  });

  function start(): void {
    session.start();
    field.focus();
  }

  onMount(() => {
    let request = requestAnimationFrame(function frame(): void {
      request = requestAnimationFrame(frame);
      // Over plain HTTP, some browsers have no gamepads.
      session.hold('gamepads', padButtons(navigator.getGamepads?.() ?? []));
      session.frame(performance.now());
    });
    return () => {
      cancelAnimationFrame(request);
      session.pause();
      session.controls.releaseAll();
    };
  });
</script>

<svelte:window onkeydown={pageKey} onkeyup={keyUp} onblur={() => session.controls.releaseAll()} />

<div class="toolbar">
  <RunButtons phase={session.phase} onstart={start} onpause={() => session.pause()} onreset={() => session.reset()} />
  <button title="One tick (N)" disabled={session.phase === 'finished'} onclick={() => session.step()}>
    <StepForward /> Step
  </button>
  <button
    class="quiet icon"
    aria-label="Mute"
    title="Mute (M)"
    aria-pressed={speaker.muted}
    onclick={() => speaker.toggleMute()}
  >
    {#if speaker.muted}<VolumeOff />{:else}<Volume />{/if}
  </button>
  <div class="status"><Status running={session.running}>{status}</Status></div>
  <button
    class="quiet icon"
    aria-label="Undo"
    title="Undo (Ctrl+Z)"
    disabled={!session.history.canUndo}
    onclick={() => session.travel('undo')}
  >
    <Undo />
  </button>
  <button
    class="quiet icon"
    aria-label="Redo"
    title="Redo (Ctrl+Y)"
    disabled={!session.history.canRedo}
    onclick={() => session.travel('redo')}
  >
    <Redo />
  </button>
</div>
<Scoreboard />
<div class="level"><Field bind:this={field} /></div>
<TouchPad />
<Brushes />

<style>
  .level {
    display: flex;
    flex: 1;
    flex-direction: column;
  }

  /* Leaves room for the touch pad on the first screen. */
  @media (max-width: 900px) {
    .level > :global(div.grid) {
      min-height: min(50vh, 78vw);
    }
  }

  .status {
    flex: 1 1 200px;
    padding-left: 6px;
  }
</style>
