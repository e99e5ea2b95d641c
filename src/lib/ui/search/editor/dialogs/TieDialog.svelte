<!-- Ties each cell of the selection to its place in a moved, turned or delayed copy. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { MAX_GENERATIONS, MAX_SIDE } from '../../../../engine/definition';
  import { tieToCopy, type Copy } from '../../../../engine/editing/ties';
  import { checkDefinition } from '../../../../engine/validity';
  import Banner from '../../../controls/Banner.svelte';
  import Dialog from '../../../controls/Dialog.svelte';
  import NumberField from '../../../controls/NumberField.svelte';
  import { attempt, sentence } from '../../../notices.svelte';
  import type { Editor } from '../editor.svelte';
  import { TRANSFORM_NAMES } from '../names';
  import { caught } from './caught';
  import Preview from './Preview.svelte';

  let { editor, onclose }: { editor: Editor; onclose: () => void } = $props();

  const scope = untrack(() => editor.blockScope(false));
  const isWhole = untrack(() => !editor.selection);
  const besideIt = untrack(() => scope.box.x + 2 * scope.box.width <= editor.definition.width);
  const copy = $state<Copy>({
    transform: 'Id',
    dx: besideIt ? scope.box.width : 0,
    dy: 0,
    delay: 0,
    isOpposite: false,
  });
  let inAll = $state(true);

  const tied = $derived(
    caught(() => {
      const definition = tieToCopy(editor.definition, inAll ? { ...scope, generation: 'all' } : scope, copy);
      checkDefinition(definition);
      return definition;
    }),
  );

  function apply(): void {
    if ('result' in tied) editor.edit(tied.result);
    onclose();
  }
</script>

<Dialog open title="Tie to a copy" {onclose}>
  <p class="hint">
    Each cell of {isWhole ? 'the field' : 'the selection'} is tied to its place in the copy, which is turned within its own
    box and then moved.
  </p>
  <label class="field">
    Flipped or turned
    <select bind:value={copy.transform}>
      {#each Object.entries(TRANSFORM_NAMES) as [code, name] (code)}<option value={code}>{name}</option>{/each}
    </select>
  </label>
  <div class="columns">
    {#each [['dx', 'To the right', MAX_SIDE], ['dy', 'Further down', MAX_SIDE], ['delay', 'Generations later', MAX_GENERATIONS]] as const as [key, label, max] (key)}
      <NumberField {label} value={copy[key]} min={-max} {max} onchange={(value) => (copy[key] = value)} />
    {/each}
  </div>
  <div>
    <label class="check"><input type="checkbox" bind:checked={inAll} /> In all generations</label>
    <label class="check">
      <input type="checkbox" bind:checked={copy.isOpposite} /> The copy has on and off swapped
    </label>
  </div>
  {#if 'problem' in tied}<Banner kind="danger">{sentence(tied.problem)}</Banner>{/if}
  <Preview definition={'result' in tied ? tied.result : editor.definition} generation={editor.generation} />
  {#snippet footer()}
    <button onclick={onclose}>Cancel</button>
    <button class="primary" disabled={'problem' in tied} onclick={() => attempt(apply)}>Tie</button>
  {/snippet}
</Dialog>
