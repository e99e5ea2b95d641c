<script lang="ts">
  import { MAX_SIDE } from '../../../../engine/definition';
  import { restrictToBand, type Band } from '../../../../engine/editing/band';
  import Dialog from '../../../controls/Dialog.svelte';
  import { attempt } from '../../../notices.svelte';
  import NumberField from '../../../controls/NumberField.svelte';
  import type { Editor } from '../editor.svelte';
  import Preview from './Preview.svelte';

  let { editor, onclose }: { editor: Editor; onclose: () => void } = $props();

  const band = $state<Band>({ reach: 4, diagonal: '\\' });
  const banded = $derived(restrictToBand(editor.definition, band));

  function apply(): void {
    editor.edit(banded);
    onclose();
  }
</script>

<Dialog open title="Diagonal band" {onclose}>
  <p class="hint">Every cell outside the band is set off, in all generations.</p>
  <div class="columns">
    <NumberField
      label="Cells from the diagonal"
      value={band.reach - 1}
      max={MAX_SIDE}
      onchange={(cells) => (band.reach = cells + 1)}
    />
    <label class="field">
      Runs from
      <select bind:value={band.diagonal}>
        <option value="\">the top left</option>
        <option value="/">the top right</option>
      </select>
    </label>
  </div>
  <Preview definition={banded} generation={editor.generation} />
  {#snippet footer()}
    <button onclick={onclose}>Cancel</button>
    <button class="primary" onclick={() => attempt(apply)}>Restrict</button>
  {/snippet}
</Dialog>
