<!-- One count: what it counts, where, and its bounds. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { countedPositions, type Count } from '../../../../engine/definition';
  import { parseGenerations } from '../../../../engine/editing/regions';
  import { counted } from '../../../../life/wording';
  import { choosing } from '../../../controls/choosing';
  import NumberField from '../../../controls/NumberField.svelte';
  import { attempt } from '../../../notices.svelte';
  import type { Editor } from '../editor.svelte';

  interface Props {
    editor: Editor;
    count: Count;
    index: number;
    /** Without a count, it is deleted. */
    onchange: (count?: Count) => void;
  }

  let { editor, count, index, onchange }: Props = $props();

  const MEASURE_NAMES: Record<Count['of'], string> = {
    on: 'On cells',
    changes: 'Cells that change',
    fullPeriod: 'Cells of the full period',
    everOn: 'Cells that are ever on',
  };

  const { definition, selection } = $derived(editor);
  const listed = $derived(count.generations?.join(', ') ?? '');

  const set = (changes: Partial<Count>): void => onchange({ ...count, ...changes });
</script>

<div
  class="card stack"
  role="group"
  aria-label="Count {index + 1}"
  onpointerenter={() => (editor.markedCount = index)}
  onpointerleave={() => (editor.markedCount = undefined)}
>
  <div class="row">
    <b>#{index + 1}</b>
    <select
      class="grow"
      aria-label="What it counts"
      value={count.of}
      onchange={choosing(
        ({ value }) => set({ of: value as Count['of'], generations: undefined }),
        () => ({ value: count.of }),
      )}
    >
      {#each Object.entries(MEASURE_NAMES) as [value, name] (value)}<option {value}>{name}</option>{/each}
    </select>
    <button class="quiet icon" aria-label="Delete the count" onclick={() => onchange()}><X /></button>
  </div>
  <div class="columns">
    {#each [['min', 'Least'], ['max', 'Most']] as const as [key, label] (key)}
      <NumberField
        {label}
        placeholder="any"
        value={count[key]}
        onchange={(bound) => set({ [key]: bound })}
        onclear={() => set({ [key]: undefined })}
      />
    {/each}
  </div>
  {#if count.of !== 'fullPeriod'}
    <label class="field">
      In generations
      <input
        value={listed}
        placeholder={count.of === 'on' ? '0' : 'all'}
        title="Such as 0, 2 or 1-3 or all"
        onchange={choosing(
          ({ value }) => set({ generations: parseGenerations(value, definition) }),
          () => ({ value: listed }),
        )}
      />
    </label>
  {/if}
  <div class="row">
    <span class="hint grow">
      In {count.in ? counted(countedPositions(definition, count).length, 'cell') : 'the whole field'}
    </span>
    {#if selection}
      <button onclick={() => attempt(() => set({ in: [selection] }))}>Use the selection</button>
      {#if count.in}<button onclick={() => attempt(() => set({ in: [...count.in!, selection] }))}>Add it</button>{/if}
    {/if}
  </div>
</div>

<style>
  .card {
    gap: 6px;
    padding: 6px 8px 8px;
  }

  .hint {
    flex-basis: 100%;
  }
</style>
