<script lang="ts">
  import Ellipsis from '@lucide/svelte/icons/ellipsis';
  import Redo from '@lucide/svelte/icons/redo-2';
  import SquareDashedMousePointer from '@lucide/svelte/icons/square-dashed-mouse-pointer';
  import Undo from '@lucide/svelte/icons/undo-2';
  import { BLANK, FROZEN, OFF, ON, UNCHECKED } from '../../../engine/definition';
  import { attempt } from '../../notices.svelte';
  import { COPY_RESULT, isEnabled, PREPARE, REDO, UNDO, type Action } from './actions';
  import type { Editor } from './editor.svelte';
  import KindBrush from './KindBrush.svelte';

  let { editor }: { editor: Editor } = $props();

  const BRUSH_KEYS = { s: ON, a: OFF, c: BLANK, f: FROZEN, x: UNCHECKED };

  function toggleMore(): void {
    editor.moreBrushes = !editor.moreBrushes;
    if (!editor.moreBrushes) editor.brush = undefined;
  }

  function buttonFor(action: Action): { title: string; disabled: boolean; onclick: () => unknown } {
    return {
      title: action.keys.length > 0 ? `${action.label} (${action.keys[0]})` : action.label,
      disabled: !isEnabled(action, editor),
      onclick: () => attempt(() => action.run(editor)),
    };
  }
</script>

<div class="toolbar">
  <div class="segmented" role="group" aria-label="Tool">
    <button
      aria-label="Click and select"
      title="Left click on, right click off, drag to select"
      aria-pressed={editor.brush === undefined}
      onclick={() => (editor.brush = undefined)}
    >
      <SquareDashedMousePointer />
    </button>
    {#each Object.entries(BRUSH_KEYS) as [key, kind] (key)}<KindBrush {editor} {kind} {key} />{/each}
  </div>
  <button
    class="quiet icon"
    aria-label="More brushes"
    title="Brushes for loose cells, periods and ties"
    aria-expanded={editor.moreBrushes}
    onclick={toggleMore}
  >
    <Ellipsis />
  </button>
  <button class="quiet icon" aria-label="Undo" {...buttonFor(UNDO)}><Undo /></button>
  <button class="quiet icon" aria-label="Redo" {...buttonFor(REDO)}><Redo /></button>
  <span class="grow"></span>
  <button {...buttonFor(PREPARE)}>Prepare</button>
  <button {...buttonFor(COPY_RESULT)}>Copy result</button>
</div>
{#if editor.moreBrushes}
  {#await import('./conditions/MoreBrushes.svelte') then { default: MoreBrushes }}<MoreBrushes {editor} />{/await}
{/if}
