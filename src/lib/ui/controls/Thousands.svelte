<!-- A text with separators drawn into its long numbers. They are no part of the text, which scripts read and people copy. -->
<script lang="ts">
  let { text }: { text: string } = $props();

  const pieces = $derived(text.split(/(?<=\d)(?=(?:\d{3})+(?!\d))/));
</script>

{#each pieces as piece, index (index)}<span>{piece}</span>{/each}

<style>
  span + span::before {
    content: ',' / '';
  }
</style>
