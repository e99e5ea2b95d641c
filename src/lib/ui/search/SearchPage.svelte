<script lang="ts">
  import Save from '@lucide/svelte/icons/save';
  import { blankDefinition } from '../../engine/definition';
  import { fromDocument, toDocument } from '../../formats/search/definition';
  import { PASTED, receive } from '../page/arrivals';
  import Dialog from '../controls/Dialog.svelte';
  import ExamplesMenu from '../page/ExamplesMenu.svelte';
  import type { MenuItem } from '../controls/Menu.svelte';
  import NameField from '../saved/NameField.svelte';
  import { attempt } from '../notices.svelte';
  import OpenFile from '../page/OpenFile.svelte';
  import SavedButton from '../saved/SavedButton.svelte';
  import Share from '../page/Share.svelte';
  import ToolPage from '../page/ToolPage.svelte';
  import SurveyButton from '../survey/SurveyButton.svelte';
  import { ago } from '../units';
  import ConditionPanels from './editor/conditions/ConditionPanels.svelte';
  import { Editor } from './editor/editor.svelte';
  import EditorStage from './editor/EditorStage.svelte';
  import FieldPanel from './editor/FieldPanel.svelte';
  import { EXAMPLES, FURTHER_EXAMPLES } from './examples';
  import { editorHost } from './host';
  import OrderDialog from './OrderDialog.svelte';
  import OutputDialog from './OutputDialog.svelte';
  import Results from './Results.svelte';
  import RulePanel from './RulePanel.svelte';
  import ShownBar from './ShownBar.svelte';
  import { workspace } from './workspace.svelte';

  const BLANK_FIELD = { width: 12, height: 12, generations: 2 };
  const STARTING_POINTS: MenuItem[] = [
    { label: 'A blank search', action: () => workspace.create(blankDefinition(BLANK_FIELD), 'New search') },
    '-',
    ...EXAMPLES.map(itemOf),
    '-',
    ...FURTHER_EXAMPLES.map(itemOf),
  ];

  function itemOf({ name, detail, definition, aim }: (typeof FURTHER_EXAMPLES)[number]): MenuItem {
    return { label: name, detail, action: async () => workspace.create(await definition(), name, aim) };
  }

  let opener = $state<OpenFile>();
  let settings = $state<'search' | 'output'>();
  /** The levels of a Backup that waits for the user's word. */
  let backingUp = $state<number>();

  const open = $derived(workspace.onShow);

  const host = editorHost({
    chooseFile: () => opener?.choose(),
    showSettings: (which) => (settings = which),
    backUp: (levels) => (open!.session.state?.skipped ? open!.session.backUp(levels) : (backingUp = levels)),
  });
  const editor = new Editor(host);

  function confirmBackUp(): void {
    const levels = backingUp!;
    backingUp = undefined;
    void attempt(() => open!.session.backUp(levels));
  }

  async function openFile(file: File): Promise<void> {
    const { readIfSearch } = await import('./reading');
    const read = await readIfSearch(file);
    const name = file.name === PASTED ? undefined : file.name.replace(/(\.\w+)+$/, '') || undefined;
    if (read) return workspace.openRead(read, name, file);
    await workspace.comeBack();
    await editor.receivePattern(file);
  }

  receive(workspace, {
    document: (document) => workspace.openRead(fromDocument(document)),
    file: openFile,
  });
</script>

{#snippet left()}
  <FieldPanel {editor} />
  <RulePanel definition={editor.definition} onedit={(definition) => editor.edit(definition)} />
  <ConditionPanels {editor} />
{/snippet}

{#snippet right()}
  <Results open={open!} {editor} />
{/snippet}

<ToolPage {workspace} {left} {right}>
  {#snippet subject()}
    <NameField name={open!.session.name} onchange={(name) => open!.session.saving.rename(name)} />
  {/snippet}
  {#snippet actions()}
    <ExamplesMenu items={STARTING_POINTS} />
    <SavedButton tool="search" />
    <OpenFile bind:this={opener} />
    {#if open}
      {const copied = $derived(open.session.wishes.copied)}
      <button
        class="quiet"
        title="The search with its progress (d). {copied ? `Last copy: ${ago(copied)}` : 'No copy yet'}"
        onclick={() => attempt(host.saveFile)}
      >
        <Save /> Save file
      </button>
      <SurveyButton survey={({ boxSizes }) => boxSizes(open.session.search)} />
      <Share
        tool="search"
        document={() => toDocument(open.session.definition, open.session.aim)}
        hint="It holds the definition and what to find; to pass on the progress too, use Save file"
      />
    {/if}
  {/snippet}
  <EditorStage {editor}>
    {#if host.started}<ShownBar open={open!} generation={editor.generation} />{/if}
  </EditorStage>
</ToolPage>

{#if open && settings === 'search'}
  <OrderDialog session={open.session} onclose={() => (settings = undefined)} />
{:else if open && settings === 'output'}
  <OutputDialog {open} onclose={() => (settings = undefined)} />
{/if}

{#if backingUp}
  <Dialog open title="Skip part of the search?" onclose={() => (backingUp = undefined)}>
    <p>
      Backup throws away the branch at hand, with any solutions in it. From then on this search says that it skipped
      work, and can never prove that there are no more.
    </p>
    {#snippet footer()}
      <button onclick={() => (backingUp = undefined)}>Cancel</button>
      <button class="primary" onclick={confirmBackUp}>Back up</button>
    {/snippet}
  </Dialog>
{/if}
