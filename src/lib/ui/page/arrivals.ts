/**
 * Every way in which work arrives at a tool: a link or the id of a saved item in the address, a file that is opened,
 * dropped or pasted, and a hand-over from another tool. What belongs to another tool is passed on to it.
 */
import { goto, replaceState } from '$app/navigation';
import pLimit, { type LimitFunction } from 'p-limit';
import { onMount } from 'svelte';
import { on } from 'svelte/events';
import { formatOf } from '../../formats/common/json';
import { isLink, parseLink } from '../../formats/common/link';
import { isDamage, undamagedPart } from '../../formats/common/records';
import { choice, type Offered } from './choice.svelte';
import { filesInZip, recognise, toolOfForeignFile } from './file-kinds';
import { attempt, notices } from '../notices.svelte';
import { jobs } from '../running.svelte';
import type { Workspace } from '../saved/workspace.svelte';
import { addressOf, toolOfFormat, type ToolName } from '../tools';

/** Each of these may throw or reject: the user then sees the message. */
export interface Receiver {
  /** The document of a link or a hand-over, not yet checked. */
  document(document: unknown): unknown;
  /** Any file but one that holds a link. Pasted text comes as a file named `PASTED`. */
  file(file: File): unknown;
}

export type Arrival = { document: unknown } | { file: File } | { saved: string };

export const PASTED = 'the pasted text';
const SAVED_PREFIX = '#saved=';

interface Page {
  tool: ToolName;
  workspace: Workspace;
  receiver: Receiver;
  /** A file may be dropped while the last work is still being brought back, and the later one must win. */
  inTurn: LimitFunction;
}

let current: Page | undefined;
let inTransit: { tool: ToolName; arrival: Arrival } | undefined;

/** Call this while a tool's page is being set up. */
export function receive(workspace: Workspace, receiver: Receiver): void {
  const tool = workspace.tool.name;
  onMount(() => {
    const self = (current = { tool, workspace, receiver, inTurn: pLimit(1) });
    const handed = inTransit?.tool === tool ? inTransit.arrival : undefined;
    inTransit = undefined;
    void jobs.whileOpening(async () => {
      // The router cannot change the address until the page has been mounted.
      await new Promise((resolve) => setTimeout(resolve));
      if (current !== self) return;
      await self.inTurn(() => workspace.recover());
      // After a reload in the middle of an edit, the address may still name what the edit has forked from.
      const isStale = workspace.current !== undefined && location.hash === workspace.address;
      const arrived = await (handed ? deliver(self, handed) : !isStale && followAddress(tool, location.href));
      if (!arrived && current === self) await attempt(() => self.inTurn(() => workspace.comeBack()));
    });
    const stopListening = on(window, 'hashchange', ({ newURL }) =>
      jobs.whileOpening(() => followAddress(tool, newURL)),
    );
    return () => {
      stopListening();
      if (current === self) current = undefined;
    };
  });
}

/** Opens a document, a file or a saved item in a tool, going to its route if need be. Resolves to false on failure. */
export async function handOver(tool: ToolName, arrival: Arrival): Promise<boolean> {
  if (current?.tool === tool) return jobs.whileOpening(() => deliver(current!, arrival));
  inTransit = { tool, arrival };
  await goto(addressOf(tool));
  return true;
}

/** Opens a file in the tool that it belongs to, or else in the one on show. Resolves to false on failure. */
export async function openFile(file: File): Promise<boolean> {
  const open = async (): Promise<boolean> => {
    const zipped = await filesInZip(file);
    if (zipped) return openOneOf(zipped);
    const { document, format } = await recognise(file);
    const arrival = document === undefined ? { file } : { document };
    if (format !== 'lifesmith-library')
      return handOver(toolOfFormat(format) ?? (await toolOfForeignFile(file, current?.tool)), arrival);
    await (await import('../shell/library-file')).openLibraryFile(file);
    return true;
  };
  return (await attempt(() => jobs.whileOpening(open), file.name)) ?? false;
}

export function openFiles(files: File[]): Promise<boolean> {
  return openOneOf(files.map((file) => ({ name: file.name, file: () => file })));
}

async function openOneOf(files: Offered[]): Promise<boolean> {
  if (files.length === 1) return openFile(files[0].file());
  choice.offer(files);
  return true;
}

/** Makes the address name a saved item. Without one a link stays, so that a reload at least brings that back. */
export function nameInAddress(workspace: Workspace, id: string | undefined): void {
  if (current?.workspace !== workspace) return;
  workspace.address = id ? SAVED_PREFIX + id : isLink(location.hash) ? location.hash : '';
  if (location.hash !== workspace.address) replaceState(addressOf(current.tool) + workspace.address, {});
}

async function followAddress(tool: ToolName, address: string): Promise<boolean> {
  const { hash } = new URL(address);
  if (hash.startsWith(SAVED_PREFIX)) return handOver(tool, { saved: hash.slice(SAVED_PREFIX.length) });
  if (hash === '') return false;
  const document = await attempt(() => parseLink(hash), 'the link');
  return document !== undefined && handOver(toolOfFormat(formatOf(document)) ?? tool, { document });
}

async function deliver({ tool, workspace, receiver, inTurn }: Page, arrival: Arrival): Promise<boolean> {
  notices.clear();
  const subject = 'file' in arrival ? arrival.file.name : 'saved' in arrival ? 'the saved work' : 'the link';
  const open = async (): Promise<boolean> => {
    if ('file' in arrival) await offeringRecovery(tool, arrival.file, () => receiver.file(arrival.file));
    else if ('saved' in arrival) await workspace.openSaved(arrival.saved);
    else await receiver.document(arrival.document);
    return true;
  };
  return (await attempt(() => inTurn(open), subject)) ?? false;
}

/** A damaged save is refused, with the offer to open what is whole of it. The user's file is never written to. */
async function offeringRecovery(tool: ToolName, file: File, open: () => unknown): Promise<void> {
  try {
    await open();
  } catch (error) {
    const part = isDamage(error) ? await undamagedPart(file) : file;
    if (part.size === file.size) throw error;
    const run = (): Promise<boolean> => {
      notices.dismiss(offer);
      return handOver(tool, { file: new File([part], file.name) });
    };
    const text = `the first ${Math.floor((100 * part.size) / file.size)}% of ${file.name} is whole`;
    const offer = notices.remark(text, { stays: true, action: { label: 'Go on from the last whole record', run } });
    throw error;
  }
}
