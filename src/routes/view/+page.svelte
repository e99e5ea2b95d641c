<script lang="ts">
  import { textOfDocument } from '$lib/formats/patterns/document';
  import { PASTED, receive } from '$lib/ui/page/arrivals';
  import ExamplesMenu from '$lib/ui/page/ExamplesMenu.svelte';
  import type { MenuItem } from '$lib/ui/controls/Menu.svelte';
  import NotSaved from '$lib/ui/saved/NotSaved.svelte';
  import OpenFile from '$lib/ui/page/OpenFile.svelte';
  import SavedButton from '$lib/ui/saved/SavedButton.svelte';
  import Share from '$lib/ui/page/Share.svelte';
  import ToolPage from '$lib/ui/page/ToolPage.svelte';
  import ExportDialog from '$lib/ui/view/ExportDialog.svelte';
  import { fileOf, LIBRARY } from '$lib/ui/view/library';
  import PatternPanel from '$lib/ui/view/PatternPanel.svelte';
  import RunPanel from '$lib/ui/view/RunPanel.svelte';
  import Stage from '$lib/ui/view/Stage.svelte';
  import { theViewer } from '$lib/ui/view/viewer';
  import Download from '@lucide/svelte/icons/download';

  const { session, editing, keeper } = theViewer();
  let exporting = $state(false);

  async function open(file: Blob, name: string): Promise<void> {
    await keeper.open(file, name);
    editing.putAway();
  }

  async function openBlank(): Promise<void> {
    await open(new Blob([`x = 0, y = 0, rule = ${session.figures?.rule ?? 'Life'}\n!`]), 'New pattern');
    editing.choose('draw');
  }

  const library: MenuItem[] = [
    { label: 'Blank', detail: 'An empty plane to draw on', action: openBlank },
    ...Object.entries(LIBRARY).flatMap(([heading, classics]) => [
      heading,
      ...classics.map((classic) => ({
        label: classic.name,
        detail: classic.about,
        action: () => open(fileOf(classic), classic.name),
      })),
    ]),
  ];

  receive('view', {
    document: (document) => open(new Blob([textOfDocument(document)]), 'Shared pattern'),
    file(file) {
      if (file.name !== PASTED) return open(file, file.name.replace(/(.)\.\w+(\.gz)?$/, '$1'));
      return editing.tool === 'pan' ? open(file, 'Pasted pattern') : editing.pickUp(file);
    },
    saved: (id) => keeper.openSaved(id).then(() => editing.putAway()),
    nothing: () => keeper.resume(),
  });
</script>

<ToolPage tool="view">
  {#snippet subject()}<span class="ellipsis">{keeper.state?.entry.name}</span>{/snippet}
  {#snippet actions()}
    <ExamplesMenu items={library} />
    <SavedButton tool="view" />
    <OpenFile />
    <button class="quiet" onclick={() => (exporting = true)}><Download /> Export</button>
    <Share
      tool="view"
      document={() => session.worker.linkDocument()}
      hint="It holds this generation, and no server sees it"
    />
  {/snippet}
  {#snippet right()}
    <RunPanel />
    <PatternPanel />
  {/snippet}
  <NotSaved problem={keeper.state?.problem} what="pattern" ondownload={() => (exporting = true)} />
  <Stage />
</ToolPage>
<ExportDialog bind:open={exporting} />
