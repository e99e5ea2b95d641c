import { Editing } from './editing.svelte';
import type { ViewSession } from './session.svelte';
import { workspace } from './workspace';

export interface Viewer {
  session: ViewSession;
  editing: Editing;
}

const viewers = new WeakMap<ViewSession, Viewer>();

/** The open pattern with its tools. The viewer's components are on show only while one is open. */
export function theViewer(): Viewer {
  const session = workspace.current!;
  if (!viewers.has(session)) viewers.set(session, { session, editing: new Editing(session) });
  return viewers.get(session)!;
}
