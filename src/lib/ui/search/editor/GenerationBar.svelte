<!-- Below the field: the generation on show, and what is pointed at. -->
<script lang="ts">
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import LayoutGrid from '@lucide/svelte/icons/layout-grid';
  import { cellIndex, type CellPlace } from '../../../engine/definition';
  import type { Editor } from './editor.svelte';
  import { lookOf, LOOKS } from './looks';

  let { editor }: { editor: Editor } = $props();

  const readout = $derived.by(() => {
    const { pointed, selection, definition, states } = editor;
    const selected = selection ? [`${selection.width} by ${selection.height} selected`] : [];
    if (!pointed) return selected.join('');
    const cell = cellIndex(definition, pointed.x, pointed.y, pointed.generation);
    const { name } = LOOKS[lookOf(definition.cells[cell], states?.[cell])];
    const period = definition.periods?.[cellIndex(definition, pointed.x, pointed.y, 0)];
    const conditions = [...(period ? [`period ${period}`] : []), ...tiesAt(cell)];
    return [`(${pointed.x}, ${pointed.y}) ${name}`, ...conditions, ...selected].join(' · ');
  });

  function tiesAt(cell: number): string[] {
    const { definition } = editor;
    const isIt = ({ x, y, generation }: CellPlace): boolean => cellIndex(definition, x, y, generation) === cell;
    return definition.ties.flatMap(({ same, opposite }, index) =>
      same.some(isIt) ? [`tie ${index + 1}`] : opposite.some(isIt) ? [`opposite of tie ${index + 1}`] : [],
    );
  }
</script>

<div class="toolbar">
  <button class="quiet icon" aria-label="Earlier" title="Previous generation (p)" onclick={() => editor.generation--}>
    <ChevronLeft />
  </button>
  <label class="row">
    <span class="number">Generation {editor.generation}</span>
    <input
      type="range"
      aria-label="Generation shown"
      max={editor.definition.generations - 1}
      bind:value={editor.generation}
    />
  </label>
  <button class="quiet icon" aria-label="Later" title="Next generation (n)" onclick={() => editor.generation++}>
    <ChevronRight />
  </button>
  <button
    class="quiet"
    title="All generations side by side (v)"
    aria-pressed={editor.sideBySide}
    onclick={() => (editor.sideBySide = !editor.sideBySide)}
  >
    <LayoutGrid /> Side by side
  </button>
  <span class="readout hint ellipsis" aria-live={editor.host.running ? 'off' : 'polite'} data-testid="readout">
    {readout}
  </span>
</div>

<style>
  .toolbar {
    gap: 2px;
    padding: 4px 12px 4px 6px;
    border-top: 1px solid var(--border);
    border-bottom: 0;
  }

  .number {
    min-width: 88px;
    font-weight: 560;
  }

  input {
    width: 80px;
  }

  .readout {
    flex: 1 1 90px;
    width: 0;
    min-height: 18px;
    text-align: right;
  }

  /* It would take a line of its own, and a finger points at nothing. */
  @media (max-width: 560px) {
    .readout {
      position: absolute;
      overflow: hidden;
    }
  }
</style>
