<!-- What lies round the field: copies of it, or a background. -->
<script lang="ts">
  import { MAX_GENERATIONS, MAX_SIDE, type Seam } from '../../../../engine/definition';
  import { parsePasted } from '../../../../formats/patterns/pasted';
  import { toRows } from '../../../../life/pattern';
  import { choosing } from '../../../controls/choosing';
  import NumberField from '../../../controls/NumberField.svelte';
  import type { Editor } from '../editor.svelte';

  let { editor }: { editor: Editor } = $props();

  const AXES = [
    { axis: 'x', label: 'Repeats across', shift: 'Shifted down' },
    { axis: 'y', label: 'Repeats down', shift: 'Shifted right' },
  ] as const;
  const AGARS = { None: '', 'Zebra stripes': 'o\n.', 'Upright stripes': 'o.', Blocks: 'oo.\noo.\n...' };

  const { definition } = $derived(editor);
  const rows = $derived(definition.background ? toRows(definition.background).join('\n') : '');
  /** The tile is to be typed, though there is none yet. */
  let isTyping = $state(false);
  const agar = $derived(isTyping || !Object.values(AGARS).includes(rows) ? 'typed' : rows);

  function tile(axis: 'x' | 'y', seam: Seam | undefined): void {
    editor.edit({ ...definition, tiling: { ...definition.tiling, [axis]: seam } });
  }

  function setBackground(text: string): void {
    const tile = text.trim() === '' ? undefined : parsePasted(text, definition.rule).pattern;
    editor.edit({ ...definition, background: tile && { ...tile, x: 0, y: 0 } });
  }

  function chooseAgar({ value }: { value: string }): void {
    isTyping = value === 'typed';
    if (!isTyping) setBackground(value);
  }
</script>

{#each AXES as { axis, label, shift } (axis)}
  {const seam = $derived(definition.tiling[axis])}
  <label class="check">
    <input
      type="checkbox"
      checked={seam !== undefined}
      onchange={choosing(
        ({ checked }) => tile(axis, checked ? { shift: 0, delay: 0 } : undefined),
        () => ({ checked: seam !== undefined }),
      )}
    />
    {label}
  </label>
  {#if seam}
    <div class="columns" role="group" aria-label="The next tile {axis === 'x' ? 'across' : 'down'}">
      <NumberField
        label={shift}
        value={seam.shift}
        min={-MAX_SIDE}
        max={MAX_SIDE}
        onchange={(shift) => tile(axis, { ...seam, shift })}
      />
      <NumberField
        label="Delayed by"
        title="The next tile runs this many generations late"
        value={seam.delay}
        min={-MAX_GENERATIONS}
        max={MAX_GENERATIONS}
        onchange={(delay) => tile(axis, { ...seam, delay })}
      />
    </div>
  {/if}
{/each}
<p class="hint">One way gives a wick or a wave, and both an agar.</p>
<label class="field">
  Background
  <select value={agar} onchange={choosing(chooseAgar, () => ({ value: agar }))}>
    {#each Object.entries(AGARS) as [name, value] (name)}<option {value}>{name}</option>{/each}
    <option value="typed">A tile of your own</option>
  </select>
</label>
{#if agar === 'typed'}
  <!-- A tile that is refused stays in the box, to be mended. -->
  <label class="field">
    Tile
    <textarea
      class="mono"
      rows="4"
      spellcheck="false"
      placeholder="Rows of o and . or RLE"
      value={rows}
      onchange={choosing(
        ({ value }) => setBackground(value),
        () => ({}),
      )}></textarea>
  </label>
{/if}
