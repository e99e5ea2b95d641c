<!-- The run buttons, and the longest partial, a given partial or a ship. -->
<script lang="ts">
  import Copy from '@lucide/svelte/icons/copy';
  import Download from '@lucide/svelte/icons/download';
  import Expand from '@lucide/svelte/icons/expand';
  import ScanSearch from '@lucide/svelte/icons/scan-search';
  import Telescope from '@lucide/svelte/icons/telescope';
  import { untrack } from 'svelte';
  import type { Box } from '../../life/pattern';
  import { counted } from '../../life/wording';
  import { verdictOf, widestOf } from '../../ships/results/verdict';
  import Banner from '../controls/Banner.svelte';
  import NumberField from '../controls/NumberField.svelte';
  import { Camera } from '../grid/camera.svelte';
  import GridCanvas from '../grid/GridCanvas.svelte';
  import { fillBox, paintGridLines, paintPattern, type Frame } from '../grid/paint';
  import { attempt, sentence } from '../notices.svelte';
  import { copyText, download, fileName } from '../page/output';
  import RunButtons from '../page/RunButtons.svelte';
  import Status from '../page/Status.svelte';
  import { exhibitOf, openInEditor, openInViewer, rleOf } from './exhibit';
  import { resources, type Session } from './session.svelte';
  import { workspace } from './workspace.svelte';

  let { session }: { session: Session } = $props();

  /** A short partial is framed as if it were this long, so that it is seen to grow. */
  const LEAST_SIDE = 28;

  const camera = new Camera();
  /** The last rows of a partial that the search editor is to get blank. */
  let redo = $state(0);
  let asLattice = $state(false);
  const exhibit = $derived(exhibitOf(session, session.shown));
  const drawn = $derived(asLattice ? exhibit?.picture : exhibit?.pattern);

  const status = $derived.by(() => {
    const { phase, figures, settings } = session;
    const ships = counted(figures.ships, 'ship');
    if (workspace.loading) return 'Opening…';
    if (phase === 'ready') return 'Ready';
    if (phase === 'finished') return `Finished, ${ships}. ${sentence(verdictOf(settings, figures))}`;
    const standing = `${phase === 'running' ? 'Searching' : 'Paused'} at width ${figures.width}, ${ships}`;
    if (phase === 'running' || !figures.coveredWidth) return standing;
    return `${standing}. ${sentence(verdictOf(settings, figures, figures.coveredWidth))}`;
  });

  const canWiden = $derived(widestOf(session.settings) < widestOf({ ...session.settings, maxWidth: undefined }));

  async function widen(): Promise<void> {
    const { start, growingWidth } = await import('../survey/hand-over');
    await start(growingWidth(session.settings), `${session.saving.name}, wider`);
  }

  function frame({ x, y, width, height }: Box = { x: 0, y: 0, width: 0, height: 0 }): void {
    const [across, down] = [Math.max(width, LEAST_SIDE), Math.max(height, LEAST_SIDE)];
    camera.fit({ x: x - (across - width) / 2, y: y - (down - height) / 2, width: across, height: down });
  }

  function draw(view: Frame): void {
    fillBox(view, camera.visible(), view.palette.off);
    if (drawn) paintPattern(view, drawn);
    paintGridLines(view);
  }

  async function start(): Promise<void> {
    await session.start();
    if (session.shown.kind === 'partial') session.shown = { kind: 'longest' };
  }

  $effect(() => {
    void [session.shown, asLattice];
    untrack(() => frame(drawn));
  });
  $effect(() => {
    const box = drawn;
    untrack(() => camera.isFitted && frame(box));
  });
</script>

<div class="toolbar">
  <RunButtons
    phase={session.phase}
    disabled={workspace.loading}
    onstart={start}
    onpause={() => session.pause()}
    onreset={() => workspace.reset()}
  />
  <Status running={session.running}>{status}</Status>
  {#if session.phase === 'finished' && session.figures.ships === 0 && canWiden}
    <button title="Try the next widths, up to the first ship" onclick={() => attempt(widen)}>
      <Expand /> Grow the width
    </button>
  {/if}
</div>
{#if session.full}
  <Banner kind="danger">
    The tree has reached the memory ceiling of {resources.memoryMib} MiB, so the search has stopped. To go on, allow more
    memory under Effort; a longer lookahead keeps the tree smaller.
  </Banner>
{/if}
<div class="toolbar">
  <div class="segmented" role="group" aria-label="View">
    <button aria-pressed={!asLattice} onclick={() => (asLattice = false)}>Pattern</button>
    <button aria-pressed={asLattice} onclick={() => (asLattice = true)}>Lattice rows</button>
  </div>
  <span class="grow"></span>
  <button class="quiet" disabled={!exhibit} onclick={() => copyText(rleOf(exhibit!, asLattice), 'RLE')}>
    <Copy /> Copy RLE
  </button>
  <button
    class="quiet icon"
    aria-label="Download RLE"
    title="Download RLE"
    disabled={!exhibit}
    onclick={() => download(fileName(exhibit!.title.split(':')[0], 'rle'), rleOf(exhibit!, asLattice), 'text/plain')}
  >
    <Download />
  </button>
  {#if exhibit?.isShip}
    <button class="quiet" onclick={() => attempt(() => openInViewer(exhibit))}><Telescope /> Open in viewer</button>
  {:else}
    <button class="quiet" disabled={!exhibit} onclick={() => attempt(() => openInEditor(exhibit!, redo))}>
      <ScanSearch /> Open in search editor
    </button>
  {/if}
</div>
<GridCanvas {camera} {draw} onfit={() => frame(drawn)} description={exhibit?.title ?? 'Nothing has grown yet'} />
<div class="toolbar caption">
  <p class="grow">
    {#if exhibit}
      {exhibit.title}
    {:else if session.phase === 'ready'}
      Type a velocity or paste a partial. The longest partial will grow here.
    {:else}
      No partial has lasted through the lookahead.
    {/if}
  </p>
  {#if exhibit && !exhibit.isShip}
    <div class="redo">
      <NumberField label="Rows for the editor to redo" min={0} value={redo} onchange={(rows) => (redo = rows)} />
    </div>
  {/if}
  {#if session.shown.kind !== 'longest' && session.longest}
    <button onclick={() => (session.shown = { kind: 'longest' })}>Show the longest partial</button>
  {/if}
</div>

<style>
  .redo :global(label) {
    display: flex;
    flex-direction: row;
    align-items: center;
    gap: 6px;
  }

  .redo :global(input) {
    width: 56px;
  }

  .caption {
    min-height: calc(var(--control) + 17px);
    border-top: 1px solid var(--border);
    border-bottom: none;
  }
</style>
