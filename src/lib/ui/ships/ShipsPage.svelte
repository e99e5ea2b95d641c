<script lang="ts">
  import { fromShipDocument, toShipDocument } from '../../formats/ships/settings';
  import { receive } from '../page/arrivals';
  import ExamplesMenu from '../page/ExamplesMenu.svelte';
  import NameField from '../saved/NameField.svelte';
  import OpenFile from '../page/OpenFile.svelte';
  import SavedButton from '../saved/SavedButton.svelte';
  import Share from '../page/Share.svelte';
  import ToolPage from '../page/ToolPage.svelte';
  import SurveyButton from '../survey/SurveyButton.svelte';
  import { EXAMPLES } from './examples';
  import Gallery from './Gallery.svelte';
  import PartialsPanel from './PartialsPanel.svelte';
  import SettingsPanel from './SettingsPanel.svelte';
  import Stage from './Stage.svelte';
  import TreePanel from './TreePanel.svelte';
  import { workspace } from './workspace.svelte';

  const session = $derived(workspace.current!);
  const examples = EXAMPLES.map(({ name, detail, document }) => ({
    label: name,
    detail,
    action: () => workspace.create(fromShipDocument(document)),
  }));

  receive(workspace, {
    document: (document) => workspace.create(fromShipDocument(document)),
    file: (file) => workspace.openFile(file),
  });

  $effect(() => () => workspace.withdrawSuggestion());
</script>

<ToolPage {workspace}>
  {#snippet subject()}
    <NameField name={session.saving.name} onchange={(name) => session.saving.rename(name)} />
  {/snippet}
  {#snippet actions()}
    <ExamplesMenu items={examples} />
    <SavedButton tool="ships" />
    <OpenFile />
    {#if session}
      <SurveyButton survey={({ shipWidths }) => shipWidths(session.settings)} />
      <Share
        tool="ships"
        document={() => toShipDocument(session.settings)}
        hint="It holds the settings and partials, not the tree"
      />
    {/if}
  {/snippet}
  {#snippet left()}
    <SettingsPanel {session} />
    <PartialsPanel {session} />
  {/snippet}
  {#snippet right()}
    <TreePanel {session} />
    {#key session}<Gallery {session} />{/key}
  {/snippet}
  <Stage {session} />
</ToolPage>
