<!-- Goes from a tool's search to a table of such searches. -->
<script lang="ts">
  import Table from '@lucide/svelte/icons/table-2';
  import type { Survey } from '../../formats/survey/document';
  import { attempt } from '../notices.svelte';

  let { survey }: { survey: (makers: typeof import('./hand-over')) => Survey } = $props();

  async function go(): Promise<void> {
    const makers = await import('./hand-over');
    await makers.setUp(survey(makers));
  }
</script>

<button class="quiet" title="Run this search over many sizes, symmetries or rules" onclick={() => attempt(go)}>
  <Table /> Survey
</button>
