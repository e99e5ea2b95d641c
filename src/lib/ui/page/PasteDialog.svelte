<!-- For pasting from the menu, and on a touch screen, where the page itself cannot be pasted into. -->
<script lang="ts">
  import { openFile, PASTED } from './arrivals';
  import Dialog from '../controls/Dialog.svelte';
  import PatternBox from './PatternBox.svelte';

  let { onclose }: { onclose: () => void } = $props();

  let text = $state('');

  async function take(): Promise<void> {
    if (await openFile(new File([text], PASTED))) onclose();
  }
</script>

<Dialog open title="Paste a pattern" {onclose}>
  <PatternBox bind:text />
  <p class="hint">You can also press Ctrl+V over the field, or drop a file on it.</p>
  {#snippet footer()}
    <button onclick={onclose}>Cancel</button>
    <button class="primary" disabled={text.trim() === ''} onclick={take}>Next</button>
  {/snippet}
</Dialog>
