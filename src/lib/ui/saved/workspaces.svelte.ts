/** The workspaces of the tools that this tab has loaded, and what they do together when the page comes and goes. */
import { on } from 'svelte/events';
import { SvelteMap } from 'svelte/reactivity';
import { readEntry, TOOL_NAMES, type ToolName } from '../../storage/database';
import { deleteItem, duplicateItem, finishRenaming, renameItem } from '../../storage/library';
import { readNote } from '../../storage/tab';
import type { Workspace } from './workspace.svelte';

export const workspaces = new SvelteMap<ToolName, Workspace>();

const CLOSED_ITEMS = { rename: renameItem, duplicate: duplicateItem, delete: deleteItem };

export function register<Each extends Workspace>(workspace: Each): Each {
  workspaces.set(workspace.tool.name, workspace);
  return workspace;
}

/** What changes a tool's items, open or not. */
export function itemsOf(tool: ToolName | undefined): typeof CLOSED_ITEMS {
  return (tool && workspaces.get(tool)) ?? CLOSED_ITEMS;
}

/** The tools whose work ran, or had unsaved edits, when the page was reloaded. */
export async function interruptedTools(): Promise<ToolName[]> {
  await finishRenaming().catch(() => {});
  const wasInterrupted = async (tool: ToolName): Promise<boolean> => {
    const note = readNote(tool);
    return note !== undefined && (note.unsaved !== undefined || (await readEntry(note.id)).running);
  };
  const answers = await Promise.all(TOOL_NAMES.map((tool) => wasInterrupted(tool).catch(() => false)));
  return TOOL_NAMES.filter((_, at) => answers[at]);
}

/** Keeps the last edits when the page goes, and asks first if work is not being saved. Call it once. */
export function guardLeaving(): void {
  let typedIn: EventTarget | null = null;
  on(document, 'input', ({ target }) => (typedIn = target), { capture: true });
  on(document, 'change', () => (typedIn = null), { capture: true });
  on(window, 'beforeunload', (event) => {
    if ([...workspaces.values()].some(({ current }) => current?.saving.problem)) event.preventDefault();
  });
  on(window, 'pagehide', () => {
    // A box passes its text on only when it is left.
    typedIn?.dispatchEvent(new Event('change', { bubbles: true }));
    for (const workspace of workspaces.values()) workspace.noteUnsaved();
  });
}
