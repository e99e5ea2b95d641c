<script lang="ts">
  import FilePlus from '@lucide/svelte/icons/file-plus';
  import { receive } from '$lib/ui/page/arrivals';
  import ExportPanel from '$lib/ui/fill/ExportPanel.svelte';
  import { takeFile } from '$lib/ui/fill/files';
  import FuzzyPanel from '$lib/ui/fill/FuzzyPanel.svelte';
  import LookPanel from '$lib/ui/fill/LookPanel.svelte';
  import MaskPanel from '$lib/ui/fill/MaskPanel.svelte';
  import RunPanel from '$lib/ui/fill/RunPanel.svelte';
  import Stage from '$lib/ui/fill/Stage.svelte';
  import { workspace } from '$lib/ui/fill/workspace';
  import { attempt } from '$lib/ui/notices.svelte';
  import OpenFile from '$lib/ui/page/OpenFile.svelte';
  import SavedButton from '$lib/ui/saved/SavedButton.svelte';
  import Share from '$lib/ui/page/Share.svelte';
  import ToolPage from '$lib/ui/page/ToolPage.svelte';

  const session = $derived(workspace.current!);

  receive(workspace, { document: (document) => workspace.openDocument(document), file: takeFile });
</script>

<ToolPage {workspace} leftFirst>
  {#snippet subject()}<span class="ellipsis">{session.saving.name}</span>{/snippet}
  {#snippet actions()}
    <button
      class="quiet"
      title="Keep this filling under Saved, and go on in a copy"
      disabled={!session}
      onclick={() => attempt(() => workspace.goOnInCopy())}
    >
      <FilePlus /> Keep
    </button>
    <SavedButton tool="fill" />
    <OpenFile />
    {#if session}<Share tool="fill" document={() => session.holdStill().then(() => session.document())} />{/if}
  {/snippet}
  {#snippet left()}<MaskPanel {session} />{/snippet}
  <Stage {session} />
  {#snippet right()}
    <RunPanel {session} />
    {#if session.method === 'fuzzy'}<FuzzyPanel {session} />{/if}
    <LookPanel {session} />
    <ExportPanel {session} />
  {/snippet}
</ToolPage>
