<script lang="ts">
  import { fromSurveyDocument } from '../../formats/survey/document';
  import { receive } from '../page/arrivals';
  import ExamplesMenu from '../page/ExamplesMenu.svelte';
  import OpenFile from '../page/OpenFile.svelte';
  import Share from '../page/Share.svelte';
  import ToolPage from '../page/ToolPage.svelte';
  import NameField from '../saved/NameField.svelte';
  import SavedButton from '../saved/SavedButton.svelte';
  import EntryPanel from './EntryPanel.svelte';
  import { EXAMPLES } from './examples';
  import SettingsPanel from './SettingsPanel.svelte';
  import Stage from './Stage.svelte';
  import { workspace } from './workspace';

  const session = $derived(workspace.current!);
  const examples = EXAMPLES.map(({ name, detail, survey }) => ({
    label: name,
    detail,
    action: () => workspace.create(survey, name),
  }));

  receive(workspace, {
    document: (document) => workspace.create(fromSurveyDocument(document)),
    file: (file) => workspace.openFile(file),
  });
</script>

<ToolPage {workspace}>
  {#snippet subject()}
    <NameField name={session.saving.name} onchange={(name) => session.saving.rename(name)} />
  {/snippet}
  {#snippet actions()}
    <ExamplesMenu items={examples} />
    <SavedButton tool="survey" />
    <OpenFile />
    {#if session}
      <Share
        tool="survey"
        document={() => session.draft()}
        hint="It holds the search and its values; to pass on the results too, use Export"
      />
    {/if}
  {/snippet}
  {#snippet left()}
    <SettingsPanel {session} />
  {/snippet}
  {#snippet right()}
    <EntryPanel {session} />
  {/snippet}
  {#key session}<Stage {session} />{/key}
</ToolPage>
