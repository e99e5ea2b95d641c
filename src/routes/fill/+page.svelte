<script lang="ts">
  import FilePlus from '@lucide/svelte/icons/file-plus';
  import { receive } from '$lib/ui/page/arrivals';
  import ExportPanel from '$lib/ui/fill/ExportPanel.svelte';
  import { takeFile } from '$lib/ui/fill/files';
  import FuzzyPanel from '$lib/ui/fill/FuzzyPanel.svelte';
  import LookPanel from '$lib/ui/fill/LookPanel.svelte';
  import MaskPanel from '$lib/ui/fill/MaskPanel.svelte';
  import RunPanel from '$lib/ui/fill/RunPanel.svelte';
  import { fillSession } from '$lib/ui/fill/session.svelte';
  import Stage from '$lib/ui/fill/Stage.svelte';
  import { attempt, notices } from '$lib/ui/notices.svelte';
  import NotSaved from '$lib/ui/saved/NotSaved.svelte';
  import OpenFile from '$lib/ui/page/OpenFile.svelte';
  import { download, fileName } from '$lib/ui/page/output';
  import SavedButton from '$lib/ui/saved/SavedButton.svelte';
  import Share from '$lib/ui/page/Share.svelte';
  import ToolPage from '$lib/ui/page/ToolPage.svelte';

  const session = fillSession();
  const { saver } = session;

  receive('fill', {
    document: (document) => saver.openDocument(document),
    file: (file) => takeFile(session, file),
    saved: (id) => saver.openSaved(id),
    nothing: () => saver.resume(),
  });

  async function keepCopy(): Promise<void> {
    await saver.leave();
    saver.save();
    notices.remark('This filling stays under Saved. Further changes go to a copy');
  }

  function downloadDocument(): void {
    download(fileName(session.name, 'json'), JSON.stringify(session.document()), 'application/json');
  }
</script>

<ToolPage tool="fill" leftFirst>
  {#snippet subject()}<span class="ellipsis">{session.name}</span>{/snippet}
  {#snippet actions()}
    <button
      class="quiet"
      title="Keep this filling under Saved, and go on in a copy"
      disabled={!session.mask}
      onclick={() => attempt(keepCopy)}
    >
      <FilePlus /> Keep
    </button>
    <SavedButton tool="fill" />
    <OpenFile />
    <Share tool="fill" document={() => session.document()} />
  {/snippet}
  {#snippet left()}<MaskPanel {session} />{/snippet}
  <NotSaved problem={saver.problem} what="filling" ondownload={downloadDocument} />
  <Stage {session} />
  {#snippet right()}
    <RunPanel {session} />
    {#if session.method === 'fuzzy'}<FuzzyPanel {session} />{/if}
    <LookPanel {session} />
    <ExportPanel {session} />
  {/snippet}
</ToolPage>
