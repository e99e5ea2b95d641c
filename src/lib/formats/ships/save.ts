/**
 * The save of a ship search, version 1: a record file (common/records.ts) that is only ever appended to. A record
 * starts with a byte that gives its kind. Numbers are little-endian.
 *
 *   1 settings  the search's document as JSON; the first record, and again after each change
 *   2 ships     a JSON list of { x, y, rows }
 *   3 nodes     the tree (8 bits), the first node's number (32), then for each node its parent, bits and left column
 *               (32 each), the span at which it was found and its handicap (8 each)
 *   4 done      the tree (8 bits), then for each node its number (32) and the span at which it is done (8)
 *   5 notes     JSON with a version of its own: the notes (ships/notes.ts) that have changed, each as its name and numbers
 *
 * Each save writes them in that order, but the notes before the nodes. So wherever a file is cut, no node is marked done before its children and its
 * ships are there, and what remains is a search that has merely got less far.
 */
import * as v from 'valibot';
import { isInputError, RunError } from '../../life/errors';
import { fromRows, toRows } from '../../life/pattern';
import { MAX_HANDICAP, type Growth } from '../../ships/tree/growth';
import { ShipSearch } from '../../ships/search';
import { MAX_SPAN, type ShipSettings } from '../../ships/settings';
import { checkSchema, parseJson, WHOLE } from '../common/json';
import { stamped, StoredFormat } from '../common/versions';
import { damaged, readHeader, readRecords } from '../common/records';
import { fromShipDocument, toShipDocument } from './settings';
import { decodeText, encodeText } from '../common/text';

const FORMAT = StoredFormat.first(v.object(stamped('lifesmith-ships-save', 1)));
export const SHIP_SAVE_HEADER = FORMAT.stamp;

const [SETTINGS, SHIPS, NODES, DONE, NOTES] = [1, 2, 3, 4, 5];
const NODES_HEAD = 6;
const NODE_BYTES = 14;
const DONE_HEAD = 2;
const DONE_BYTES = 5;
/** Records are kept small enough to be written or read between two frames of the page. */
const NODES_PER_RECORD = 16_384;
const SHIPS_PER_RECORD = 50;
const INTERVAL_MS = 5000;
const SHIP_INTERVAL_MS = 1000;
/** In nodes and marks. */
const MAX_BACKLOG = 200_000;

const SHIP_LIST = v.array(
  v.strictObject({ x: WHOLE, y: WHOLE, rows: v.array(v.pipe(v.string(), v.regex(/^[.o]*$/))) }),
);

const NOTE = v.strictTuple([v.string(), v.array(v.pipe(v.number(), v.minValue(0), v.finite()))]);
const NOTE_LIST = StoredFormat.first(v.strictObject({ ...stamped('lifesmith-ships-notes', 1), notes: v.array(NOTE) }));

/** Turns what a search has gained since the last time into records. */
export class SaveWriter {
  private settings: ShipSettings | undefined;
  private ships = 0;
  private taken = performance.now();
  private readonly sizes: number[];

  /** `saved` says that everything in the search so far came from the save that is being added to. */
  constructor(
    private readonly search: ShipSearch,
    saved: boolean,
  ) {
    this.sizes = search.growths.map(({ tree }) => (saved ? tree.size : tree.lattice.phases));
    if (saved) [this.settings, this.ships] = [search.settings, search.catalogue.ships.length];
  }

  /** A save is due after a while, as soon as there is a new ship, and before it would grow large enough to be felt. */
  get isDue(): boolean {
    const { growths, catalogue } = this.search;
    const backlog = growths.reduce(
      (sum, { tree, changed }, at) => sum + tree.size - this.sizes[at] + changed.length,
      0,
    );
    const interval = catalogue.ships.length > this.ships ? SHIP_INTERVAL_MS : INTERVAL_MS;
    return backlog > MAX_BACKLOG || performance.now() - this.taken > interval;
  }

  /** Takes everything so far as saved. For a search that is not being saved, it stands in for `takeRecords`. */
  discard(): void {
    const { settings, growths, catalogue } = this.search;
    growths.forEach((growth, at) => {
      this.sizes[at] = growth.tree.size;
      growth.changed.length = 0;
    });
    [this.settings, this.ships] = [settings, catalogue.ships.length];
    this.taken = performance.now();
  }

  takeRecords(): Uint8Array[] {
    const { settings, growths, catalogue } = this.search;
    const records = settings === this.settings ? [] : [jsonRecord(SETTINGS, toShipDocument(settings))];
    for (const [start, end] of ranges(this.ships, catalogue.ships.length, SHIPS_PER_RECORD)) {
      const ships = catalogue.ships.slice(start, end).map((ship) => ({ x: ship.x, y: ship.y, rows: toRows(ship) }));
      records.push(jsonRecord(SHIPS, ships));
    }
    const notes = this.search.notes.takeChanges();
    if (notes.length > 0) records.push(jsonRecord(NOTES, { ...NOTE_LIST.stamp, notes }));
    growths.forEach((growth, tree) => {
      for (const [start, end] of ranges(this.sizes[tree], growth.tree.size, NODES_PER_RECORD)) {
        records.push(nodesRecord(growth, tree, start, end));
      }
    });
    growths.forEach((growth, tree) => {
      for (const [start, end] of ranges(0, growth.changed.length, NODES_PER_RECORD)) {
        records.push(doneRecord(growth, tree, start, end));
      }
    });
    this.discard();
    return records;
  }
}

