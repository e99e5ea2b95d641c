<script lang="ts">
  import { textOfDocument } from '$lib/formats/patterns/document';
  import { PASTED, receive } from '$lib/ui/page/arrivals';
  import ExamplesMenu from '$lib/ui/page/ExamplesMenu.svelte';
  import type { MenuItem } from '$lib/ui/controls/Menu.svelte';
  import OpenFile from '$lib/ui/page/OpenFile.svelte';
  import PasteDialog from '$lib/ui/page/PasteDialog.svelte';
  import SavedButton from '$lib/ui/saved/SavedButton.svelte';
  import Share from '$lib/ui/page/Share.svelte';
  import ToolPage from '$lib/ui/page/ToolPage.svelte';
  import ExportDialog from '$lib/ui/view/ExportDialog.svelte';
  import { fileOf, LIBRARY } from '$lib/ui/view/library';
  import PatternPanel from '$lib/ui/view/PatternPanel.svelte';
  import RunPanel from '$lib/ui/view/RunPanel.svelte';
  import Stage from '$lib/ui/view/Stage.svelte';
  import { theViewer } from '$lib/ui/view/viewer';
  import { workspace } from '$lib/ui/view/workspace';
  import ClipboardPaste from '@lucide/svelte/icons/clipboard-paste';
  import Download from '@lucide/svelte/icons/download';

  let pasting = $state(false);
  let exporting = $state(false);
  const session = $derived(workspace.current!);

  async function openBlank(): Promise<void> {
    await workspace.openBlank();
    theViewer().editing.choose('draw');
  }

  const library: MenuItem[] = [
    { label: 'Blank', detail: 'An empty plane to draw on', action: openBlank },
    ...Object.entries(LIBRARY).flatMap(([heading, classics]) => [
      heading,
      ...classics.map((classic) => ({
        label: classic.name,
        detail: classic.about,
        action: () => workspace.openFile(fileOf(classic), classic.name),
      })),
    ]),
  ];

  receive(workspace, {
    document: (document) => workspace.openFile(new Blob([textOfDocument(document)]), 'Shared pattern'),
    file(file) {
      if (file.name !== PASTED) return workspace.openFile(file, file.name.replace(/(.)\.\w+(\.gz)?$/, '$1'));
      const editing = session && theViewer().editing;
      return editing && editing.tool !== 'pan' ? editing.pickUp(file) : workspace.openPasted(file);
    },
  });
</script>

<ToolPage {workspace}>
  {#snippet subject()}<span class="ellipsis">{session.saving.name}</span>{/snippet}
  {#snippet actions()}
    <ExamplesMenu items={library} />
    <SavedButton tool="view" />
    <OpenFile />
    <button class="quiet" onclick={() => (pasting = true)}><ClipboardPaste /> Paste</button>
    <button class="quiet" disabled={!session} onclick={() => (exporting = true)}><Download /> Export</button>
    {#if session}<Share
        tool="view"
        document={() => session.worker.linkDocument()}
        hint="It holds this generation, and no server sees it"
      />{/if}
  {/snippet}
  {#snippet right()}
    <RunPanel />
    <PatternPanel />
  {/snippet}
  <Stage />
</ToolPage>
{#if session}<ExportDialog bind:open={exporting} />{/if}
{#if pasting}<PasteDialog onclose={() => (pasting = false)} />{/if}
