<!-- The size, period, symmetry and translation of the search. F2 to F5 lead here. -->
<script lang="ts">
  import { MAX_GENERATIONS, MAX_SIDE, type Definition, type Motion } from '../../../engine/definition';
  import { needsSquare, swapsAxes, type Symmetry, type Transform } from '../../../life/transform';
  import { choosing } from '../../controls/choosing';
  import NumberField from '../../controls/NumberField.svelte';
  import Panel from '../../controls/Panel.svelte';
  import type { Editor } from './editor.svelte';
  import { SYMMETRY_NAMES, TRANSFORM_NAMES } from './names';

  let { editor }: { editor: Editor } = $props();

  const id = $props.id();
  const { definition } = $derived(editor);
  const { width, height, generations, symmetry, motion, parentsOnly, subperiods } = $derived(definition);

  $effect(() => {
    editor.showSetting = (setting) => {
      const control = document.getElementById(
        `${id}-${setting === 'translation' && parentsOnly ? 'parents' : setting}`,
      )!;
      control.focus();
      if (control instanceof HTMLInputElement) control.select();
    };
  });

  function change(settings: Partial<Definition>): void {
    editor.edit({ ...definition, ...settings });
  }

  function move(settings: Partial<Motion>): void {
    change({ motion: { ...motion, ...settings } });
  }

  /** A turn that was set aside for a search for parents may no longer fit the field. */
  function chooseParents(chosen: boolean): void {
    const fits = width === height || !swapsAxes(motion.transform);
    change({ parentsOnly: chosen, motion: fits ? motion : { ...motion, transform: 'Id' } });
  }
</script>

{#snippet choice(code: string, name: string, forSquares: boolean)}
  {const barred = $derived(forSquares && width !== height)}
  <option value={code} disabled={barred}>{name} ({code}){barred ? ', needs a square' : ''}</option>
{/snippet}

<Panel title="Box">
  <div class="stack">
    <div class="columns">
      <NumberField
        id="{id}-size"
        label="Width"
        value={width}
        min={1}
        max={MAX_SIDE}
        onchange={(side) => editor.resize('width', side)}
      />
      <NumberField
        label="Height"
        value={height}
        min={1}
        max={MAX_SIDE}
        onchange={(side) => editor.resize('height', side)}
      />
      <NumberField
        id="{id}-period"
        label={parentsOnly ? 'Generations' : 'Period'}
        value={generations}
        min={1}
        max={MAX_GENERATIONS}
        onchange={(count) => editor.resize('generations', count)}
      />
    </div>
    <label class="field">
      Symmetry
      <select
        id="{id}-symmetry"
        value={symmetry}
        onchange={choosing(
          ({ value }) => change({ symmetry: value as Symmetry }),
          () => ({ value: symmetry }),
        )}
      >
        {#each Object.entries(SYMMETRY_NAMES) as [code, name] (code)}
          {@render choice(code, name, needsSquare(code as Symmetry))}
        {/each}
      </select>
    </label>
    {#if !parentsOnly}
      <div class="columns">
        <NumberField
          id="{id}-translation"
          label="Moves right"
          value={motion.dx}
          min={-MAX_SIDE}
          max={MAX_SIDE}
          onchange={(dx) => move({ dx })}
        />
        <NumberField
          label="Moves down"
          value={motion.dy}
          min={-MAX_SIDE}
          max={MAX_SIDE}
          onchange={(dy) => move({ dy })}
        />
      </div>
      <label class="field">
        Flips or turns
        <select
          value={motion.transform}
          onchange={choosing(
            ({ value }) => move({ transform: value as Transform }),
            () => ({ value: motion.transform }),
          )}
        >
          {#each Object.entries(TRANSFORM_NAMES) as [code, name] (code)}
            {@render choice(code, name, swapsAxes(code as Transform))}
          {/each}
        </select>
      </label>
    {/if}
    <div>
      <label class="check">
        <input
          id="{id}-parents"
          type="checkbox"
          checked={parentsOnly}
          onchange={choosing(
            ({ checked }) => chooseParents(checked),
            () => ({ checked: parentsOnly }),
          )}
        />
        Find parents only
      </label>
      {#if !parentsOnly}
        <label class="check">
          <input
            type="checkbox"
            checked={subperiods}
            onchange={(event) => change({ subperiods: event.currentTarget.checked })}
          />
          Also find subperiods
        </label>
      {/if}
    </div>
  </div>
</Panel>

<style>
  .stack {
    gap: 8px;
  }
</style>
