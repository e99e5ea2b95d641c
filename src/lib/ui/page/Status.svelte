<!-- The one region of a page that says how its work stands. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  let { running = false, children }: { running?: boolean; children: Snippet } = $props();
</script>

<!-- While running it changes many times a second, which a screen reader should not follow. -->
<div role="status" aria-label="Status" aria-live={running ? 'off' : 'polite'} class={{ running }}>
  <span class="grow">{@render children()}</span>
</div>

<style>
  div {
    display: flex;
    align-items: baseline;
    gap: 8px;
    min-width: 0;
    font-weight: 580;
  }

  div::before {
    content: '';
    flex: none;
    width: 8px;
    height: 8px;
    border-radius: 50%;
    background: var(--border-strong);
  }

  /* It does not pulse: drawing sixty frames a second would take time from the workers. */
  .running::before {
    box-shadow: 0 0 0 3px var(--accent-soft);
    background: var(--accent);
  }
</style>
