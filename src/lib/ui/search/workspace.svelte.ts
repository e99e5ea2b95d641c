/** The open search. One that has started is never changed or cleared: whatever would do so goes on in a copy. */
import type { Definition } from '../../engine/definition';
import type { Aim } from '../../engine/goal';
import { toDocument } from '../../formats/search/definition';
import type { SearchFile } from '../../formats/search/file';
import { notices } from '../notices.svelte';
import { Workspace, type Opening } from '../saved/workspace.svelte';
import { register } from '../saved/workspaces.svelte';
import type { Checking } from './checking.svelte';
import { nameOf } from './describe';
import { Display } from './display.svelte';
import { EXAMPLES } from './examples';
import { newSession, restoredSession, sessionOfSave } from './opening';
import { Output } from './output.svelte';
import type { Session } from './session.svelte';

export interface OpenSearch {
  session: Session;
  display: Display;
  output: Output;
}

export class SearchWorkspace extends Workspace<Session> {
  /** The open session with what the page keeps beside it. */
  onShow = $state.raw<OpenSearch>();
  /** The check that is under way. To unset it is to stop it. */
  checking = $state.raw<Checking>();

  constructor() {
    const [example] = EXAMPLES;
    const first = (): Opening<Session> => openingOf(example.definition(), example.name);
    super({ name: 'search', noun: 'search', first, restore: restoredSession });
  }

  create(definition: Definition, name = nameOf(definition), aim?: Aim): Promise<void> {
    return this.open(openingOf(definition, name, aim));
  }

  /** Opens what a link or a file held. */
  async openRead(read: SearchFile, name = nameOf(read.definition), file?: Blob): Promise<void> {
    const { definition, aim, save } = read;
    if (save) await this.open({ name, source: file, make: (saving) => sessionOfSave(saving, save) });
    else await this.create(definition, name, aim);
    read.notices.forEach((remark) => notices.remark(remark, { stays: true }));
  }

  change(changes: { definition?: Definition; aim?: Aim; name?: string }): void {
    const session = this.current!;
    const { definition = session.definition, aim = session.aim, name = session.name } = changes;
    if (session.state) return this.fork(name, (saving) => newSession(saving, definition, aim));
    session.redefine(definition, aim);
    if (name !== session.name) void session.saving.rename(name);
  }

  protected override show(session: Session, carriesOn?: boolean): unknown {
    const output = new Output(session);
    session.onupdate = () => output.tick();
    session.onstop = () => void output.saveToTarget();
    this.onShow = { session, output, display: new Display(session) };
    return super.show(session, carriesOn);
  }
}

function openingOf(definition: Definition, name: string, aim: Aim = { goal: 'list' }): Opening<Session> {
  return { name, source: toDocument(definition, aim), make: (saving) => newSession(saving, definition, aim) };
}

export const workspace = register(new SearchWorkspace());
