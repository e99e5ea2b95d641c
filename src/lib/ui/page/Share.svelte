<!-- Copies a link to a tool's document, and shows it beside the header's buttons, where it covers nothing. -->
<script lang="ts">
  import Share from '@lucide/svelte/icons/share-2';
  import { makeLink } from '../../formats/common/link';
  import { runKey } from '../keys';
  import { attempt, notices } from '../notices.svelte';
  import { addressOf, type ToolName } from '../tools';
  import { writeClipboard } from './output';

  interface Props {
    tool: ToolName;
    document: () => object | Promise<object>;
    /** What the link holds. */
    hint?: string;
  }

  let { tool, document: describe, hint = 'It holds the work itself, and no server sees it' }: Props = $props();

  let link = $state<string>();
  let box = $state<HTMLElement>();
  let button: HTMLElement;

  async function share(): Promise<void> {
    const made = (async () => (link = makeLink(addressOf(tool), await describe())))();
    notices.remark(`${(await writeClipboard(made)) ? 'Copied' : 'Copy it from the box'}. ${hint}`);
  }

  function hide(): void {
    link = undefined;
    button.focus();
  }

  /** Whatever the user does next may change the work, and the link would be out of date. */
  function hideIfElsewhere(event: Event): void {
    if (!event.composedPath().some((target) => target === box || target === button)) link = undefined;
  }
</script>

<svelte:document onclick={hideIfElsewhere} onkeyup={hideIfElsewhere} />

<button bind:this={button} onclick={() => attempt(share)}><Share /> Share</button>
{#if link}
  <input
    bind:this={box}
    class="mono"
    aria-label="Link"
    readonly
    value={link}
    onkeydown={(event) => runKey(event, { Escape: hide })}
    onfocus={(event) => event.currentTarget.select()}
    {@attach (input) => input.focus()}
  />
{/if}

<style>
  input {
    flex: 1 1 100%;
  }

  @media (min-width: 901px) {
    input {
      flex: none;
      order: -1;
      width: 220px;
    }
  }
</style>
