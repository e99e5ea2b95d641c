<script lang="ts">
  import Info from '@lucide/svelte/icons/info';
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import X from '@lucide/svelte/icons/x';
  import { attempt, notices } from '../notices.svelte';
</script>

<section aria-label="Messages" aria-live="polite">
  {#each notices.shown as notice (notice)}
    <div class="floating {notice.kind}" role={notice.kind === 'error' ? 'alert' : undefined}>
      {#if notice.kind === 'error'}<TriangleAlert color="var(--danger)" />{:else}<Info color="var(--info)" />{/if}
      <p class="grow">{notice.text}</p>
      {#if notice.action}<button onclick={() => attempt(notice.action!.run)}>{notice.action.label}</button>{/if}
      <button class="quiet icon" aria-label="Dismiss" onclick={() => notices.dismiss(notice)}><X /></button>
    </div>
  {/each}
</section>

<style>
  section {
    position: fixed;
    /* Above the bar under a field, and the buttons at its foot. */
    bottom: calc(2 * var(--control) + 40px);
    left: 50%;
    z-index: 40;
    display: grid;
    justify-items: center;
    gap: 6px;
    width: min(520px, 100vw - 20px);
    translate: -50%;
    pointer-events: none;
  }

  div {
    display: flex;
    align-items: center;
    gap: 10px;
    padding: 5px 5px 5px 12px;
    overflow-wrap: anywhere;
    animation: rise 0.15s;
  }

  .error,
  button {
    pointer-events: auto;
  }

  .error {
    border-color: var(--danger);
  }

  @keyframes rise {
    from {
      translate: 0 8px;
    }
  }
</style>
