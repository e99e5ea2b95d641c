/**
 * A user does random things to each tool's workspace, beside a model: a map from ids to what each item must hold.
 * The work on show must match the model after every step, and in the end every item must.
 */
import { connectWorker, newTab, nextTurn, unload } from '../support/tabs.js';
import fc from 'fast-check';
import { clear } from 'idb-keyval';
import { afterEach, expect, test, vi } from 'vitest';
import { listEntries, store } from '../../src/lib/storage/database';
import { notices } from '../../src/lib/ui/notices.svelte';
import { downloadFile } from '../../src/lib/ui/page/output';
import { failPuts } from '../support/storage.js';
import { BITS, TOOLS } from '../support/tools.js';

vi.mock('../../src/lib/ui/web-worker', () => ({ connectWorker: (worker) => connectWorker(worker) }));
vi.mock('../../src/lib/ui/page/output', async (original) => ({ ...(await original()), downloadFile: vi.fn() }));

class User {
  /** By id: its `number`, the `name` that it was given, its `result`, and whether it `isWork` or was only opened. */
  model = new Map();

  constructor(tool) {
    this.tool = tool;
    this.workspace = tool.workspace();
  }

  get id() {
    return this.workspace.current.saving.id;
  }

  get shown() {
    return this.model.get(this.id);
  }

  /** A place in the list of saved items. */
  pick(place) {
    return [...this.model.keys()][place % this.model.size];
  }

  async open(number) {
    await this.tool.open(this.workspace, number);
    // An item that is opened again must be an untouched one of the same.
    if (this.shown) expect(this.shown).toEqual({ number });
    this.model.set(this.id, { number });
  }

  async openTwice(number) {
    await this.open(number);
    const { id } = this;
    await this.open(number);
    expect(this.id).toBe(id);
  }

  async openSaved(place) {
    await this.workspace.openSaved(this.pick(place));
  }

  /** Does not wait. A result is never edited: the edit goes to a copy. */
  beginEdit(bit) {
    const before = this.shown;
    const done = this.tool.flip(this.workspace, bit, before.number);
    expect(this.model.has(this.id)).toBe(before.result === undefined);
    this.model.set(this.id, { ...this.shown, number: before.number ^ (1 << bit), isWork: true });
    return done;
  }

  async edit(bit) {
    await this.beginEdit(bit);
  }

  async run() {
    if (!this.tool.run || this.shown.result) return;
    await this.tool.run(this.workspace);
    Object.assign(this.shown, { result: await this.tool.result(this.workspace), isWork: true });
  }

  async rename(place, name) {
    await this.workspace.rename(this.pick(place), name);
    Object.assign(this.model.get(this.pick(place)), { name, isWork: true });
  }

  async duplicate(place) {
    const { number, result } = this.model.get(this.pick(place));
    this.model.set(await this.workspace.duplicate(this.pick(place)), { number, result, isWork: true });
  }

  async delete(place, number) {
    const id = this.pick(place);
    const wasShown = id === this.id;
    await this.workspace.delete(id);
    this.model.delete(id);
    if (wasShown) await this.open(number);
  }

  /** Work that storage has never had comes back under another id. */
  async reload() {
    const [id, shown] = [this.id, this.shown];
    await unload(this.workspace);
    this.workspace = this.tool.workspace();
    await this.workspace.comeBack();
    this.model.delete(id);
    this.model.set(this.id, shown);
  }

  async editAndReload(bits, turns) {
    for (const bit of bits) void this.beginEdit(bit);
    for (let turn = 0; turn < turns; turn++) await nextTurn();
    await this.reload();
  }

  async renameAndReload(name) {
    void this.workspace.rename(this.id, name);
    Object.assign(this.shown, { name, isWork: true });
    await this.reload();
  }

  async editInSecondTab(bit) {
    await this.workspace.current.saving.flush();
    const goBack = newTab();
    const second = Object.assign(new User(this.tool), { model: this.model });
    await second.workspace.openSaved(this.id);
    expect([second.workspace.current, second.workspace.elsewhere]).toEqual([undefined, this.id]);
    const copy = await second.workspace.duplicate(this.id);
    this.model.set(copy, { ...this.shown, name: undefined, isWork: true });
    await second.workspace.openSaved(copy);
    await second.edit(bit);
    await second.leave();
    goBack();
  }

