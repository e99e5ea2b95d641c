<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { Dialog } from 'bits-ui';
  import type { Snippet } from 'svelte';
  import { ignoreSecondClick } from './stray-clicks';

  interface Props {
    open: boolean;
    title: string;
    /** In pixels, where the window allows. */
    width?: number;
    children: Snippet;
    /** The buttons along the bottom. */
    footer?: Snippet;
    onclose?: () => void;
  }

  let { open = $bindable(), title, width = 460, children, footer, onclose }: Props = $props();
</script>

<Dialog.Root bind:open onOpenChange={(isOpen) => isOpen || onclose?.()}>
  <Dialog.Portal>
    <Dialog.Overlay class="dialog-shade" />
    <Dialog.Content class="dialog floating" style="width: min({width}px, 100vw - 20px)">
      <Dialog.Title level={2} class="dialog-title">{title}</Dialog.Title>
      <div class="body stack">{@render children()}</div>
      {#if footer}<div class="footer row" onclickcapture={ignoreSecondClick}>{@render footer()}</div>{/if}
      <Dialog.Close class="quiet icon dialog-close" aria-label="Close"><X /></Dialog.Close>
    </Dialog.Content>
  </Dialog.Portal>
</Dialog.Root>

<style>
  :global(.dialog-shade) {
    position: fixed;
    inset: 0;
    z-index: 30;
    background: #0b0d1088;
  }

  :global(.dialog) {
    position: fixed;
    top: 50%;
    left: 50%;
    display: flex;
    flex-direction: column;
    max-height: calc(100dvh - 40px);
    translate: -50% -50%;
    outline: 0;
  }

  :global(.dialog-title) {
    padding: 14px 52px 8px 18px;
    font-size: 15px;
    font-weight: 620;
  }

  :global(.dialog-close) {
    position: absolute;
    top: 10px;
    right: 10px;
  }

  .body {
    padding: 4px 18px 18px;
    overflow-y: auto;
  }

  .footer {
    justify-content: flex-end;
    padding: 10px 18px;
    border-top: 1px solid var(--border);
  }
</style>
