<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import { attempt } from '../notices.svelte';
  import Panel from '../controls/Panel.svelte';
  import Plot from '../controls/Plot.svelte';
  import { downloadFile } from '../page/output';
  import { byteSize, compact } from '../units';
  import type { Session } from './session.svelte';

  let { session }: { session: Session } = $props();

  const figures = $derived(session.figures);
  const rows = $derived({
    Width: session.phase === 'ready' ? '–' : figures.width,
    Nodes: compact(figures.nodes),
    Queue: compact(figures.queued),
    'Longest, rows': Math.ceil(figures.lines),
    Memory: byteSize(figures.bytes),
  });
</script>

<Panel title="Tree">
  {#snippet actions()}
    <button
      class="quiet"
      disabled={session.phase === 'ready'}
      onclick={() => attempt(async () => downloadFile(await session.file()))}
    >
      <Download /> Checkpoint
    </button>
  {/snippet}
  <dl class="figures">
    {#each Object.entries(rows) as [name, value] (name)}
      <div>
        <dt>{name}</dt>
        <dd>{value}</dd>
      </div>
    {/each}
  </dl>
  {#if figures.byDepth.length > 1}
    <Plot
      label="Nodes by depth"
      logarithmic
      data={[figures.byDepth.map((_, at) => at + 1), figures.byDepth.map((count) => count || null)]}
    />
    <p class="hint">Nodes by depth, in rows of cells.</p>
  {/if}
</Panel>
