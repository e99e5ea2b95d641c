<!-- Everything that the tools have saved, the room that it takes, and all of it as one file. -->
<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import Upload from '@lucide/svelte/icons/upload';
  import Dialog from '../controls/Dialog.svelte';
  import { attempt } from '../notices.svelte';
  import SavedList from '../saved/SavedList.svelte';
  import { byteSize } from '../units';
  import { downloadLibrary, openLibraryFile } from './library-file';

  let { onclose }: { onclose: () => void } = $props();

  let list = $state<SavedList>();
  let chooser = $state<HTMLInputElement>();

  async function describeStorage(): Promise<string> {
    const [{ usage = 0 }, persisted] = await Promise.all([navigator.storage.estimate(), navigator.storage.persisted()]);
    return `${byteSize(usage)} used, the offline app included. ${persisted ? '' : 'A browser short of room may clear it.'}`;
  }

  async function chosen(input: HTMLInputElement): Promise<void> {
    const file = input.files?.[0];
    input.value = '';
    if (file) await attempt(() => openLibraryFile(file), file.name);
    await list?.refresh();
  }
</script>

<Dialog open title="Library" width={720} {onclose}>
  <SavedList bind:this={list} onopen={onclose} />
  {#snippet footer()}
    <p class="hint">{#await describeStorage() then text}{text}{:catch}Storage cannot be measured.{/await}</p>
    <input bind:this={chooser} type="file" hidden onchange={(event) => chosen(event.currentTarget)} />
    <button onclick={() => chooser?.click()}><Upload /> Import</button>
    <button onclick={() => attempt(downloadLibrary)}><Download /> Export all</button>
  {/snippet}
</Dialog>

<style>
  p {
    flex: 1 1 300px;
  }
</style>
