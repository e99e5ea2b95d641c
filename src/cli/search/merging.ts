/** Gathers the runs of one split's units, and works out what they add up to. */
import { Packing } from '../../lib/engine/results/packing';
import type { Search } from '../../lib/engine/search';
import { sameSearch } from '../../lib/formats/search/definition';
import { readUnitRuns, type UnitRun } from '../../lib/formats/search/unit-results';
import { InputError } from '../../lib/life/errors';
import { population } from '../../lib/life/pattern';
import { naming, readInput } from '../input';
import { tell } from '../output';
import { MAX_UNITS, parentOf } from './parts';

type NamedRun = UnitRun & { path: string };

export class Merging {
  /** The search that was split. */
  readonly search: Search;
  /** By unit, from 1: the one run that finished it, or else all that began it. */
  private readonly units: NamedRun[][];

  private constructor(runs: NamedRun[]) {
    const { part, ...search } = runs[0].search;
    if (part.units > MAX_UNITS) throw new InputError(`${runs[0].path}: a split has at most ${MAX_UNITS} units`);
    this.search = { ...search, part: parentOf(part.split) };
    const all = Array.from({ length: part.units }, (): NamedRun[] => []);
    for (const run of runs) {
      checkSameSplit(run, runs[0]);
      all[run.search.part.unit - 1].push(run);
    }
    this.units = all.map((begun) => (begun.some(isFinished) ? [begun.find(isFinished)!] : begun));
  }

  /** Tells of each run that is not whole, and refuses one of another split. */
  static async read(paths: string[]): Promise<Merging> {
    const all: NamedRun[] = [];
    for (const path of new Set(paths)) {
      const { runs, faults } = await readInput(path, readUnitRuns);
      for (const fault of faults) tell(`${path}: ${fault}, so that run is not counted`);
      for (const run of runs) all.push({ ...run, path });
    }
    if (all.length === 0) throw new InputError('no file holds a whole result, so all units are still to run');
    return new Merging(all);
  }

  /** The numbers of the units still to run. */
  get missing(): number[] {
    return this.units.flatMap((runs, index) => (runs.some(isFinished) ? [] : [index + 1]));
  }

  get isExhausted(): boolean {
    return this.units.every((runs) => runs[0]?.status === 'exhausted');
  }

  get seconds(): number {
    return this.units.flat().reduce((sum, run) => sum + run.seconds, 0);
  }

  /** For a search that only counts. Runs of one unit may overlap, so only the furthest is counted. */
  get count(): number {
    return this.units.reduce((sum, runs) => sum + Math.max(0, ...runs.map((run) => run.solutions)), 0);
  }

  /** Each result once, packed; when minimising, only those smaller than all before. */
  async *results(): AsyncGenerator<Uint8Array> {
    const packing = new Packing(this.search.definition);
    let smallest = Infinity;
    for (const runs of this.units) {
      for await (const packed of distinctResults(runs)) {
        if (this.search.goal === 'minimise') {
          const size = population(packing.first(packed, 0));
          if (size >= smallest) continue;
          smallest = size;
        }
        yield packed;
      }
    }
  }
}

/** A unit of a save with skipped work is never exhausted, but running it again would not help. */
function isFinished({ status, reason }: UnitRun): boolean {
  return status === 'exhausted' || reason === 'skipped';
}

function checkSameSplit({ search, path }: NamedRun, first: NamedRun): void {
  const { part, goal, definition } = first.search;
  const same = search.part.split === part.split && search.part.units === part.units && search.goal === goal;
  if (same && sameSearch(search.definition, definition)) return;
  throw new InputError(
    `${path}: this result is of another split (${search.part.split}) than ${first.path} (${part.split})`,
  );
}

/** Different units never share a result, so only the runs of one unfinished unit need to be compared. */
async function* distinctResults(runs: NamedRun[]): AsyncGenerator<Uint8Array> {
  const seen = new Set<string>();
  for (const run of runs) {
    const results = run.results();
    for (;;) {
      const { done, value } = await naming(run.path, () => results.next());
      if (done) break;
      if (runs.length === 1 || seen.size < seen.add(Buffer.from(value).toString('latin1')).size) yield value;
    }
  }
}
