<script lang="ts">
  import { EXAMPLES } from '$lib/arcade/games';
  import { STARTER } from '$lib/arcade/games/starter';
  import { fromGameDocument, readGameFile, toGameDocument } from '$lib/formats/game';
  import GoalsPanel from '$lib/ui/arcade/GoalsPanel.svelte';
  import RuleList from '$lib/ui/arcade/RuleList.svelte';
  import { session } from '$lib/ui/arcade/session.svelte';
  import SettingsPanel from '$lib/ui/arcade/SettingsPanel.svelte';
  import Stage from '$lib/ui/arcade/Stage.svelte';
  import { workspace } from '$lib/ui/arcade/workspace';
  import { attempt } from '$lib/ui/notices.svelte';
  import { receive } from '$lib/ui/page/arrivals';
  import ExamplesMenu from '$lib/ui/page/ExamplesMenu.svelte';
  import OpenFile from '$lib/ui/page/OpenFile.svelte';
  import { downloadFile } from '$lib/ui/page/output';
  import SavedButton from '$lib/ui/saved/SavedButton.svelte';
  import Share from '$lib/ui/page/Share.svelte';
  import ToolPage from '$lib/ui/page/ToolPage.svelte';
  import FilePlus from '@lucide/svelte/icons/file-plus';
  import Save from '@lucide/svelte/icons/save';

  const examples = EXAMPLES.map((game) => ({ label: game.name, action: () => workspace.openGame(game) }));

  receive(workspace, {
    document: (document) => workspace.openGame(fromGameDocument(document)),
    file: async (file) => workspace.openGame(await readGameFile(file)),
  });
</script>

<ToolPage {workspace}>
  {#snippet subject()}<span class="ellipsis">{session.game.name}</span>{/snippet}
  {#snippet actions()}
    <ExamplesMenu items={examples} />
    <button class="quiet" onclick={() => attempt(() => workspace.openGame(STARTER))}><FilePlus /> New game</button>
    <SavedButton tool="arcade" />
    <OpenFile />
    <button class="quiet" disabled={!workspace.current} onclick={() => downloadFile(workspace.current!.file())}>
      <Save /> Save file
    </button>
    <Share tool="arcade" document={() => toGameDocument(session.game)} />
  {/snippet}
  {#snippet right()}
    <SettingsPanel />
    <GoalsPanel />
    <RuleList />
  {/snippet}
  <Stage />
</ToolPage>
