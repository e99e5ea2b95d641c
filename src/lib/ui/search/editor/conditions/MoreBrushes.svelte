<!-- The brushes for loose cells, periods and ties. -->
<script lang="ts">
  import { HIDDEN, LOOSE_OFF, LOOSE_ON } from '../../../../engine/definition';
  import { paintPeriod, shorterPeriods } from '../../../../engine/editing/drawing';
  import { attempt } from '../../../notices.svelte';
  import type { Editor } from '../editor.svelte';
  import KindBrush from '../KindBrush.svelte';

  let { editor }: { editor: Editor } = $props();

  const LOOSE_KEYS = [
    [LOOSE_ON, '1'],
    [LOOSE_OFF, '0'],
    [HIDDEN, 'u'],
  ] as const;

  const { brush, definition, selection } = $derived(editor);
  const periods = $derived(shorterPeriods(definition));
  let wanted = $state(2);
  const period = $derived(periods.includes(wanted) ? wanted : periods.at(-1));
  const drawsPeriod = $derived(brush !== undefined && 'period' in brush);
  const tie = $derived(brush && 'tie' in brush ? Math.min(brush.tie, definition.ties.length) : undefined);

  // The search's own period may have changed under the brush.
  $effect(() => {
    if (drawsPeriod) editor.brush = period ? { period } : undefined;
  });

  function choosePeriod(chosen: number | undefined): void {
    wanted = chosen!;
    editor.brush = { period: wanted };
  }
</script>

<div class="toolbar" role="group" aria-label="More brushes">
  <span class="hint">Loose</span>
  <div class="segmented">
    {#each LOOSE_KEYS as [kind, key] (kind)}<KindBrush {editor} {kind} {key} />{/each}
  </div>
  <button
    aria-pressed={drawsPeriod}
    disabled={!period}
    title="These positions repeat sooner than the whole. The right button gives the full period back"
    onclick={() => choosePeriod(period)}
  >
    Draw period
  </button>
  {#if period}
    <select aria-label="Period to draw" bind:value={() => period, choosePeriod}>
      {#each periods as each (each)}<option value={each}>{each}</option>{/each}
    </select>
  {/if}
  {#if period && selection}
    <button onclick={() => attempt(() => editor.edit(paintPeriod(definition, [selection], period)))}>
      Give it to the selection
    </button>
  {/if}
  <button
    aria-pressed={tie !== undefined}
    title="The cells that you draw on, in any generations, share one state"
    onclick={() => (editor.brush = { tie: definition.ties.length })}
  >
    Draw a new tie
  </button>
  {#if tie !== undefined}<span class="hint">Tie {tie + 1}. The right button draws its opposite.</span>{/if}
</div>

<style>
  .toolbar {
    padding-block: 4px;
  }
</style>
