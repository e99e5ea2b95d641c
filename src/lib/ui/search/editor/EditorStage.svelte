<!-- The editor as it fills the middle of the search page. -->
<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import { attempt } from '../../notices.svelte';
  import DrawingBar from './DrawingBar.svelte';
  import type { Editor } from './editor.svelte';
  import FieldCanvas from './FieldCanvas.svelte';
  import GenerationBar from './GenerationBar.svelte';
  import MenuBar from './MenuBar.svelte';
  import MessageLine from './MessageLine.svelte';

  /** `children` are laid over the canvas. */
  let { editor, children }: { editor: Editor; children?: Snippet } = $props();

  const QUIET_MS_BEFORE_CHECK = 250;

  let field: FieldCanvas;
  const definition = $derived(editor.definition);

  const solution = $derived(editor.host.solution);

  $effect.pre(() => {
    void definition;
    untrack(() => editor.follow());
  });

  // What was sought is generation 0. In a later one, every parent looks the same.
  $effect(() => {
    if (solution !== undefined) untrack(() => definition.parentsOnly && (editor.generation = 0));
  });

  // Every drawing is checked, so that a slip never looks like a proof.
  $effect(() => {
    const drawn = definition;
    const timer = setTimeout(() => attempt(() => editor.preparer.check(drawn)), QUIET_MS_BEFORE_CHECK);
    return () => {
      clearTimeout(timer);
      editor.preparer.stop();
    };
  });

  $effect(() => () => editor.preparer.close());

  $effect(() => {
    if (editor.placing && !editor.dialog) field.focus();
  });

  /** Enter is to place the pattern, not to press again the button that was used last. */
  function takeKeysBack({ target }: MouseEvent): void {
    const control = (target as Element).closest(':is(.toolbar, .over-canvas) :is(button, input):not([aria-haspopup])');
    if (control && editor.placing && !editor.dialog) field.focus();
  }
</script>

<svelte:window onclick={takeKeysBack} />

<MenuBar {editor} focusField={() => field.focus()} />
{#if editor.placing}
  {#await import('./PlacingBar.svelte') then { default: PlacingBar }}
    {#if editor.placing}<PlacingBar {editor} placing={editor.placing} />{/if}
  {/await}
{:else}
  <DrawingBar {editor} />
{/if}
<MessageLine {editor} />
<FieldCanvas bind:this={field} {editor} {children} />
<GenerationBar {editor} />
{#if editor.dialog}
  {#await import('./dialogs/Dialogs.svelte') then { default: Dialogs }}<Dialogs {editor} />{/await}
{/if}
