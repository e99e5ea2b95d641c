/**
 * The open filling, and the changes that throw its cells away. Undo takes any of them back. Another subject, or a
 * fresh start over a still life, also goes on in a copy if there is anything to keep.
 */
import type { MaskImage } from '../../fill/image';
import { DEFAULT_MASK_OPTIONS } from '../../fill/mask';
import type { Method } from '../../fill/methods';
import { fromFillDocument } from '../../formats/fill/document';
import { messageOf } from '../../life/errors';
import { Workspace } from '../saved/workspace.svelte';
import { register } from '../saved/workspaces.svelte';
import { FIRST_DESIGN, firstSession, restoredSession, sessionOf } from './opening';
import { haveSameSource, maskSourceOf, nameOf, type Design } from './design';
import { FillSession, type FillState } from './session.svelte';

/** A plain shape that has run for less than this was only tried. */
const TRIAL_MS = 2000;

export class FillWorkspace extends Workspace<FillSession> {
  private isDrafting = false;

  constructor() {
    const first = { name: nameOf(FIRST_DESIGN), make: firstSession };
    super({ name: 'fill', noun: 'filling', first: () => first, restore: restoredSession });
  }

  async openDocument(document: unknown): Promise<void> {
    const work = fromFillDocument(document);
    await this.open({ name: nameOf(work), source: document as object, make: (saving) => sessionOf(saving, work) });
  }

  /** Follows the controls. Changes that come while a mask is being made are taken together. */
  async redraft(change: Partial<Design>): Promise<void> {
    const session = this.current!;
    if (Object.keys(change).length > 0) session.controls = { ...session.controls, ...change };
    if (this.isDrafting) return;
    this.isDrafting = true;
    for (let tried: Design | undefined; tried !== this.current!.controls;) {
      const drafting = this.current!;
      tried = drafting.controls;
      if (tried === drafting.design) break;
      await this.adopt(tried).catch((error) => (drafting.fault = messageOf(error)));
    }
    this.isDrafting = false;
  }

  /** Rejects, and changes nothing, if the image is blank. */
  async useImage(name: string, image: MaskImage, size?: number): Promise<void> {
    await this.comeBack();
    const { width, height } = image;
    const options = { ...DEFAULT_MASK_OPTIONS, size };
    const design: Design = { source: { kind: 'image', name, width, height }, options, image };
    // A light figure on a transparent ground has nothing dark in it.
    const inverted = { ...design, options: { ...options, invert: true } };
    await this.adopt(design).catch((error) =>
      image.opacity.includes(0) ? this.adopt(inverted) : Promise.reject(error),
    );
  }

  /** The optimiser goes on from the cells on show; the fuzzy method waits with a new soup. */
  async setMethod(method: Method): Promise<void> {
    const session = this.current!;
    if (method === session.method) return;
    await (method === 'optimise' ? session.edit({ ...session.state, method }, true) : this.restart(false, method));
  }

  async restart(andRun: boolean, method = this.current!.method): Promise<void> {
    const session = this.current!;
    const state = { ...session.state, method, filling: undefined };
    if (session.isStill && session.view!.population > 0) this.goOnInCopy(state, andRun);
    else await session.edit(state, andRun);
  }

  /** The open filling stays under Saved. */
  goOnInCopy(state = this.current!.state, andRun = false): void {
    const old = this.current!;
    const { look, fuzzy, history, controls, saving } = old;
    history.record(old.state);
    this.fork(haveSameSource(old.design, state.design) ? saving.name : nameOf(state.design), (saving) => {
      const session = new FillSession(saving, { ...state, look, fuzzy }, andRun, history);
      session.controls = controls;
      session.run.follow(old.run);
      return session;
    });
    old.controls = old.design;
  }

  /** A reload may have come between a change of the controls and its mask. */
  protected override show(session: FillSession, carriesOn?: boolean): unknown {
    const opened = super.show(session, carriesOn);
    void this.redraft({});
    return opened;
  }

  private async adopt(design: Design): Promise<void> {
    const session = this.current!;
    const before = session.controls;
    const brushed = haveSameSource(design, session.design) ? session.state.brushed : undefined;
    const making = session.run.studio.mask(maskSourceOf(design), design.options, brushed);
    const mask = await session.saving.during(Promise.race([making, session.run.closed]));
    if (!mask || session !== this.current) return;
    if (session.controls === before) session.controls = design;
    session.fault = undefined;
    const state: FillState = { design, mask, brushed, method: session.method };
    const andRun = session.method === 'optimise' || session.running;
    if (mustBeKept(session, design)) this.goOnInCopy(state, andRun);
    else void session.edit(state, andRun);
  }
}

/** Whether a filling is work that the next design must not take the place of. */
function mustBeKept({ design, state, running, run, saving }: FillSession, next: Design): boolean {
  if (haveSameSource(design, next)) return false;
  if (state.brushed || !running) return true;
  // Each letter that is typed makes a new design.
  if (design.source.kind === 'text') return next.source.kind !== 'text';
  return design.source.kind === 'image' || !saving.isCalled(nameOf(design)) || run.milliseconds > TRIAL_MS;
}

export const workspace = register(new FillWorkspace());
