<!-- Says that work is not being saved, if so, offers it as a file, and asks before the page is left. -->
<script lang="ts">
  import Banner from '../controls/Banner.svelte';
  import { attempt } from '../notices.svelte';

  let { problem, what, ondownload }: { problem?: string; what: string; ondownload: () => unknown } = $props();
</script>

<svelte:window onbeforeunload={(event) => problem && event.preventDefault()} />

{#if problem}
  <Banner kind="danger">
    This {what} is not being saved: {problem}.
    {#snippet actions()}<button onclick={() => attempt(ondownload)}>Download the file</button>{/snippet}
  </Banner>
{/if}
