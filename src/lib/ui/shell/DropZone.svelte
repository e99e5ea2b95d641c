<!-- Opens a file, link or text that is dropped or pasted anywhere but in a text box. -->
<script lang="ts">
  import { openFile, openFiles, PASTED } from '../page/arrivals';
  import { choice } from '../page/choice.svelte';

  let dragging = $state(false);

  function isForTextBox({ target }: Event, data: DataTransfer | null): boolean {
    const inBox = target instanceof Element && target.matches('textarea, input:not([type=checkbox], [type=file])');
    return inBox && !data?.types.includes('Files');
  }

  function take(event: Event, data: DataTransfer | null): void {
    dragging = false;
    if (!data || event.defaultPrevented || isForTextBox(event, data)) return;
    event.preventDefault();
    const text = data.getData('text/plain');
    if (data.files.length > 0) void openFiles([...data.files]);
    else if (text.trim() !== '') void openFile(new File([text], PASTED));
  }

  function hover(event: DragEvent): void {
    dragging = !isForTextBox(event, event.dataTransfer);
    if (dragging) event.preventDefault();
  }
</script>

<svelte:window
  ondragover={hover}
  ondragleave={() => (dragging = false)}
  ondrop={(event) => take(event, event.dataTransfer)}
  onpaste={(event) => take(event, event.clipboardData)}
/>

{#if choice.files}
  {#await import('./ChoiceDialog.svelte') then { default: ChoiceDialog }}<ChoiceDialog files={choice.files} />{/await}
{/if}
{#if dragging}<div><p class="floating">Drop to open</p></div>{/if}

<style>
  div {
    position: fixed;
    inset: 8px;
    z-index: 50;
    display: grid;
    place-items: center;
    border: 2px dashed var(--accent);
    border-radius: 12px;
    background: color-mix(in oklab, var(--accent) 10%, transparent);
    pointer-events: none;
  }

  p {
    padding: 12px 20px;
    font-size: 16px;
    font-weight: 620;
  }
</style>
