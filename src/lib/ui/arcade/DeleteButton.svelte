<!-- Deletes a cell type or a counter, and asks first if any rule or goal uses it. -->
<script lang="ts">
  import Trash from '@lucide/svelte/icons/trash-2';
  import { usesOf, without, type Subject } from '../../arcade/references';
  import { counted } from '../../life/wording';
  import Dialog from '../controls/Dialog.svelte';
  import { session } from './session.svelte';

  let { subject, ondelete }: { subject: Subject; ondelete?: () => void } = $props();

  let asking = $state(false);
  const uses = $derived(usesOf(session.game, subject));

  function ask(): void {
    if (uses.deleted.length + uses.changed.length + uses.goals > 0) asking = true;
    else remove();
  }

  function remove(): void {
    const game = without(session.game, subject);
    asking = false;
    ondelete?.();
    session.openRule = undefined;
    session.edit(game);
  }
</script>

<button class="danger" aria-label="Delete {subject.name}" onclick={ask}><Trash /> Delete</button>

<Dialog bind:open={asking} title="Delete {subject.name}?">
  {#if uses.deleted.length > 0}<p><b>These rules need it, and will be deleted:</b> {uses.deleted.join(', ')}.</p>{/if}
  {#if uses.changed.length > 0}<p><b>These rules will do without it:</b> {uses.changed.join(', ')}.</p>{/if}
  {#if uses.goals > 0}<p><b>{counted(uses.goals, 'goal')}</b> will be deleted.</p>{/if}
  {#snippet footer()}
    <button onclick={() => (asking = false)}>Keep it</button>
    <button class="danger" onclick={remove}>Delete anyway</button>
  {/snippet}
</Dialog>
