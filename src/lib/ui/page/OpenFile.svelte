<!-- The file goes to the page's receiver, or to the tool that it belongs to: see arrivals.ts. -->
<script lang="ts">
  import FolderOpen from '@lucide/svelte/icons/folder-open';
  import { openFiles } from './arrivals';

  let input: HTMLInputElement;

  /** Shows the browser's file chooser, for a key or a menu. */
  export function choose(): void {
    input.click();
  }

  function opened(): void {
    const files = [...input.files!];
    // Otherwise choosing the same file again would do nothing.
    input.value = '';
    if (files.length > 0) void openFiles(files);
  }
</script>

<label class="button quiet">
  <FolderOpen /> Open file
  <input bind:this={input} type="file" multiple onchange={opened} />
</label>

<style>
  label {
    position: relative;
    overflow: hidden;
  }

  label:has(:focus-visible) {
    outline: 2px solid var(--accent);
  }

  input {
    position: absolute;
    inset: 0;
    width: 100%;
    opacity: 0;
    font-size: 0;
    cursor: pointer;
  }
</style>
