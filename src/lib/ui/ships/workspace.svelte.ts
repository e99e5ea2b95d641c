/** The open ship search. A tree, a verdict or a partial is never thrown away: what would do so goes on in a copy. */
import { guessVelocity } from '../../engine/setups/velocity';
import { parseTypedJson } from '../../formats/common/json';
import { isRecordFile, SIGNATURE_BYTES } from '../../formats/common/records';
import { readPartials, type ReadPartial } from '../../formats/ships/partials';
import { fromShipDocument, toShipDocument } from '../../formats/ships/settings';
import { decodeText } from '../../formats/common/text';
import { readText } from '../../formats/common/text-file';
import { isInputError } from '../../life/errors';
import type { Rule } from '../../life/rule';
import { adoptPartial } from '../../ships/partials/front';
import { checkSettings, clashOf, samePartial, type ShipSettings } from '../../ships/settings';
import { parseVelocity, velocityName, type Velocity } from '../../ships/geometry/velocity';
import { attempt, notices, type Notice } from '../notices.svelte';
import { Workspace, type Opening } from '../saved/workspace.svelte';
import { register } from '../saved/workspaces.svelte';
import { EXAMPLES } from './examples';
import { titleOf } from './figures';
import { newSession, restoredSession, sessionOfSave } from './opening';
import type { Session } from './session.svelte';

const MAX_DOCUMENT_MIB = 16;
const MAX_GUESSED_AREA = 100_000;

export class ShipWorkspace extends Workspace<Session> {
  /** Partials in another rule, which wait for the user to say which rule to use. */
  undecided = $state.raw<{ partials: ReadPartial[]; rule: Rule }>();

  /** The offer of a velocity that fits the last paste. */
  private suggestion: Notice | undefined;

  constructor() {
    const first = (): Opening<Session> => openingOf(fromShipDocument(EXAMPLES[0].document));
    super({ name: 'ships', noun: 'search', first, restore: restoredSession });
  }

  create(settings: ShipSettings): Promise<void> {
    return this.open(openingOf(settings));
  }

  async openFile(file: File): Promise<void> {
    const start = new Uint8Array(await file.slice(0, SIGNATURE_BYTES + 100).arrayBuffer());
    if (isRecordFile(start)) {
      return this.open({ name: 'Checkpoint', source: file, make: (saving) => sessionOfSave(saving, file) });
    }
    if (!decodeText(start).trimStart().startsWith('{')) return this.offerPartials(await readPartials(file));
    await this.create(fromShipDocument(parseTypedJson(await readText(file, MAX_DOCUMENT_MIB, 'ship search'))));
  }

  async change(changes: Partial<ShipSettings>): Promise<void> {
    const session = this.current!;
    const settings = { ...session.wanted, ...changes };
    notices.clear();
    this.withdrawSuggestion();
    if (session.hasStarted && needsNewTree(session, settings)) this.goOnWith(settings);
    else await session.change(settings);
  }

  reset(): void {
    const { wanted, saving } = this.current!;
    this.goOnWith(wanted, saving.name);
  }

  async offerPartials(partials: ReadPartial[]): Promise<void> {
    await this.comeBack();
    const { rule } = this.current!.wanted;
    const other = partials.find((partial) => partial.rule.name !== rule.name);
    if (other) this.undecided = { partials, rule: other.rule };
    else await this.addPartials(partials, { rule });
  }

  async addPartials(read: ReadPartial[], changes: Partial<ShipSettings>): Promise<void> {
    const before = this.current!.wanted;
    this.withdrawSuggestion();
    const settings = { ...before, ...changes };
    checkSettings(settings);
    // The earlier partials belong to the earlier rule and velocity.
    const dropsPartials = before.partials.length > 0 && clashOf(before, settings) !== undefined;
    const partials = dropsPartials ? [] : [...before.partials];
    try {
      for (const partial of read.map(({ pattern }) => adoptPartial(pattern, settings))) {
        if (!partials.some((other) => samePartial(partial, other))) partials.push(partial);
      }
    } catch (error) {
      if (isInputError(error)) this.suggestVelocity(read, settings);
      throw error;
    }
    if (dropsPartials) this.goOnWith({ ...settings, partials });
    else await this.change({ ...changes, partials });
    this.current!.shown = { kind: 'partial', number: partials.length - 1 };
    for (const notice of read.flatMap((partial) => partial.notices)) notices.remark(notice);
  }

  /** It is about one paste into one search, so it goes with the next paste, change or search, and with the page. */
  withdrawSuggestion(): void {
    if (this.suggestion) notices.dismiss(this.suggestion);
    this.suggestion = undefined;
  }

  protected override show(session: Session, carriesOn?: boolean): unknown {
    this.withdrawSuggestion();
    return super.show(session, carriesOn);
  }

  private goOnWith(settings: ShipSettings, name = titleOf(settings)): void {
    this.fork(name, (saving) => newSession(saving, settings));
  }

  private suggestVelocity(read: ReadPartial[], settings: ShipSettings): void {
    const velocity = fittingVelocity(read[0], settings);
    if (!velocity || velocityName(velocity) === velocityName(settings.velocity)) return;
    const changes = { velocity, rule: settings.rule, symmetry: 'none' as const };
    const action = {
      label: `Use ${velocityName(velocity)}`,
      run: () => attempt(() => this.addPartials(read, changes)),
    };
    this.suggestion = notices.remark(`The partial fits ${velocityName(velocity)}`, { stays: true, action });
  }
}

function openingOf(settings: ShipSettings): Opening<Session> {
  return { name: titleOf(settings), source: toShipDocument(settings), make: (saving) => newSession(saving, settings) };
}

/** Whether the tree cannot take these settings, or would no longer show what it has shown so far. */
function needsNewTree({ wanted: before, phase }: Session, after: ShipSettings): boolean {
  const gainsPartials = after.partials.length > before.partials.length;
  if (clashOf(before, after) || (gainsPartials && before.partials.length === 0)) return true;
  const narrows = (after.maxWidth ?? Infinity) < (before.maxWidth ?? Infinity);
  return (
    phase === 'finished' && (gainsPartials || narrows || after.width !== before.width || after.grow !== before.grow)
  );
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

export const workspace = register(new ShipWorkspace());
