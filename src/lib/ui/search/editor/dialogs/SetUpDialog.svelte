<script lang="ts">
  import { untrack } from 'svelte';
  import { makeRle } from '../../../../formats/patterns/rle-writer';
  import { population } from '../../../../life/pattern';
  import Banner from '../../../controls/Banner.svelte';
  import Dialog from '../../../controls/Dialog.svelte';
  import { attempt, sentence } from '../../../notices.svelte';
  import type { Editor } from '../editor.svelte';
  import { SET_UPS, type SetUpKind } from '../hand-over';
  import { SYMMETRY_NAMES } from '../names';
  import PatternBox from './PatternBox.svelte';
  import Preview from './Preview.svelte';
  import { SetUp } from './set-up.svelte';
  import SetUpChoices from './SetUpChoices.svelte';

  interface Props {
    editor: Editor;
    kind: SetUpKind;
    /** The pattern, if one came with the request. */
    given: string;
    onclose: () => void;
  }

  let { editor, kind, given, onclose }: Props = $props();

  const shown = untrack(() => editor.shownPattern());
  const setUp = untrack(() => new SetUp(kind, editor.definition));
  const { definition, symmetries, problem } = $derived(setUp.outcome());

  $effect.pre(() => {
    setUp.text = given;
    if (kind === 'partial' && given === '') untrack(() => Object.assign(setUp, editor.lastPartial));
  });

  function takeShown(): void {
    const { rule, generations, motion } = editor.definition;
    setUp.text = makeRle(shown, rule);
    if (editor.host.started && motion.transform === 'Id')
      setUp.velocity = { period: generations, dx: motion.dx, dy: motion.dy };
  }

  async function create(): Promise<void> {
    const isEden = kind === 'predecessor' && setUp.ancestry.eden;
    const title = isEden ? 'Garden of Eden test' : SET_UPS[kind];
    const generation = kind === 'predecessor' ? definition!.generations - 1 : 0;
    if (kind === 'partial')
      editor.lastPartial = { text: setUp.text, velocity: setUp.velocity, room: { ...setUp.room } };
    await editor.create(definition!, { title, goal: kind === 'stator' ? 'minimise' : 'first' });
    editor.generation = generation;
    onclose();
  }
</script>

<Dialog open title={SET_UPS[kind]} width={700} {onclose}>
  <PatternBox bind:text={setUp.text} />
  {#if population(shown) > 0}<div><button onclick={takeShown}>Use the pattern on show</button></div>{/if}
  {#if setUp.hasPattern}
    <div class="halves">
      <div class="stack">
        <SetUpChoices {setUp} />
        {#if symmetries.length > 1}
          <label class="field">
            Symmetry
            <select bind:value={() => definition?.symmetry, (chosen) => (setUp.symmetry = chosen)}>
              {#each symmetries as code (code)}<option value={code}>{SYMMETRY_NAMES[code]} ({code})</option>{/each}
            </select>
          </label>
        {/if}
      </div>
      {#if definition}<Preview {definition} generation={kind === 'predecessor' ? definition.generations - 1 : 0} />{/if}
    </div>
  {/if}
  {#if problem && setUp.text.trim() !== ''}<Banner kind="danger">{sentence(problem)}</Banner>{/if}
  {#snippet footer()}
    <button onclick={onclose}>Cancel</button>
    <button class="primary" disabled={!definition} onclick={() => attempt(create)}>Create the search</button>
  {/snippet}
</Dialog>

<style>
  .halves {
    display: flex;
    flex-wrap: wrap;
    gap: 18px;
  }

  .stack {
    flex: 1 1 280px;
    min-width: 0;
  }
</style>
