<script lang="ts">
  import { excerpt } from '../../../../life/wording';
  import Dialog from '../../../controls/Dialog.svelte';
  import { attempt } from '../../../notices.svelte';
  import type { Editor } from '../editor.svelte';
  import type { Placing } from '../placing.svelte';

  let { editor, placing, onclose }: { editor: Editor; placing: Placing; onclose: () => void } = $props();

  const [ours, theirs] = $derived([placing.base.rule, placing.pasted.rule]);
</script>

<Dialog open title="Which rule?" {onclose}>
  <p>The pattern follows {excerpt(theirs.name)}, but this search follows {excerpt(ours.name)}.</p>
  {#snippet footer()}
    <button onclick={() => attempt(() => editor.place(ours))}>Keep the search’s rule</button>
    <button onclick={() => attempt(() => editor.place(theirs))}>Use the pattern’s rule</button>
  {/snippet}
</Dialog>
