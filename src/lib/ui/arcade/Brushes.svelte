<!-- The cell types as brushes for the level, and the dialog that edits one. -->
<script lang="ts">
  import Eraser from '@lucide/svelte/icons/eraser';
  import Hand from '@lucide/svelte/icons/hand';
  import Pencil from '@lucide/svelte/icons/pencil';
  import Plus from '@lucide/svelte/icons/plus';
  import { freshName, withType } from '../../arcade/edits';
  import { renamed } from '../../arcade/references';
  import { SPRITES } from '../../arcade/sprites';
  import Dialog from '../controls/Dialog.svelte';
  import DeleteButton from './DeleteButton.svelte';
  import { session } from './session.svelte';
  import Sprite from './Sprite.svelte';
  import SpriteEditor from './SpriteEditor.svelte';
  import TextField from './TextField.svelte';

  let editing = $state(false);
  const types = $derived(session.game.types);
  const number = $derived((session.brush ?? 0) - 1);

  function add(): void {
    if (!session.edit(withType(session.game, freshName('New type', types), SPRITES.Ghost))) return;
    session.brush = types.length;
    editing = true;
  }
</script>

<div class="toolbar" role="group" aria-label="Level brush">
  <button
    class="icon"
    aria-label="Look around"
    title="Look around, without painting"
    aria-pressed={session.brush === undefined}
    onclick={() => (session.brush = undefined)}
  >
    <Hand />
  </button>
  <button
    class="icon"
    aria-label="Erase"
    title="Erase"
    aria-pressed={session.brush === 0}
    onclick={() => (session.brush = 0)}
  >
    <Eraser />
  </button>
  {#each types as type, each (type.symbol)}
    <button
      class="type"
      aria-pressed={number === each}
      onclick={() => (session.brush = each + 1)}
      ondblclick={() => (editing = true)}
    >
      <Sprite sprite={type.sprite} size={24} /><span class="ellipsis">{type.name}</span>
    </button>
  {/each}
  <button class="quiet" disabled={number < 0} onclick={() => (editing = true)}><Pencil /> Edit type</button>
  <button class="quiet" onclick={add}><Plus /> Add type</button>
</div>

<Dialog bind:open={editing} title="Cell type">
  {#if types[number]}
    {const type = $derived(types[number])}
    <TextField
      label="Type name"
      value={type.name}
      onchange={(name) => session.edit(renamed(session.game, { if: 'cells', name: type.name }, name))}
    />
    <SpriteEditor
      sprite={type.sprite}
      onchange={(sprite) => session.edit({ types: types.with(number, { ...type, sprite }) })}
    />
  {/if}
  {#snippet footer()}
    {#if types[number]}
      <DeleteButton
        subject={{ if: 'cells', name: types[number].name }}
        ondelete={() => ([editing, session.brush] = [false, undefined])}
      />
    {/if}
    <button class="primary" onclick={() => (editing = false)}>Done</button>
  {/snippet}
</Dialog>

<style>
  .toolbar {
    gap: 4px;
    max-height: 150px;
    overflow-y: auto;
    border-top: 1px solid var(--border);
    border-bottom: 0;
  }

  .type {
    max-width: 160px;
    padding: 0 8px 0 2px;
  }
</style>
