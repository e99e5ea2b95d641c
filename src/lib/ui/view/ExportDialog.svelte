<script lang="ts">
  import {
    DEFAULT_SCALE,
    FILE_TYPES,
    MAX_FRAMES,
    MAX_SCALE,
    type ExportFormat,
  } from '../../formats/patterns/file-types';
  import { messageOf } from '../../life/errors';
  import Banner from '../controls/Banner.svelte';
  import Dialog from '../controls/Dialog.svelte';
  import { sentence } from '../notices.svelte';
  import NumberField from '../controls/NumberField.svelte';
  import { copyText, download, fileName } from '../page/output';
  import { theViewer } from './viewer';

  let { open = $bindable() }: { open: boolean } = $props();

  const { session, editing } = $derived(theViewer());
  let format = $state<ExportFormat>('rle');
  let scale = $state(DEFAULT_SCALE);
  let frames = $state<number>();
  let onlySelection = $state(true);
  let refusal = $state<string>();
  const type = $derived(FILE_TYPES[format]);

  async function write(deliver: (file: Promise<Blob>) => unknown): Promise<void> {
    refusal = undefined;
    try {
      const selection = onlySelection ? editing.selection : undefined;
      await deliver(session.during('Writing', session.worker.export(format, { scale, frames }, selection)));
      open = false;
    } catch (error) {
      refusal = messageOf(error);
    }
  }

  const textOf = async (file: Promise<Blob>): Promise<string> => (await file).text();
  const save = (): Promise<void> =>
    write(async (file) => download(fileName(session.saving.name, type.extensions[0]), await file));
  const copy = (): Promise<void> => write((file) => copyText(textOf(file), type.name));

  function saveMacrocell(): void {
    format = 'macrocell';
    void save();
  }
</script>

<Dialog bind:open title="Export" onclose={() => (refusal = undefined)}>
  <label class="field">
    Format
    <select bind:value={format} onchange={() => (refusal = undefined)}>
      {#each Object.entries(FILE_TYPES) as [value, { name }] (value)}<option {value}>{name}</option>{/each}
    </select>
  </label>
  {#if type.isImage}
    <div class="columns">
      <NumberField label="Pixels a cell" value={scale} min={1} max={MAX_SCALE} onchange={(value) => (scale = value)} />
      {#if format === 'gif'}
        <NumberField
          label="Frames"
          value={frames}
          min={1}
          max={MAX_FRAMES}
          placeholder="One period, or 60"
          onchange={(value) => (frames = value)}
          onclear={() => (frames = undefined)}
        />
      {/if}
    </div>
  {/if}
  {#if editing.selection}
    <label class="check"><input type="checkbox" bind:checked={onlySelection} /> Only the selection</label>
  {/if}
  {#if refusal}
    <Banner kind="danger">
      {sentence(refusal)}
      {#snippet actions()}
        {#if refusal?.endsWith('macrocell')}<button onclick={saveMacrocell}>Save as macrocell</button>{/if}
      {/snippet}
    </Banner>
  {/if}
  {#snippet footer()}
    {#if !type.isImage}<button disabled={Boolean(session.busy)} onclick={copy}>Copy</button>{/if}
    <button class="primary" disabled={Boolean(session.busy)} onclick={save}>Download</button>
  {/snippet}
</Dialog>