  /** `next` is what the user does about it. */
  async editWithStorageFull(bit, next, number) {
    await this.workspace.current.saving.flush();
    const [id, stored] = [this.id, this.shown];
    const puts = failPuts();
    await this.edit(bit);
    await this.workspace.current.saving.flush();
    expect(this.workspace.current.saving.problem).toMatch(/storage is full/);
    if (next !== 'leave') {
      await this.workspace.settled();
      puts.mockRestore();
      return next === 'reload' ? this.reload() : undefined;
    }
    const unsaved = this.shown;
    this.model.delete(this.id);
    this.model.set(id, stored);
    await this.open(number);
    puts.mockRestore();
    await this.takeFileOf(unsaved);
  }

  async takeFileOf({ number }) {
    const offer = notices.shown.findLast(({ action }) => action);
    offer.action.run();
    notices.shown = [];
    await this.tool.openFile(this.workspace, downloadFile.mock.lastCall[0]);
    this.model.set(this.id, { number });
  }

  async leave() {
    await this.workspace.settled();
    await unload(this.workspace);
  }

  async checkShown() {
    const { number, name, result } = this.shown;
    expect(await this.tool.read(this.workspace)).toBe(number);
    if (name) expect(this.workspace.current.saving.name).toBe(name);
    if (result) expect(await this.tool.result(this.workspace)).toBe(result);
    expect(notices.shown.filter(({ kind }) => kind === 'error')).toEqual([]);
  }

  /** Only the viewer lets go of what was merely opened. */
  forgetDropped() {
    if (!this.workspace.tool.dropsUntouched) return;
    for (const [id, { isWork }] of this.model) if (!isWork && id !== this.id) this.model.delete(id);
  }

  async checkAll() {
    await this.leave();
    const mayGo = ({ id, source }) => this.workspace.tool.dropsUntouched && source && !this.model.has(id);
    const entries = (await listEntries()).entries.filter((entry) => !mayGo(entry));
    expect(entries.map(({ id }) => id).sort()).toEqual([...this.model.keys()].sort());
    const madeUp = entries.filter(({ id }) => !this.model.get(id).name).map(({ name }) => name);
    expect(madeUp).toEqual([...new Set(madeUp)]);
    for (const id of this.model.keys()) {
      newTab();
      this.workspace = this.tool.workspace();
      await this.workspace.openSaved(id);
      await this.checkShown();
      await this.leave();
    }
  }
}

const [bit, number, place] = [fc.constantFrom(...BITS), fc.nat(7), fc.nat(5)];
const name = fc.constantFrom('Mine', '<b>Ours</b>');
const STEPS = {
  open: [number],
  openTwice: [number],
  openSaved: [place],
  edit: [bit],
  run: [],
  rename: [place, name],
  duplicate: [place],
  delete: [place, number],
  reload: [],
  editAndReload: [fc.array(bit, { minLength: 1, maxLength: 3 }), fc.oneof(fc.constant(0), fc.nat(20))],
  renameAndReload: [name],
  editInSecondTab: [bit],
  editWithStorageFull: [bit, fc.constantFrom('wait', 'reload', 'leave'), number],
};
const step = fc.oneof(...Object.entries(STEPS).map(([action, args]) => fc.tuple(fc.constant(action), ...args)));

afterEach(() => vi.restoreAllMocks());

test.each(Object.keys(TOOLS))('%s loses nothing, whatever the user does', async (tool) => {
  await fc.assert(
    fc.asyncProperty(fc.array(step, { maxLength: 12, size: 'max' }), async (steps) => {
      vi.restoreAllMocks();
      await clear(store);
      notices.shown = [];
      newTab();
      const user = new User(TOOLS[tool]);
      for (const [action, ...args] of [['open', 0], ...steps]) {
        await user[action](...args);
        user.forgetDropped();
        await user.checkShown();
      }
      await user.checkAll();
    }),
  );
});
