/** Tabs for the page's workspaces to live in: each has its own sessionStorage, and workers run in this thread. */
import './storage.js';
import { vi } from 'vitest';
import { FillStudio } from '../../src/lib/jobs/fill-studio';
import { Searcher } from '../../src/lib/jobs/search/searcher';
import { ShipWorker } from '../../src/lib/jobs/ships/worker';
import { SurveyWorker } from '../../src/lib/jobs/survey/worker';
import { callsThrough } from '../../src/lib/jobs/thread';
import { ViewerJob } from '../../src/lib/jobs/viewer';

const JOBS = { search: Searcher, ships: ShipWorker, survey: SurveyWorker, fill: FillStudio, viewer: ViewerJob };

export const nextTurn = () => new Promise(setImmediate);

/** Stands in for the function of this name in ui/web-worker.ts. */
export function connectWorker({ job }) {
  const call = async (name, args) => {
    const sent = structuredClone(args);
    await nextTurn();
    return structuredClone(await job[name](...sent));
  };
  return { api: callsThrough(call), close() {} };
}

class Worker extends EventTarget {
  constructor(url) {
    super();
    this.job = new JOBS[/(\w+)\.ts/.exec(url)[1]]();
  }
}

/** Goes to a new tab, and gives the function that goes back. */
export function newTab() {
  const before = globalThis.window;
  const items = new Map();
  const sessionStorage = {
    getItem: (key) => items.get(key),
    setItem: (key, value) => items.set(key, value),
    removeItem: (key) => items.delete(key),
  };
  vi.stubGlobal('window', { sessionStorage });
  return () => vi.stubGlobal('window', before);
}

/** The page goes: a transaction that has begun still commits, and nothing else is written. */
export async function unload(workspace) {
  workspace.noteUnsaved();
  if (!workspace.current) return;
  const { item } = workspace.current.saving;
  item.write = () => new Promise(() => {});
  await item.close();
  workspace.current.close?.();
}

vi.stubGlobal('Worker', Worker);
