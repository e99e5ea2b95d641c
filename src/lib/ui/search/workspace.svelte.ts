/**
 * The search that is open in this tab. It lives outside the route, so that it runs on while the user is elsewhere.
 * A search that has started is never changed or cleared: whatever would do so pauses it and goes on in another.
 */
import pLimit from 'p-limit';
import type { Definition } from '../../engine/definition';
import type { Goal, Search } from '../../engine/search';
import type { SearchFile } from '../../formats/search/file';
import type { Wishes } from '../../formats/search/session';
import { reopenLatest } from '../../storage/library';
import { isBusy } from '../../storage/locks';
import { TAB_SEARCH, writePreference } from '../../storage/preferences';
import { notices } from '../notices.svelte';
import { jobs } from '../running.svelte';
import { offerRescue } from '../saved/saving.svelte';
import { nameOf } from './describe';
import { Display } from './display.svelte';
import { EXAMPLES } from './examples';
import { newSession, sessionOfSave, storedSession } from './opening';
import { Output } from './output.svelte';
import type { Session } from './session.svelte';

/** `first` lists, and pauses at each solution. */
export type Aim = Goal | 'first';

export interface OpenSearch {
  session: Session;
  display: Display;
  output: Output;
}

class Workspace {
  current = $state.raw<OpenSearch>();
  /** The id of a search that was asked for, but that another tab has. */
  elsewhere = $state<string>();

  /** Openings take time, and must end in the order in which they were asked for. */
  private readonly inTurn = pLimit(1);

  create(definition: Definition, name = nameOf(definition), aim: Aim = 'list'): Promise<void> {
    return this.inTurn(() => this.saveAndShow(sessionFor(definition, name, aim)));
  }

  /** Opens what a link or a file held. */
  async openRead({ definition, notices: remarks, save }: SearchFile, name?: string): Promise<void> {
    const title = name ?? nameOf(definition);
    if (save) await this.inTurn(async () => this.saveAndShow(await sessionOfSave(title, save)));
    else await this.create(definition, title);
    remarks.forEach((remark) => notices.remark(remark, { stays: true }));
  }

  openSaved(id: string): Promise<void> {
    return this.inTurn(async () => {
      try {
        if (this.current?.session.item.id !== id) await this.resume(id);
      } catch (error) {
        if (this.current || !isBusy(error)) throw error;
        this.elsewhere = id;
      }
    });
  }

  /** Comes back to the latest search that no other tab has, or else shows an example. */
  openAny(): Promise<void> {
    return this.inTurn(async () => {
      if (this.current || (await reopenLatest('search', (id) => this.resume(id)))) return;
      this.show(sessionFor(EXAMPLES[0].definition(), EXAMPLES[0].name, 'list'));
    });
  }

  /** Takes effect at once, since the editor's next edit builds on it. */
  change(changes: Partial<Search>, wishes?: Wishes): void {
    const { session } = this.current!;
    const search = { definition: session.definition, goal: session.search.goal, ...changes };
    if (session.state) this.show(newSession(nextName(session.name), search, { batch: session.wishes.batch }));
    const { session: editable } = this.current!;
    editable.wishes = { ...editable.wishes, ...wishes };
    editable.redefine(search);
    if (session.state) notices.remark(`You are now in a copy. “${session.name}” is kept as it was, under Saved`);
  }

  private async resume(id: string): Promise<void> {
    const session = await storedSession(id);
    this.show(session);
    if (session.item.entry.running) await session.start();
  }

  private async saveAndShow(session: Session): Promise<void> {
    const left = this.current?.session;
    // In this order the new one is the latest, to which a later visit comes back.
    if (left?.running) {
      await left.pause();
      notices.remark(`“${left.name}” is paused, and kept under Saved`);
    }
    await session.save();
    this.show(session);
  }

  private show(session: Session): void {
    this.leave();
    const output = new Output(session);
    session.onupdate = () => output.tick();
    session.item.ondelete = () => {
      if (this.current?.session === session) this.show(sessionFor(session.definition, 'New search', 'list'));
    };
    this.current = { session, output, display: new Display(session) };
    this.elsewhere = undefined;
    jobs.add(session);
    writePreference(TAB_SEARCH, session.item.id, 'sessionStorage');
  }

  private leave(): void {
    if (!this.current) return;
    const { session, output } = this.current;
    jobs.remove(session);
    const closed = session.close();
    // It must have let go of its lock before it can be opened again.
    void this.inTurn(() => closed).then(() => {
      if (session.item.problem && session.state) offerRescue(session.name, () => output.saveFile());
    });
  }
}

function sessionFor(definition: Definition, name: string, aim: Aim): Session {
  const first = aim === 'first';
  return newSession(name, { definition, goal: first ? 'list' : aim }, first ? { batch: 1 } : {});
}

function nextName(name: string): string {
  const [, stem, number = '1'] = /^(.*?)(?: \((\d+)\))?$/s.exec(name)!;
  return `${stem} (${Number(number) + 1})`;
}

export const workspace = new Workspace();
