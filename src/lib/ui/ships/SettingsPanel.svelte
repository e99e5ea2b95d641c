<script lang="ts">
  import { parseRule } from '../../life/rule';
  import { SHIP_SYMMETRIES, type ShipSymmetry } from '../../ships/geometry/lattice';
  import {
    countsCells,
    fittedWidth,
    GROW_CHOICES,
    leastWidth,
    MAX_CELLS,
    MAX_LOOKAHEAD,
    type Grow,
    type ShipSettings,
  } from '../../ships/settings';
  import { parseVelocity, velocityName } from '../../ships/geometry/velocity';
  import { attempt } from '../notices.svelte';
  import NumberField from '../controls/NumberField.svelte';
  import Panel from '../controls/Panel.svelte';
  import { resources, type Session } from './session.svelte';
  import { workspace } from './workspace.svelte';

  let { session }: { session: Session } = $props();

  type Switch = 'noDrift' | 'smallestFirst' | 'fullPeriod';

  const MAX_WORKERS = 256;
  const GROW_LABELS = { head: 'Heads', tail: 'Tails', both: 'Both, and join' };

  const settings = $derived(session.settings);
  const velocity = $derived(velocityName(settings.velocity));
  /** Makes the number boxes show the settings again after a refusal. */
  let refusals = $state(0);

  /** Whether it is taken or refused, the control ends up showing what holds. */
  async function apply(
    control: HTMLInputElement | HTMLSelectElement,
    changes: (text: string) => Partial<ShipSettings>,
    current: () => string,
  ): Promise<void> {
    await attempt(() => workspace.change(changes(control.value)));
    control.value = current();
  }

  async function setNumber(key: 'width' | 'maxWidth' | 'lookahead' | 'maxCells', value?: number): Promise<void> {
    await attempt(() => workspace.change({ [key]: value }));
    if (settings[key] !== value) refusals++;
  }

  async function setSwitch(key: Switch, control: HTMLInputElement): Promise<void> {
    await attempt(() => workspace.change({ [key]: control.checked }));
    control.checked = Boolean(workspace.current?.wanted[key]);
  }

  /** The widths take the parity of the new symmetry. */
  function withSymmetry(symmetry: ShipSymmetry): Partial<ShipSettings> {
    const fit = (width?: number): number | undefined =>
      width && Math.max(leastWidth(symmetry), fittedWidth(width, symmetry));
    return { symmetry, width: fit(settings.width), maxWidth: fit(settings.maxWidth) };
  }
</script>

{#snippet number(
  label: string,
  key: 'width' | 'maxWidth' | 'lookahead' | 'maxCells',
  placeholder: string,
  max?: number,
)}
  <NumberField
    {label}
    {placeholder}
    {max}
    min={1}
    value={settings[key]}
    onchange={(value) => setNumber(key, value)}
    onclear={() => setNumber(key)}
  />
{/snippet}

{#snippet toggle(label: string, key: Switch, disabled = false)}
  <label class="row">
    <input
      type="checkbox"
      {disabled}
      checked={key === 'smallestFirst' ? countsCells(settings) : Boolean(settings[key])}
      onchange={({ currentTarget }) => setSwitch(key, currentTarget)}
    />
    {label}
  </label>
{/snippet}

<Panel title="Ship">
  <div class="columns">
    <label class="field">
      Velocity
      <input
        value={velocity}
        spellcheck="false"
        autocapitalize="off"
        onchange={({ currentTarget }) =>
          apply(
            currentTarget,
            (text) => ({ velocity: parseVelocity(text) }),
            () => velocity,
          )}
      />
    </label>
    <label class="field">
      Rule
      <input
        value={settings.rule.name}
        spellcheck="false"
        autocapitalize="off"
        onchange={({ currentTarget }) =>
          apply(
            currentTarget,
            (text) => ({ rule: parseRule(text) }),
            () => settings.rule.name,
          )}
      />
    </label>
  </div>
  <p class="hint">Such as c/4, 2c/5, c/4d or (2,1)c/6.</p>
  <div class="columns">
    <label class="field">
      Symmetry
      <select
        value={settings.symmetry}
        onchange={({ currentTarget }) =>
          apply(
            currentTarget,
            (text) => withSymmetry(text as ShipSymmetry),
            () => settings.symmetry,
          )}
      >
        {#each SHIP_SYMMETRIES as symmetry (symmetry)}<option>{symmetry}</option>{/each}
      </select>
    </label>
    <label class="field">
      Grow
      <select
        value={settings.grow}
        onchange={({ currentTarget }) =>
          apply(
            currentTarget,
            (text) => ({ grow: text as Grow }),
            () => settings.grow,
          )}
      >
        {#each GROW_CHOICES as grow (grow)}<option value={grow}>{GROW_LABELS[grow]}</option>{/each}
      </select>
    </label>
  </div>
  {#key refusals}
    <div class="columns">
      {@render number('First width', 'width', 'narrowest')}
      {@render number('Maximum width', 'maxWidth', 'no limit')}
    </div>
  {/key}
  <p class="hint">
    {#if settings.symmetry === 'none' && settings.noDrift}
      The rows are held in one strip.
    {:else if settings.symmetry === 'none'}
      Rows may drift: the width holds only within three rows of cells.
    {:else}
      The width spans both halves.
    {/if}
    It grows by itself, and the tree is kept.
  </p>
</Panel>

<Panel
  title="Kind of ship"
  folded={!(settings.maxCells || settings.smallestFirst || settings.fullPeriod || settings.noDrift)}
>
  {#key refusals}{@render number('Most cells, in the smallest phase', 'maxCells', 'no limit', MAX_CELLS)}{/key}
  {@render toggle('Smallest first', 'smallestFirst', settings.maxCells !== undefined)}
  {@render toggle('Full period only', 'fullPeriod')}
  {@render toggle('No drift', 'noDrift', settings.symmetry !== 'none')}
</Panel>

<Panel title="Effort" folded>
  {#key refusals}{@render number('Lookahead, in lattice rows', 'lookahead', 'automatic', MAX_LOOKAHEAD)}{/key}
  <div class="columns">
    <NumberField
      label="Workers"
      min={1}
      max={MAX_WORKERS}
      value={resources.workers}
      disabled={session.running}
      onchange={(count) => (resources.workers = count)}
    />
    <NumberField
      label="Memory, MiB"
      min={1}
      value={resources.memoryMib}
      disabled={session.running}
      onchange={(size) => (resources.memoryMib = size)}
    />
  </div>
</Panel>
