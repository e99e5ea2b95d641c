<!-- The frame of every tool: a header, the stage, and a column on either side. On a phone they stack, stage first. -->
<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import { jobs } from '../running.svelte';
  import Elsewhere from '../saved/Elsewhere.svelte';
  import NotSaved from '../saved/NotSaved.svelte';
  import type { Workspace } from '../saved/workspace.svelte';
  import { TOOLS } from '../tools';
  import { nameInAddress } from './arrivals';
  import Status from './Status.svelte';

  interface Props {
    /** All but `actions` is shown only while it has work open. */
    workspace: Workspace;
    /** Follows the title: the name of what is open. */
    subject?: Snippet;
    /** At the right of the header: Open file, Share and the like. */
    actions?: Snippet;
    left?: Snippet;
    right?: Snippet;
    /** On a phone the right column comes before the left one, unless this is set. */
    leftFirst?: boolean;
    /** The stage, a flex column: toolbars and a GridCanvas. */
    children: Snippet;
  }

  let { workspace, subject, actions, left, right, leftFirst = false, children }: Props = $props();

  const work = $derived(workspace.current);
  const savedId = $derived(work?.saving.isStored ? work.saving.id : workspace.elsewhere);

  // The address is not to be touched before what it names has been opened.
  $effect(() => {
    const id = savedId;
    if (jobs.opening === 0 && (work || id)) untrack(() => nameInAddress(workspace, id));
  });
</script>

<main>
  <header>
    <h1>{TOOLS[workspace.tool.name].title}</h1>
    <div class="subject">
      {#if work}{@render subject?.()}{/if}
    </div>
    <div class="actions row">{@render actions?.()}</div>
  </header>
  <div class={['body', { leftFirst }]}>
    {#if work && left}<div class="side left">{@render left()}</div>{/if}
    <div class="stage">
      {#if work}
        <NotSaved {work} noun={workspace.tool.noun} />
        {@render children()}
      {:else if workspace.elsewhere}
        <Elsewhere {workspace} id={workspace.elsewhere} />
      {:else if workspace.loading}
        <div class="toolbar"><Status running>Opening…</Status></div>
      {/if}
    </div>
    {#if work && right}<div class="side right">{@render right()}</div>{/if}
  </div>
</main>

<style>
  main,
  .stage,
  .side {
    display: flex;
    flex-direction: column;
    min-width: 0;
  }

  main,
  .body,
  .stage {
    flex: 1;
    min-height: 0;
  }

  header {
    position: relative;
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 6px 14px;
    min-height: 50px;
    padding: 8px 12px 8px 16px;
    border-bottom: 1px solid var(--border);
    background: var(--surface);
  }

  h1 {
    font-size: 16px;
    letter-spacing: -0.02em;
  }

  .subject {
    display: flex;
    flex: 1 1 140px;
    align-items: center;
    gap: 8px;
    min-width: 0;
    color: var(--muted);
  }

  .body {
    display: flex;
  }

  .side {
    position: relative;
    flex: none;
    overflow-y: auto;
    background: var(--surface);
  }

  .left {
    width: clamp(236px, 19vw, 300px);
    border-right: 1px solid var(--border);
  }

  .right {
    width: clamp(300px, 26vw, 460px);
    border-left: 1px solid var(--border);
  }

  @media (max-width: 900px) {
    .body {
      flex-direction: column;
    }

    .stage {
      flex: 1 0 auto;
    }

    .side {
      width: auto;
      overflow: visible;
      border: 0;
      border-top: 1px solid var(--border);
    }

    .left {
      order: 1;
    }

    .leftFirst .right {
      order: 2;
    }
  }

  /* One row of small buttons, each with its icon over its name. */
  @media (max-width: 560px) {
    header {
      gap: 2px 14px;
      padding: 6px 12px 4px;
    }

    .actions {
      width: 100%;
      gap: 4px 0;
    }

    .actions > :global(:is(button, .button)) {
      flex: 1;
      flex-direction: column;
      gap: 1px;
      padding: 4px 2px 2px;
      border-color: transparent;
      background: none;
      font-size: 11px;
    }

    .actions :global(.lucide-chevron-down) {
      display: none;
    }
  }
</style>
