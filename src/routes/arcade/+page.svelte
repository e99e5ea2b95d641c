<script lang="ts">
  import { EXAMPLES } from '$lib/arcade/games';
  import { STARTER } from '$lib/arcade/games/starter';
  import { fromGameDocument, makeGame, readGameFile, toGameDocument } from '$lib/formats/game';
  import GoalsPanel from '$lib/ui/arcade/GoalsPanel.svelte';
  import RuleList from '$lib/ui/arcade/RuleList.svelte';
  import { session } from '$lib/ui/arcade/session.svelte';
  import SettingsPanel from '$lib/ui/arcade/SettingsPanel.svelte';
  import Stage from '$lib/ui/arcade/Stage.svelte';
  import { receive } from '$lib/ui/page/arrivals';
  import ExamplesMenu from '$lib/ui/page/ExamplesMenu.svelte';
  import NotSaved from '$lib/ui/saved/NotSaved.svelte';
  import OpenFile from '$lib/ui/page/OpenFile.svelte';
  import { download, fileName } from '$lib/ui/page/output';
  import SavedButton from '$lib/ui/saved/SavedButton.svelte';
  import Share from '$lib/ui/page/Share.svelte';
  import ToolPage from '$lib/ui/page/ToolPage.svelte';
  import FilePlus from '@lucide/svelte/icons/file-plus';
  import Save from '@lucide/svelte/icons/save';

  const examples = EXAMPLES.map((game) => ({ label: game.name, action: () => session.load(game) }));

  receive('arcade', {
    document: (document) => session.adopt(fromGameDocument(document)),
    file: async (file) => session.adopt(await readGameFile(file)),
    saved: (id) => session.openSaved(id),
    nothing: () => session.shelf.showInAddress(),
  });

  function saveFile(): void {
    download(fileName(session.game.name, 'json'), makeGame(session.game), 'application/json');
  }
</script>

<ToolPage tool="arcade">
  {#snippet subject()}<span class="ellipsis">{session.game.name}</span>{/snippet}
  {#snippet actions()}
    <ExamplesMenu items={examples} />
    <button class="quiet" onclick={() => session.load(STARTER)}><FilePlus /> New game</button>
    <SavedButton tool="arcade" />
    <OpenFile />
    <button class="quiet" onclick={saveFile}><Save /> Save file</button>
    <Share tool="arcade" document={() => toGameDocument(session.game)} />
  {/snippet}
  {#snippet right()}
    <SettingsPanel />
    <GoalsPanel />
    <RuleList />
  {/snippet}
  <NotSaved problem={session.shelf.state?.problem} what="game" ondownload={saveFile} />
  <Stage />
</ToolPage>
