<!-- In place of a search that another tab has open. -->
<script lang="ts">
  import { duplicateItem } from '../../storage/library';
  import { attempt, notices } from '../notices.svelte';
  import Status from '../page/Status.svelte';
  import { workspace } from './workspace.svelte';

  let { id }: { id: string } = $props();

  async function retry(): Promise<void> {
    await workspace.openSaved(id);
    if (workspace.elsewhere) notices.remark('The other tab still has it');
  }
</script>

<div class="card stack">
  <Status>This search is open in another tab.</Status>
  <p class="muted">Only one tab works on a search, so that no solution is lost or counted twice.</p>
  <div class="row">
    <button class="primary" onclick={() => attempt(retry)}>Try again</button>
    <button onclick={() => attempt(async () => workspace.openSaved(await duplicateItem(id)))}>Open a copy</button>
  </div>
</div>

<style>
  .card {
    max-width: min(420px, 100% - 24px);
    margin: auto;
    padding: 20px;
  }
</style>
