/**
 * The ship search that is open in this tab. It lives outside the route, so that it runs on while the user is elsewhere.
 * A tree is never thrown away: whatever it cannot go on with happens in a new search, and the old one stays saved.
 */
import { guessVelocity } from '../../engine/setups/velocity';
import { parseTypedJson } from '../../formats/common/json';
import { isRecordFile, SIGNATURE_BYTES } from '../../formats/common/records';
import { readPartials, type ReadPartial } from '../../formats/ships/partials';
import { fromShipDocument } from '../../formats/ships/settings';
import { decodeText } from '../../formats/common/text';
import { readText } from '../../formats/common/text-file';
import { isInputError } from '../../life/errors';
import type { Rule } from '../../life/rule';
import { adoptPartial } from '../../ships/partials/front';
import { checkSettings, clashOf, samePartial, type ShipSettings } from '../../ships/settings';
import { parseVelocity, velocityName, type Velocity } from '../../ships/geometry/velocity';
import { reopenLatest } from '../../storage/library';
import { attempt, notices } from '../notices.svelte';
import { jobs } from '../running.svelte';
import { offerRescue } from '../saved/saving.svelte';
import { EXAMPLES } from './examples';
import { titleOf } from './figures';
import { newSession, sessionOfSave, storedSession } from './opening';
import type { Session } from './session.svelte';

export type Shown = { kind: 'longest' } | { kind: 'ship' | 'partial'; number: number };

const MAX_DOCUMENT_MIB = 16;
const MAX_GUESSED_AREA = 100_000;

class Workspace {
  session = $state.raw<Session>();
  shown = $state.raw<Shown>({ kind: 'longest' });
  /** Partials in another rule, which wait for the user to say which rule to use. */
  undecided = $state.raw<{ partials: ReadPartial[]; rule: Rule }>();
  /** Whether a saved tree is being read. */
  loading = $state(false);

  async create(settings: ShipSettings, name = titleOf(settings)): Promise<void> {
    const session = newSession(settings, name);
    await session.save();
    this.show(session);
  }

  async openFile(file: File): Promise<void> {
    const start = new Uint8Array(await file.slice(0, SIGNATURE_BYTES + 100).arrayBuffer());
    if (isRecordFile(start)) return this.load(() => sessionOfSave(file));
    if (!decodeText(start).trimStart().startsWith('{')) return this.offerPartials(await readPartials(file));
    await this.create(fromShipDocument(parseTypedJson(await readText(file, MAX_DOCUMENT_MIB, 'ship search'))));
  }

  async openSaved(id: string): Promise<void> {
    if (this.session?.item.id === id) return;
    await this.load(() => storedSession(id));
    if (this.session!.item.entry.running) await this.session!.start();
  }

  /** Comes back to the latest search that no other tab has, or else shows an example. */
  async openAny(): Promise<void> {
    if (!this.session) await reopenLatest('ships', (id) => this.openSaved(id));
    if (!this.session) this.show(newSession(fromShipDocument(EXAMPLES[0].document)));
  }

  async change(changes: Partial<ShipSettings>): Promise<void> {
    const session = this.session!;
    const settings = { ...session.settings, ...changes };
    notices.clear();
    if (session.phase !== 'ready' && clashOf(session.settings, settings)) await this.create(settings);
    else await session.change(settings);
    if (this.shown.kind === 'partial' && !settings.partials[this.shown.number]) this.showDefault();
  }

  async reset(): Promise<void> {
    await this.create(this.session!.settings, this.session!.name);
  }

  async offerPartials(partials: ReadPartial[]): Promise<void> {
    await this.openAny();
    const { rule } = this.session!.settings;
    const other = partials.find((partial) => partial.rule.name !== rule.name);
    if (other) this.undecided = { partials, rule: other.rule };
    else await this.addPartials(partials, { rule });
  }

  async addPartials(read: ReadPartial[], changes: Partial<ShipSettings>): Promise<void> {
    const before = this.session!.settings;
    const settings = { ...before, ...changes };
    checkSettings(settings);
    // The earlier partials belong to the earlier rule and velocity.
    const partials = clashOf(before, settings) ? [] : [...before.partials];
    try {
      for (const partial of read.map(({ pattern }) => adoptPartial(pattern, settings))) {
        if (!partials.some((other) => samePartial(partial, other))) partials.push(partial);
      }
    } catch (error) {
      if (isInputError(error)) this.suggestVelocity(read, settings);
      throw error;
    }
    await this.change({ ...changes, partials });
    this.shown = { kind: 'partial', number: partials.length - 1 };
    for (const notice of new Set(read.flatMap((partial) => partial.notices))) notices.remark(notice);
  }

  showDefault(): void {
    const { phase, settings } = this.session!;
    this.shown =
      phase === 'ready' && settings.partials.length > 0 ? { kind: 'partial', number: 0 } : { kind: 'longest' };
  }

  private suggestVelocity(read: ReadPartial[], settings: ShipSettings): void {
    const velocity = fittingVelocity(read[0], settings);
    if (!velocity || velocityName(velocity) === velocityName(settings.velocity)) return;
    const changes = { velocity, rule: settings.rule, symmetry: 'none' as const };
    const action = {
      label: `Use ${velocityName(velocity)}`,
      run: () => attempt(() => this.addPartials(read, changes)),
    };
    notices.remark(`The partial fits ${velocityName(velocity)}`, { stays: true, action });
  }

  private async load(open: () => Promise<Session>): Promise<void> {
    this.loading = true;
    this.show(await open().finally(() => (this.loading = false)));
  }

  private show(session: Session): void {
    const left = this.session;
    if (left) {
      jobs.remove(left);
      if (left.phase !== 'ready') keepSaved(left);
      else void left.close();
    }
    session.item.ondelete = () => {
      if (this.session !== session) return;
      void session.pause();
      jobs.remove(session);
      this.session = undefined;
      this.show(newSession(session.settings));
    };
    this.session = session;
    this.showDefault();
    jobs.add(session);
  }
}

function keepSaved(session: Session): void {
  void session.close().then(() => {
    if (session.item.problem) offerRescue(session.name, () => session.download());
    else notices.remark(`“${session.name}” is kept as it was, under Saved`);
  });
}

function fittingVelocity({ pattern }: ReadPartial, settings: ShipSettings): Velocity | undefined {
  if (pattern.cells.length > MAX_GUESSED_AREA) return undefined;
  const guess = guessVelocity(pattern, settings.rule);
  try {
    const velocity = parseVelocity(`(${guess?.dx},${guess?.dy})c/${guess?.period}`);
    adoptPartial(pattern, { ...settings, velocity, symmetry: 'none' });
    return velocity;
  } catch {
    return undefined;
  }
}

export const workspace = new Workspace();
