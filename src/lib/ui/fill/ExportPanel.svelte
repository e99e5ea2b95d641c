<!-- The ways out: files, the clipboard and the viewer. -->
<script lang="ts">
  import Telescope from '@lucide/svelte/icons/telescope';
  import { FILL_EXTENSIONS, FILL_FORMATS, type FillFormat } from '../../formats/fill/export';
  import { patternDocument } from '../../formats/patterns/document';
  import { handOver } from '../page/arrivals';
  import { attempt } from '../notices.svelte';
  import { copyText, download, fileName } from '../page/output';
  import Panel from '../controls/Panel.svelte';
  import type { FillSession } from './session.svelte';

  let { session }: { session: FillSession } = $props();

  async function written(format: FillFormat): Promise<string | Uint8Array<ArrayBuffer>> {
    await session.holdStill();
    return session.run.studio.write(format, session.title, session.look);
  }

  const rle = async (): Promise<string> => String(await written('rle'));
  const save = async (format: FillFormat): Promise<void> =>
    download(fileName(session.title, format), await written(format));
  const copy = (): Promise<boolean> => copyText(rle(), 'RLE');
  const view = async (): Promise<boolean> => handOver('view', { document: patternDocument(await rle()) });
</script>

<Panel title="Export">
  <fieldset class="stack" disabled={!session.isStill}>
    <div class="formats">
      {#each FILL_EXTENSIONS as format (format)}
        <button onclick={() => attempt(() => save(format))}>{FILL_FORMATS[format].name}</button>
      {/each}
    </div>
    <div class="columns">
      <button onclick={() => attempt(copy)}>Copy to clipboard</button>
      <button onclick={() => attempt(view)}><Telescope /> Show in viewer</button>
    </div>
  </fieldset>
  {#if session.view && !session.isStill}<p class="hint">There is nothing to export until it has settled.</p>{/if}
</Panel>

<style>
  .formats {
    display: grid;
    grid-template-columns: repeat(3, 1fr);
    gap: 8px;
  }
</style>
