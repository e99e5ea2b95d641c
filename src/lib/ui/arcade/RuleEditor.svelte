<script lang="ts">
  import Copy from '@lucide/svelte/icons/copy';
  import Plus from '@lucide/svelte/icons/plus';
  import Trash from '@lucide/svelte/icons/trash-2';
  import { freshName, withCounter } from '../../arcade/edits';
  import { ACTION_BUTTONS, LIMITS, SOUNDS, SYMMETRIES } from '../../arcade/game';
  import type { Action, Ending, GameRule, Input, Sound } from '../../arcade/game';
  import { DIRECTIONS } from '../../arcade/places';
  import { formsOf, steeringOf } from '../../arcade/symmetry';
  import NumberField from '../controls/NumberField.svelte';
  import Choice from './Choice.svelte';
  import FormPicture from './FormPicture.svelte';
  import RulePainter from './RulePainter.svelte';
  import { session } from './session.svelte';
  import { speaker } from './speaker.svelte';
  import Tallies from './Tallies.svelte';
  import TextField from './TextField.svelte';
  import { INPUT_SIGNS, SYMMETRY_WORDS } from './words';

  let { rule, number }: { rule: GameRule; number: number } = $props();

  const forms = $derived(formsOf(rule));
  const steering = $derived(steeringOf(rule));
  const inputs = $derived(rule.conditions.filter((each) => each.if === 'input'));
  const tallies = $derived(rule.conditions.filter((each) => each.if !== 'input'));

  const isEnding = (action: Action): action is { do: Ending } => action.do === 'win' || action.do === 'lose';
  const change = (changes: Partial<GameRule>): boolean => session.editRule(number, changes);

  function replaceAction(isOld: (action: Action) => boolean, action: Action | undefined): void {
    change({ actions: [...rule.actions.filter((each) => !isOld(each)), ...(action ? [action] : [])] });
  }

  function replaceInput(old: Input | undefined, input: Input | undefined): void {
    const others = rule.conditions.filter((each) => each.if !== 'input' || each.input !== old);
    change({ conditions: input ? [...others, { if: 'input', input }] : others });
  }

  function setSound(sound: Sound | ''): void {
    replaceAction((action) => action.do === 'sound', sound ? { do: 'sound', sound } : undefined);
    speaker.wake();
    if (sound) speaker.play(sound);
  }

  function addedTo(counter: string): number {
    return rule.actions.reduce((sum, each) => sum + (each.do === 'count' && each.counter === counter ? each.by : 0), 0);
  }

  function setAdded(counter: string, by: number): void {
    const isOld = (action: Action): boolean => action.do === 'count' && action.counter === counter;
    replaceAction(isOld, by === 0 ? undefined : { do: 'count', counter, by });
  }

  function duplicate(): void {
    const { rules } = session.game;
    const copy = { ...rule, name: freshName(rule.name, rules) };
    if (session.edit({ rules: rules.toSpliced(number + 1, 0, copy) })) session.openRule = number + 1;
  }

  function remove(): void {
    session.edit({ rules: session.game.rules.toSpliced(number, 1) });
    session.openRule = undefined;
  }
</script>

<div class="editor stack">
  <RulePainter {rule} onchange={(painted) => session.paintRule(number, painted)} />

  <div class="steering">
    <Choice
      label="Arrow to press"
      value={steering ?? ''}
      options={[['', 'None'], ...DIRECTIONS.map((way) => [way, `${INPUT_SIGNS[way]} ${way}`] as const)]}
      onchange={(way) => replaceInput(steering, way || undefined)}
    />
    <Choice
      label="Symmetry"
      value={rule.symmetry}
      options={SYMMETRIES.map((symmetry) => [symmetry, SYMMETRY_WORDS[symmetry]])}
      onchange={(symmetry) => change({ symmetry })}
    />
  </div>
  {#if forms.length > 1}
    <div class="forms" role="group" aria-label="Symmetric forms">
      {#each forms as form (form.arrangement)}
        <figure>
          <FormPicture {form} />
          {#if form.steering}<figcaption class="hint">on {INPUT_SIGNS[form.steering]}</figcaption>{/if}
        </figure>
      {/each}
    </div>
  {/if}
  {#if rule.symmetry === 'infinite'}
    <p class="hint">The eight neighbours may stand in any order at all.</p>
  {:else if steering && rule.symmetry === 'none'}
    <p class="hint">With four-way symmetry, this one rule serves all four arrows.</p>
  {/if}

  <div class="row">
    {#each ACTION_BUTTONS as button (button)}
      <label class="check grow">
        <input
          type="checkbox"
          bind:checked={
            () => inputs.some(({ input }) => input === button), (on) => replaceInput(button, on ? button : undefined)
          }
        />
        Needs {INPUT_SIGNS[button]} (pad {button})
      </label>
    {/each}
  </div>

  <div class="fields">
    <NumberField
      label="Every n-th tick"
      value={rule.every}
      min={1}
      max={LIMITS.every}
      onchange={(every) => change({ every })}
    />
    <Choice
      label="Sound"
      value={rule.actions.find((action) => action.do === 'sound')?.sound ?? ''}
      options={[['', 'None'], ...SOUNDS.map((sound) => [sound, sound] as const)]}
      onchange={setSound}
    />
    <Choice
      label="Ends the game"
      value={rule.actions.find(isEnding)?.do ?? ''}
      options={[
        ['', 'No'],
        ['win', 'Win'],
        ['lose', 'Lose'],
      ]}
      onchange={(ending: Ending | '') => replaceAction(isEnding, ending ? { do: ending } : undefined)}
    />
    {#each session.game.counters as { name } (name)}
      <NumberField
        label="Add to {name}"
        value={addedTo(name)}
        min={-LIMITS.number}
        max={LIMITS.number}
        onchange={(by) => setAdded(name, by)}
      />
    {:else}
      <button class="quiet" onclick={() => session.edit(withCounter(session.game))}><Plus /> Keep score</button>
    {/each}
  </div>

  <Tallies {tallies} onchange={(next) => change({ conditions: [...inputs, ...next] })} />

  <TextField label="Rule name" value={rule.name} onchange={(name) => change({ name })} />
  <div class="row">
    <label class="check grow">
      <input type="checkbox" bind:checked={() => rule.enabled, (enabled) => change({ enabled })} /> Switched on
    </label>
    <button onclick={duplicate}><Copy /> Duplicate</button>
    <button class="danger" onclick={remove}><Trash /> Delete rule</button>
  </div>
</div>

<style>
  .editor {
    padding: 6px 8px 10px;
  }

  .steering {
    display: grid;
    grid-template-columns: 96px minmax(0, 1fr);
    gap: 8px;
  }

  .forms {
    display: grid;
    grid-template-columns: repeat(auto-fill, 114px);
    justify-content: space-evenly;
    gap: 8px 20px;
    text-align: center;
  }

  .fields {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    align-items: end;
    gap: 8px;
    overflow-wrap: anywhere;
  }
</style>
