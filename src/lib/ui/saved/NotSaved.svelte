<!-- Says that work is not being saved, if so, and offers it as a file. -->
<script lang="ts">
  import Banner from '../controls/Banner.svelte';
  import { attempt } from '../notices.svelte';
  import { downloadFile } from '../page/output';
  import type { Work } from './saving.svelte';

  let { work, noun }: { work: Work; noun: string } = $props();

  async function rescue(): Promise<void> {
    await work.saving.save();
    downloadFile(await work.file());
  }
</script>

{#if work.saving.problem}
  <Banner kind="danger">
    This {noun} is not being saved: {work.saving.problem}.
    {#snippet actions()}<button onclick={() => attempt(rescue)}>Download the file</button>{/snippet}
  </Banner>
{/if}