function* ranges(start: number, end: number, step: number): Generator<[number, number]> {
  for (let at = start; at < end; at += step) yield [at, Math.min(end, at + step)];
}

function jsonRecord(kind: number, value: unknown): Uint8Array {
  return encodeText(String.fromCharCode(kind) + JSON.stringify(value));
}

function nodesRecord({ tree, found, handicaps }: Growth, treeNumber: number, start: number, end: number): Uint8Array {
  const record = new Uint8Array(NODES_HEAD + (end - start) * NODE_BYTES);
  const view = new DataView(record.buffer);
  record.set([NODES, treeNumber]);
  view.setInt32(2, start, true);
  for (let node = start, at = NODES_HEAD; node < end; node++, at += NODE_BYTES) {
    const { bits, left } = tree.rowOf(node);
    view.setInt32(at, tree.parentOf(node), true);
    view.setInt32(at + 4, bits, true);
    view.setInt32(at + 8, left, true);
    record[at + 12] = found.get(node);
    record[at + 13] = handicaps.get(node);
  }
  return record;
}

function doneRecord({ done, changed }: Growth, treeNumber: number, start: number, end: number): Uint8Array {
  const record = new Uint8Array(DONE_HEAD + (end - start) * DONE_BYTES);
  const view = new DataView(record.buffer);
  record.set([DONE, treeNumber]);
  for (let each = start, at = DONE_HEAD; each < end; each++, at += DONE_BYTES) {
    view.setInt32(at, changed[each], true);
    record[at + 4] = done.get(changed[each]);
  }
  return record;
}

/** Rebuilds a search from its records. It refuses one that does not fit in `memoryMib`. */
export async function restoreSearch(
  records: AsyncIterable<Uint8Array> | Iterable<Uint8Array>,
  memoryMib = Infinity,
): Promise<ShipSearch> {
  let search: ShipSearch | undefined;
  for await (const record of records) {
    if (record[0] === SETTINGS) {
      const settings = fromShipDocument(jsonIn(record));
      if (search) search.change(settings);
      else search = new ShipSearch(settings);
    } else if (search && record[0] === SHIPS) readShips(search, record);
    else if (search && record[0] === NOTES) search.notes.restore(NOTE_LIST.read(jsonIn(record)).notes);
    else if (search?.growths[record[1]] && record[0] === NODES) readNodes(search.growths[record[1]], record);
    else if (search?.growths[record[1]] && record[0] === DONE) readDone(search.growths[record[1]], record);
    else throw damaged('a record is of no known kind');
    if (search.bytes > memoryMib * 2 ** 20) {
      throw new RunError(`the saved tree does not fit the memory ceiling of ${memoryMib} MiB`);
    }
  }
  if (!search) throw damaged('it is cut short before its settings');
  return search;
}

/** `end` is where the last whole record ends. `onrecord` may keep a copy of each. */
export async function readShipSave(
  file: Blob,
  options: { memoryMib?: number; onrecord?: (payload: Uint8Array) => unknown } = {},
): Promise<{ search: ShipSearch; end: number }> {
  const start = await readHeader(file);
  FORMAT.read(start.header);
  let { end } = start;
  async function* payloads(): AsyncGenerator<Uint8Array> {
    for await (const record of readRecords(file, start.end)) {
      yield record.payload;
      await options.onrecord?.(record.payload);
      end = record.end;
    }
  }
  const search = await restoreSearch(payloads(), options.memoryMib);
  return { search, end };
}

function jsonIn(record: Uint8Array): unknown {
  return parseJson(decodeText(record.subarray(1)));
}

function readShips({ catalogue }: ShipSearch, record: Uint8Array): void {
  try {
    for (const { x, y, rows } of checkSchema(SHIP_LIST, jsonIn(record))) catalogue.restore({ ...fromRows(rows), x, y });
  } catch (error) {
    throw isInputError(error) ? error : damaged('one of its ships is not a ship');
  }
}

function readNodes({ tree, found, handicaps }: Growth, record: Uint8Array): void {
  const view = new DataView(record.buffer, record.byteOffset, record.length);
  const isWhole = record.length >= NODES_HEAD && (record.length - NODES_HEAD) % NODE_BYTES === 0;
  if (!isWhole || view.getInt32(2, true) !== tree.size) throw damaged('some nodes are missing');
  for (let at = NODES_HEAD; at < record.length; at += NODE_BYTES) {
    const parent = view.getInt32(at, true);
    if (parent < 0 || parent >= tree.size || record[at + 13] > MAX_HANDICAP) throw damaged('a node is impossible');
    const node = tree.add(parent, view.getInt32(at + 4, true), view.getInt32(at + 8, true));
    found.set(node, record[at + 12]);
    handicaps.set(node, record[at + 13]);
  }
}

function readDone(growth: Growth, record: Uint8Array): void {
  const { tree, done } = growth;
  const view = new DataView(record.buffer, record.byteOffset, record.length);
  if ((record.length - DONE_HEAD) % DONE_BYTES !== 0) throw damaged('a record has the wrong length');
  for (let at = DONE_HEAD; at < record.length; at += DONE_BYTES) {
    const node = view.getInt32(at, true);
    if (node < 0 || node >= tree.size || record[at + 4] > MAX_SPAN) throw damaged('a mark is impossible');
    growth.span = record[at + 4];
    done.set(node, growth.span);
  }
}
