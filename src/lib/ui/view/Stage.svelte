<script lang="ts">
  import Hand from '@lucide/svelte/icons/hand';
  import Keyboard from '@lucide/svelte/icons/keyboard';
  import Pencil from '@lucide/svelte/icons/pencil';
  import SquareDashed from '@lucide/svelte/icons/square-dashed';
  import StepForward from '@lucide/svelte/icons/step-forward';
  import { untrack } from 'svelte';
  import GridCanvas from '../grid/GridCanvas.svelte';
  import Menu from '../controls/Menu.svelte';
  import { inEitherCase, runKey } from '../keys';
  import { attempt } from '../notices.svelte';
  import RunButtons from '../page/RunButtons.svelte';
  import { theme } from '../theme.svelte';
  import { editCommands, keyCommands, searchCommands } from './commands';
  import { imageOf, paintView } from './paint';
  import { theViewer } from './viewer';
  import { longNumber } from './wording';
  import { workspace } from './workspace';

  const TOOLS = [
    { tool: 'pan', label: 'Pan', icon: Hand },
    { tool: 'draw', label: 'Draw', icon: Pencil },
    { tool: 'select', label: 'Select', icon: SquareDashed },
  ] as const;

  const viewer = $derived(theViewer());
  const { session, editing } = $derived(viewer);
  const { viewport } = theViewer().session;
  const { camera } = viewport;
  let canvas: GridCanvas;
  let usesPointer = false;

  const states = $derived(session.figures?.states);
  const image = $derived(imageOf(session.picture, theme.palette.off, theme.palette.on, states));
  const clipImage = $derived(imageOf(editing.clip, theme.palette.off, theme.palette.accent, states));
  const zoom = $derived(
    camera.scale >= 1
      ? `${Number(camera.scale.toPrecision(2))} px a cell`
      : `${longNumber(BigInt(Math.round(1 / camera.scale)))} cells a px`,
  );

  $effect(() => {
    void [camera.x, camera.y, camera.scale, camera.width, camera.height, viewport.origin, viewport.follows];
    untrack(() => session.look());
  });

  $effect(() => {
    if (editing.clip) canvas.focus();
  });

  // The session outlives the page, and draws no pictures for a canvas that is gone.
  $effect(() => () => camera.resize(0, 0));

  /** Boxes, menus and dialogs keep their keys, other controls keep Space, and selected text keeps Ctrl+C. */
  function isForSomethingElse({ target, code }: KeyboardEvent): boolean {
    const boxes = 'input:not([type=checkbox], [type=file]), textarea, [role=menu], [role=dialog]';
    const owners = code === 'Space' ? `${boxes}, input, select, button, summary` : boxes;
    return Boolean((target as Element).closest(owners)) || (code === 'KeyC' && !getSelection()?.isCollapsed);
  }

  /** A tick box or a list that was set with the pointer has no more use for Space. */
  function changed({ target }: Event): void {
    const control = target as Element;
    if (usesPointer && control.matches('main :is([type=checkbox], select)')) canvas.focus();
  }

  function key(event: KeyboardEvent): void {
    usesPointer = false;
    if (isForSomethingElse(event)) return;
    const commands = [...editCommands(viewer), ...keyCommands(viewer)];
    const bindings = commands.flatMap(({ binding = [], action }) => binding.map((chord) => [chord, action]));
    runKey(event, inEitherCase(Object.fromEntries(bindings)));
  }
</script>

<svelte:window onkeydown={key} onpointerdown={() => (usesPointer = true)} onchange={changed} />

<div class="toolbar">
  <RunButtons
    phase={session.phase}
    disabled={!session.figures}
    onstart={() => session.start()}
    onpause={() => session.pause()}
    onreset={() => session.travel('reset')}
  />
  <button title="One step (N)" disabled={!session.figures} onclick={() => session.step()}><StepForward /> Step</button>
  <Menu label="Keys" icon={Keyboard} iconOnly yields items={keyCommands(viewer)} />
  <span class="grow"></span>
  <div class="segmented" role="group" aria-label="Tool">
    {#each TOOLS as { tool, label, icon: Icon } (tool)}
      <button aria-pressed={editing.tool === tool} title="{label} ({label[0]})" onclick={() => editing.choose(tool)}>
        <Icon />
        {label}
      </button>
    {/each}
  </div>
  <Menu label="Edit" yields items={[...editCommands(viewer), '-', 'Search with it', ...searchCommands(viewer)]} />
  <label class="check"><input type="checkbox" bind:checked={viewport.follows} /> Follow</label>
</div>

<GridCanvas
  bind:this={canvas}
  {camera}
  draw={(frame) => paintView(frame, viewer, image, clipImage)}
  dragPans={editing.tool === 'pan' && !editing.clip}
  onpointer={(pointer) => editing.pointer(pointer)}
  onkeydown={(event) => editing.key(event)}
  onfit={() => session.fit()}
  description="The pattern. Space runs it, arrow keys pan, plus and minus zoom. With Draw or Select the arrow keys move a cursor, Enter switches a cell and Shift selects."
>
  {#if editing.clip}
    <div class="pasting floating row">
      <span>
        {#if editing.clipRule}It comes in {editing.clipRule}, and would run here in {session.figures?.rule}.{/if}
        Click or press Enter to place it
      </span>
      <button
        class={{ primary: editing.clipRule }}
        onclick={() => attempt(() => workspace.openPasted(editing.clipFile))}
      >
        Open it by itself
      </button>
      <button onclick={() => attempt(() => editing.turn('R90'))}>Turn</button>
      <button onclick={() => attempt(() => editing.turn('F|'))}>Mirror</button>
      <button onclick={() => editing.cancel()}>Cancel</button>
    </div>
  {/if}
  <p class="place hint ellipsis">
    {zoom}
    {#if editing.cursor}· x {longNumber(editing.cursor.x)}, y {longNumber(editing.cursor.y)}{/if}
    {#if editing.selection}· {longNumber(editing.selection.width)} × {longNumber(editing.selection.height)} selected{/if}
  </p>
</GridCanvas>

<style>
  .pasting {
    position: absolute;
    top: 10px;
    left: 10px;
    max-width: calc(100% - 20px);
    padding: 6px 10px;
    overflow-wrap: anywhere;
  }

  .place {
    position: absolute;
    bottom: 10px;
    left: 10px;
    max-width: calc(100% - 130px);
    padding: 2px 8px;
    border-radius: var(--radius);
    background: var(--raised);
    font-variant-numeric: tabular-nums;
    pointer-events: none;
  }
</style>
