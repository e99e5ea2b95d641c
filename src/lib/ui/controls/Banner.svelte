<!-- A message that stays in the page for as long as it is true. -->
<script lang="ts">
  import CircleCheck from '@lucide/svelte/icons/circle-check';
  import Info from '@lucide/svelte/icons/info';
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import type { Snippet } from 'svelte';

  interface Props {
    kind?: 'info' | 'good' | 'danger';
    children: Snippet;
    /** Buttons that deal with it. */
    actions?: Snippet;
  }

  let { kind = 'info', children, actions }: Props = $props();

  const Icon = $derived({ info: Info, good: CircleCheck, danger: TriangleAlert }[kind]);
</script>

<div class="banner" role={kind === 'danger' ? 'alert' : undefined} style:background="var(--{kind}-soft)">
  <Icon color="var(--{kind})" />
  <div class="row grow">
    <p>{@render children()}</p>
    {@render actions?.()}
  </div>
</div>

<style>
  .banner {
    display: flex;
    align-items: center;
    gap: 8px;
    padding: 8px 12px;
    border-radius: var(--radius);
  }

  :global(.stage) > .banner {
    border-radius: 0;
  }

  p {
    flex: 1 1 200px;
    overflow-wrap: anywhere;
  }
</style>
