<!-- Asks which of several files to open. -->
<script lang="ts">
  import Dialog from '../controls/Dialog.svelte';
  import { attempt } from '../notices.svelte';
  import { openFile } from '../page/arrivals';
  import { choice, type Offered } from '../page/choice.svelte';

  let { files }: { files: Offered[] } = $props();

  const MOST_LISTED = 200;

  let wanted = $state('');
  const fitting = $derived(files.filter(({ name }) => name.toLowerCase().includes(wanted.trim().toLowerCase())));

  async function open({ file }: Offered): Promise<void> {
    const offered = files;
    if ((await openFile(file())) && choice.files === offered) choice.setAside();
  }
</script>

<Dialog open title="Open which file?" onclose={() => (choice.files = undefined)}>
  <label class="field">Part of its name <input type="search" bind:value={wanted} /></label>
  <div>
    {#each fitting.slice(0, MOST_LISTED) as each (each)}
      <button class="quiet" onclick={() => attempt(() => open(each), each.name)}>
        <span class="ellipsis">{each.name}</span>
      </button>
    {/each}
  </div>
  {#if fitting.length > MOST_LISTED}<p class="hint">And {fitting.length - MOST_LISTED} more.</p>{/if}
</Dialog>

<style>
  button {
    justify-content: flex-start;
    width: 100%;
  }
</style>
