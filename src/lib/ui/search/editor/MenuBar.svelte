<script lang="ts">
  import Menu, { type MenuItem } from '../../controls/Menu.svelte';
  import { attempt } from '../../notices.svelte';
  import { isEnabled, MENUS, type Action, type Sections } from './actions';
  import type { Editor } from './editor.svelte';

  let { editor, focusField }: { editor: Editor; focusField: () => void } = $props();

  let chosen: Action | undefined;

  /** An action waits until its menu has let go of the focus, since it may want the focus itself. */
  function runChosen(event: Event): void {
    const action = chosen;
    chosen = undefined;
    if (!action) return;
    event.preventDefault();
    focusField();
    void attempt(() => action.run(editor));
  }

  function itemsOf(sections: Sections): MenuItem[] {
    return Object.entries(sections).flatMap(([heading, actions]) => [
      ...(heading ? [heading] : []),
      ...actions.map((action) => ({
        label: action.label,
        keys: action.keys[0],
        checked: action.checked?.(editor),
        disabled: !isEnabled(action, editor),
        action: () => (chosen = action),
      })),
    ]);
  }
</script>

<div class="toolbar">
  {#each Object.entries(MENUS) as [label, sections] (label)}
    <Menu {label} items={itemsOf(sections)} onclosed={runChosen} />
  {/each}
</div>

<style>
  .toolbar {
    gap: 0;
    padding: 3px 6px;
  }

  .toolbar :global(button) {
    gap: 2px;
    padding: 0 6px 0 8px;
  }

  @media (max-width: 500px) {
    .toolbar :global(svg) {
      display: none;
    }
  }
</style>
