<!-- Whichever of the editor's dialogs is open. They are loaded together, when the first is needed. -->
<script lang="ts">
  import type { Editor } from '../editor.svelte';
  import BandDialog from './BandDialog.svelte';
  import KeysDialog from './KeysDialog.svelte';
  import PasteDialog from '../../../page/PasteDialog.svelte';
  import RuleDialog from './RuleDialog.svelte';
  import SetUpDialog from './SetUpDialog.svelte';
  import TieDialog from './TieDialog.svelte';

  let { editor }: { editor: Editor } = $props();

  const { dialog } = $derived(editor);
  const onclose = (): void => (editor.dialog = undefined);
</script>

{#if dialog?.name === 'keys'}
  <KeysDialog {onclose} />
{:else if dialog?.name === 'band'}
  <BandDialog {editor} {onclose} />
{:else if dialog?.name === 'tie'}
  <TieDialog {editor} {onclose} />
{:else if dialog?.name === 'paste'}
  <PasteDialog {onclose} />
{:else if dialog?.name === 'rule' && editor.placing}
  <RuleDialog {editor} placing={editor.placing} {onclose} />
{:else if dialog?.name === 'set-up'}
  <SetUpDialog {editor} kind={dialog.kind} given={dialog.text} {onclose} />
{/if}
