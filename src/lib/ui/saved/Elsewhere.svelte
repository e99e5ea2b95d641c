<!-- In place of work that another tab has open. -->
<script lang="ts">
  import { attempt, notices } from '../notices.svelte';
  import Status from '../page/Status.svelte';
  import type { Workspace } from './workspace.svelte';

  let { workspace, id }: { workspace: Workspace; id: string } = $props();

  async function retry(): Promise<void> {
    await workspace.openSaved(id);
    if (workspace.elsewhere) notices.remark('The other tab still has it');
  }
</script>

<div class="card stack">
  <Status>This {workspace.tool.noun} is open in another tab.</Status>
  <p class="muted">Only one tab works on it at a time, so that neither overwrites the other.</p>
  <div class="row">
    <button class="primary" onclick={() => attempt(retry)}>Try again</button>
    <button onclick={() => attempt(async () => workspace.openSaved(await workspace.duplicate(id)))}>Open a copy</button>
  </div>
</div>

<style>
  .card {
    max-width: min(420px, 100% - 24px);
    margin: auto;
    padding: 20px;
  }
</style>
