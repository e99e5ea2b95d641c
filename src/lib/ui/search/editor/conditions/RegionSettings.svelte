<!-- The ties and the counts. -->
<script lang="ts">
  import type { Count } from '../../../../engine/definition';
  import {
    MAX_WINDOW,
    USUAL_SPARSENESS,
    withoutSparseness,
    withSparseness,
    type Sparseness,
  } from '../../../../engine/editing/windows';
  import { counted } from '../../../../life/wording';
  import { choosing } from '../../../controls/choosing';
  import NumberField from '../../../controls/NumberField.svelte';
  import { attempt } from '../../../notices.svelte';
  import { isEnabled, TIE_ACTIONS } from '../actions';
  import type { Editor } from '../editor.svelte';
  import CountCard from './CountCard.svelte';

  let { editor }: { editor: Editor } = $props();

  const CARDS_AT_A_TIME = 20;

  const { definition, selection } = $derived(editor);
  const [plain, sparseness] = $derived(withoutSparseness(definition));
  let cards = $state(CARDS_AT_A_TIME);

  function setCounts(counts: Count[]): void {
    editor.markedCount = undefined;
    editor.edit(withSparseness({ ...plain, counts }, sparseness));
  }

  function addCount(): void {
    const generations = editor.generation > 0 ? { generations: [editor.generation] } : {};
    setCounts([...plain.counts, { of: 'on', ...(selection && { in: [selection] }), ...generations, min: 1 }]);
  }

  function thin(bound: Sparseness | undefined): void {
    editor.edit(withSparseness(plain, bound));
  }
</script>

<p class="hint">
  {counted(definition.ties.length, 'tie')}. These act on the selection; Untie, without one, on the whole field.
</p>
<div class="row">
  {#each TIE_ACTIONS as action (action)}
    <button disabled={!isEnabled(action, editor)} onclick={() => attempt(() => action.run(editor))}>
      {action.label}
    </button>
  {/each}
</div>
{#each plain.counts.slice(0, cards) as count, index (index)}
  <CountCard
    {editor}
    {count}
    {index}
    onchange={(changed) => setCounts(plain.counts.toSpliced(index, 1, ...(changed ? [changed] : [])))}
  />
{/each}
<div class="row">
  {#if plain.counts.length > cards}
    <button onclick={() => (cards += CARDS_AT_A_TIME)}>Show more of the {plain.counts.length}</button>
  {/if}
  <button onclick={() => attempt(addCount)}>Count {selection ? 'the selection' : 'the whole field'}</button>
</div>
<label class="check">
  <input
    type="checkbox"
    checked={sparseness !== undefined}
    onchange={choosing(
      ({ checked }) => thin(checked ? USUAL_SPARSENESS : undefined),
      () => ({ checked: sparseness !== undefined }),
    )}
  />
  Keep generation 0 sparse
</label>
{#if sparseness}
  <div class="columns">
    <NumberField
      label="Window side"
      value={sparseness.window}
      min={2}
      max={MAX_WINDOW}
      onchange={(window) => thin({ ...sparseness, window })}
    />
    <NumberField label="Most in a window" value={sparseness.most} onchange={(most) => thin({ ...sparseness, most })} />
  </div>
{/if}
