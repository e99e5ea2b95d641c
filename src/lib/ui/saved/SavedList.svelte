<!-- The saved items of one tool, or of all: open, rename, duplicate and delete. -->
<script lang="ts">
  import Copy from '@lucide/svelte/icons/copy';
  import Pencil from '@lucide/svelte/icons/pencil';
  import Trash from '@lucide/svelte/icons/trash-2';
  import { messageOf } from '../../life/errors';
  import { fromRows } from '../../life/pattern';
  import { listEntries, type DamagedEntry, type Entry } from '../../storage/database';
  import { runKey } from '../keys';
  import { handOver } from '../page/arrivals';
  import Banner from '../controls/Banner.svelte';
  import Thumbnail from '../grid/Thumbnail.svelte';
  import { attempt, sentence } from '../notices.svelte';
  import { TOOLS, type ToolName } from '../tools';
  import { ago, byteSize } from '../units';
  import { itemsOf, workspaces } from './workspaces.svelte';

  let { tool, onopen }: { tool?: ToolName; onopen?: () => void } = $props();

  let entries = $state.raw<Entry[]>();
  let damaged = $state.raw<DamagedEntry[]>([]);
  let failure = $state<string>();
  let renaming = $state<string>();
  let deleting = $state<string>();

  export async function refresh(): Promise<void> {
    try {
      await Promise.all([...workspaces.values()].map((workspace) => workspace.settled()));
      const list = await listEntries();
      entries = list.entries.filter((entry) => !tool || entry.tool === tool);
      damaged = list.damaged;
    } catch (error) {
      failure = messageOf(error);
    }
  }

  async function change(action: () => Promise<unknown>): Promise<void> {
    renaming = deleting = undefined;
    await attempt(action);
    await refresh();
  }

  function rename({ id, name, tool }: Entry, input: HTMLInputElement): void {
    const typed = input.value.trim() || name;
    if (renaming === id) void change(async () => typed !== name && itemsOf(tool).rename(id, typed));
  }

  function renameKey(event: KeyboardEvent & { currentTarget: HTMLInputElement }, entry: Entry): void {
    const keys = { Enter: () => rename(entry, event.currentTarget), Escape: () => (renaming = undefined) };
    // Escape would close the dialog too.
    if (runKey(event, keys)) event.stopPropagation();
  }

  function open(entry: Entry): void {
    onopen?.();
    void handOver(entry.tool, { saved: entry.id });
  }

  void refresh();
</script>

{#snippet remove(id: string, name: string, owner?: ToolName)}
  {#if deleting === id}
    <button class="danger" onclick={() => change(() => itemsOf(owner).delete(id))}>Delete for good</button>
    <button onclick={() => (deleting = undefined)} {@attach (button) => button.focus()}>Keep</button>
  {:else}
    <button class="quiet icon" aria-label="Delete {name}" title="Delete" onclick={() => (deleting = id)}>
      <Trash />
    </button>
  {/if}
{/snippet}

{#if failure}
  <Banner kind="danger">The browser’s storage cannot be read: {failure}</Banner>
{:else if entries?.length === 0 && damaged.length === 0}
  <p class="muted">Nothing is saved yet. Work saves itself as you go.</p>
{/if}
<ul>
  {#each entries ?? [] as entry (entry.id)}
    <li>
      {#if renaming === entry.id}
        <input
          class="grow"
          aria-label="New name"
          value={entry.name}
          onblur={(event) => rename(entry, event.currentTarget)}
          onchange={(event) => rename(entry, event.currentTarget)}
          onkeydown={(event) => renameKey(event, entry)}
          {@attach (input) => input.select()}
        />
      {:else}
        <button class="open quiet grow" onclick={() => open(entry)}>
          <Thumbnail pattern={fromRows(entry.thumbnail)} size={44} />
          <span class="grow">
            <span class="ellipsis">{entry.name}</span>
            <span class="hint">
              {[
                !tool && TOOLS[entry.tool].label,
                entry.summary,
                ago(entry.updated),
                entry.bytes && byteSize(entry.bytes),
              ]
                .filter(Boolean)
                .join(' · ')}
            </span>
          </span>
        </button>
      {/if}
      {#if deleting !== entry.id}
        <button
          class="quiet icon"
          aria-label="Rename {entry.name}"
          title="Rename"
          onclick={() => (renaming = entry.id)}
        >
          <Pencil />
        </button>
        <button
          class="quiet icon"
          aria-label="Duplicate {entry.name}"
          title="Duplicate"
          onclick={() => change(() => itemsOf(entry.tool).duplicate(entry.id))}
        >
          <Copy />
        </button>
      {/if}
      {@render remove(entry.id, entry.name, entry.tool)}
    </li>
  {/each}
  {#each damaged as { id, problem } (id)}
    <li>
      <p class="grow muted">{sentence(problem)}</p>
      {@render remove(id, 'the unreadable save')}
    </li>
  {/each}
</ul>

<style>
  ul {
    margin: 0 -6px;
    padding: 0;
  }

  li {
    display: flex;
    align-items: center;
    gap: 4px;
    min-height: 58px;
  }

  li + li {
    border-top: 1px solid var(--border);
  }

  li > :is(p, input) {
    margin: 6px;
  }

  .open {
    gap: 12px;
    padding: 4px 6px;
    text-align: left;
  }

  .open :global(canvas) {
    outline: 1px solid var(--border);
  }

  .ellipsis {
    display: block;
  }

  .hint {
    display: block;
    font-weight: 400;
    white-space: normal;
  }
</style>
