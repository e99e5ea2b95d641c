<script lang="ts">
  import { fromShipDocument, toShipDocument } from '../../formats/ships/settings';
  import { nameInAddress, receive } from '../page/arrivals';
  import ExamplesMenu from '../page/ExamplesMenu.svelte';
  import NameField from '../saved/NameField.svelte';
  import OpenFile from '../page/OpenFile.svelte';
  import SavedButton from '../saved/SavedButton.svelte';
  import Share from '../page/Share.svelte';
  import Status from '../page/Status.svelte';
  import ToolPage from '../page/ToolPage.svelte';
  import { EXAMPLES } from './examples';
  import Gallery from './Gallery.svelte';
  import PartialsPanel from './PartialsPanel.svelte';
  import SettingsPanel from './SettingsPanel.svelte';
  import Stage from './Stage.svelte';
  import TreePanel from './TreePanel.svelte';
  import { workspace } from './workspace.svelte';

  const session = $derived(workspace.session);
  const examples = EXAMPLES.map(({ name, detail, document }) => ({
    label: name,
    detail,
    action: () => workspace.create(fromShipDocument(document)),
  }));

  /** The address is not to be touched before what it names has been opened. */
  let arrived = $state(false);
  const arriving = (opening: Promise<void>): Promise<unknown> => opening.then(() => (arrived = true));

  receive('ships', {
    document: (document) => arriving(workspace.create(fromShipDocument(document))),
    file: (file) => arriving(workspace.openFile(file)),
    saved: (id) => arriving(workspace.openSaved(id)),
    nothing: () => arriving(workspace.openAny()),
  });

  $effect(() => {
    if (arrived) nameInAddress('ships', session?.saving.isStored ? session.item.id : undefined);
  });
</script>

<ToolPage tool="ships">
  {#snippet subject()}
    {#if session}<NameField name={session.name} onchange={(name) => session.rename(name)} />{/if}
  {/snippet}
  {#snippet actions()}
    <ExamplesMenu items={examples} />
    <SavedButton tool="ships" />
    <OpenFile />
    {#if session}
      <Share
        tool="ships"
        document={() => toShipDocument(session.settings)}
        hint="It holds the settings and partials, not the tree"
      />
    {/if}
  {/snippet}
  {#snippet left()}
    {#if session}
      <SettingsPanel {session} />
      <PartialsPanel {session} />
    {/if}
  {/snippet}
  {#snippet right()}
    {#if session}
      <TreePanel {session} />
      {#key session}<Gallery {session} />{/key}
    {/if}
  {/snippet}
  {#if session}
    <Stage {session} />
  {:else if workspace.loading}
    <div class="toolbar"><Status running>Reading the saved tree…</Status></div>
  {/if}
</ToolPage>
