<!-- Opens the list of one tool's saved items. -->
<script lang="ts">
  import History from '@lucide/svelte/icons/history';
  import Dialog from '../controls/Dialog.svelte';
  import SavedList from './SavedList.svelte';
  import type { ToolName } from '../tools';

  let { tool }: { tool: ToolName } = $props();

  let open = $state(false);
</script>

<button class="quiet" onclick={() => (open = true)}><History /> Saved</button>
<Dialog bind:open title="Saved in this browser" width={620}>
  <SavedList {tool} onopen={() => (open = false)} />
</Dialog>
