/** How each entry of a survey stands: its outcome once it has one, and until then its progress. */
import type { ObjectLine } from '../lines';
import { entryAt, entryCount, nameOfAxis, placesOf } from './axes';
import { sameSubject, type Survey } from './document';

export const RESULTS = ['found', 'none', 'open', 'invalid'] as const;
export type Result = (typeof RESULTS)[number];

export interface Standing {
  result: Result;
  /** The time that it has had. */
  seconds: number;
  rle?: string;
  /** Why it is invalid, or why it stays open whatever time it gets. */
  message?: string;
  /** The entry whose search settled this one. */
  from?: number;
  /** If the survey lists objects: those so far, each with what tells it from the others. */
  objects?: { key: string; line: ObjectLine }[];
  /** It has found objects, and may have more. */
  unfinished?: true;
  /** Of an open boxed search, as formats/search/progress.ts stores it. */
  progress?: object;
}

const UNTRIED: Standing = { result: 'open', seconds: 0 };

export class Table {
  readonly size: number;
  readonly counts: Record<Result, number>;
  /** The entries that have changed since the last save. */
  readonly changed = new Set<number>();
  /** For each open ship search, the records of its save (formats/ships/save.ts), and how many of them are saved. */
  readonly trees = new Map<number, { records: Uint8Array[]; saved: number }>();
  treeBytes = 0;
  /** The entries that are open or unfinished. */
  undecided: number;

  private readonly standings = new Map<number, Standing>();

  /** The survey may be replaced by one with the same entries. */
  constructor(public survey: Survey) {
    this.size = this.undecided = entryCount(survey.axes);
    this.counts = { found: 0, none: 0, open: this.size, invalid: 0 };
  }

  /** The entries that have been tried or settled. */
  get tried(): number[] {
    return [...this.standings.keys()];
  }

  get hasStarted(): boolean {
    return this.standings.size > 0;
  }

  at(entry: number): Standing {
    return this.standings.get(entry) ?? UNTRIED;
  }

  /** Whether more searching could change it. */
  isOpen(entry: number): boolean {
    const { result, unfinished = false } = this.at(entry);
    return result === 'open' || unfinished;
  }

  set(entry: number, standing: Standing): void {
    this.counts[this.at(entry).result]--;
    this.counts[standing.result]++;
    this.undecided -= Number(this.isOpen(entry));
    this.standings.set(entry, standing);
    this.undecided += Number(this.isOpen(entry));
    this.changed.add(entry);
    if (this.isOpen(entry)) return;
    for (const { length } of this.trees.get(entry)?.records ?? []) this.treeBytes -= length;
    this.trees.delete(entry);
  }

  addToTree(entry: number, record: Uint8Array): void {
    if (!this.trees.has(entry)) this.trees.set(entry, { records: [], saved: 0 });
    this.trees.get(entry)!.records.push(record);
    this.treeBytes += record.length;
  }

  /** Such as `12 entries: 3 found, 8 none, 1 open`. */
  describe(): string {
    const parts = RESULTS.filter((result) => this.counts[result] > 0).map(
      (result) => `${this.counts[result]} ${result}`,
    );
    const unfinished = this.undecided - this.counts.open;
    const caveat = unfinished > 0 ? ` (${unfinished} may have more objects)` : '';
    return `${this.size} ${this.size === 1 ? 'entry' : 'entries'}: ${parts.join(', ')}${caveat}`;
  }

  /** A table for a survey with other values, which keeps whatever this one knows of its entries. */
  carriedTo(survey: Survey): Table {
    const table = new Table(survey);
    const [old, axes] = [this.survey.axes, survey.axes];
    const sources = axes.map((axis) => old.findIndex((each) => nameOfAxis(each) === nameOfAxis(axis)));
    if (!sameSubject(this.survey, survey) || old.length !== axes.length || sources.includes(-1)) return table;
    const placeOf = axes.map(({ values }) => new Map(values.map((value, place) => [value, place])));
    const moved = (entry: number): number => {
      const places = placesOf(old, entry);
      return entryAt(
        axes,
        sources.map((source, at) => placeOf[at].get(old[source].values[places[source]]) ?? NaN),
      );
    };
    for (const [entry, standing] of this.standings) {
      const from = standing.from === undefined ? undefined : moved(standing.from);
      if (Number.isNaN(moved(entry)) || Number.isNaN(from)) continue;
      table.set(moved(entry), { ...standing, from });
      for (const record of this.trees.get(entry)?.records ?? []) table.addToTree(moved(entry), record);
    }
    return table;
  }
}
