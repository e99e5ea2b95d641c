<!-- A titled section of a side column. With `folded` given, true or false, the user can fold it. -->
<script lang="ts">
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import type { Snippet } from 'svelte';

  interface Props {
    title: string;
    folded?: boolean;
    /** Beside the title. */
    actions?: Snippet;
    children: Snippet;
  }

  let { title, folded = $bindable(), actions, children }: Props = $props();
</script>

<section class="stack">
  <div class="row">
    <h2 class="grow">
      {#if folded === undefined}
        {title}
      {:else}
        <button aria-expanded={!folded} onclick={() => (folded = !folded)}>{title} <ChevronDown /></button>
      {/if}
    </h2>
    {@render actions?.()}
  </div>
  {#if !folded}{@render children()}{/if}
</section>

<style>
  section {
    gap: 8px;
    padding: 10px 14px 12px;
    border-bottom: 1px solid var(--border);
  }

  section:has(h2 > [aria-expanded='false']) {
    padding-block: 7px;
  }

  h2 {
    color: var(--muted);
    font-size: 11px;
    letter-spacing: 0.07em;
    text-transform: uppercase;
  }

  button {
    all: unset;
    display: flex;
    align-items: center;
    justify-content: space-between;
    width: 100%;
    min-height: 24px;
    cursor: pointer;
  }

  button:focus-visible {
    outline: 2px solid var(--accent);
  }

  [aria-expanded='false'] :global(svg) {
    rotate: -90deg;
  }
</style>
