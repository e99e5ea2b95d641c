<script lang="ts">
  import { untrack } from 'svelte';
  import { isGardenOfEdenTest } from '../../../../engine/setups/predecessor';
  import { SET_UPS, subjectOf } from '../../../../engine/setups/set-ups';
  import { makeRle } from '../../../../formats/patterns/rle-writer';
  import { population } from '../../../../life/pattern';
  import Banner from '../../../controls/Banner.svelte';
  import Dialog from '../../../controls/Dialog.svelte';
  import { attempt, sentence } from '../../../notices.svelte';
  import type { Editor } from '../editor.svelte';
  import { SET_UPS as TITLES, type SetUpKind } from '../hand-over';
  import { SYMMETRY_NAMES } from '../names';
  import PatternBox from '../../../page/PatternBox.svelte';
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
  const setUp = untrack(() => new SetUp(kind, editor.definition.rule));
  const { definition, symmetries, problem } = $derived(setUp.outcome());
  let isCreating = $state(false);

  $effect.pre(() => {
    const { text, chosen } = (given === '' ? editor.lastSetUps[kind] : undefined) ?? { text: given, chosen: {} };
    setUp.text = text;
    untrack(() => setUp.choose(chosen));
  });

  /** A result on show moves as its search says. A mere drawing may have nothing to do with that. */
  function takeShown(): void {
    const { generations, motion, parentsOnly } = editor.definition;
    const isResult = editor.host.shown !== undefined;
    setUp.text = makeRle(subjectOf(kind, shown, isResult), editor.host.rule);
    if (kind === 'complete' && isResult && !parentsOnly && motion.transform === 'Id')
      setUp.choose({ period: generations, dx: motion.dx, dy: motion.dy });
  }

  async function create(): Promise<void> {
    const title = isGardenOfEdenTest(definition!) ? 'Garden of Eden test' : TITLES[kind];
    editor.lastSetUps[kind] = { text: setUp.text, chosen: setUp.chosen };
    isCreating = true;
    await editor.create(definition!, title, SET_UPS[kind].aim).finally(() => (isCreating = false));
    onclose();
  }
</script>

<Dialog open title={TITLES[kind]} width={700} {onclose}>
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
      {#if definition}<Preview {definition} generation={kind === 'parent' ? definition.generations - 1 : 0} />{/if}
    </div>
  {/if}
  {#if problem && setUp.text.trim() !== ''}<Banner kind="danger">{sentence(problem)}</Banner>{/if}
  {#snippet footer()}
    <button onclick={onclose}>Cancel</button>
    <button class="primary" disabled={!definition || isCreating} onclick={() => attempt(create)}>
      Create the search
    </button>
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
