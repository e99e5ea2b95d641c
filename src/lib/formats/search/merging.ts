/** Gathers the runs of one split's units, and works out what they add up to. */
import { SharedDeadEnds } from '../../engine/backtracking/shared-dead-ends';
import { keyIn, objectAt } from '../../engine/distinct/objects';
import { knownOptions } from '../../engine/options';
import { samePlan } from '../../engine/planning/plans';
import { sizeOf } from '../../engine/results/objective';
import { Packing } from '../../engine/results/packing';
import { distinctionIn, keepsSolutions, objectiveOf } from '../../engine/goal';
import { startSearch, type Search, type SearchState } from '../../engine/search';
import { blaming, InputError, refusal } from '../../life/errors';
import { counted } from '../../life/wording';
import { joinBytes } from '../common/bytes';
import type { SearchSummary } from '../lines';
import type { Output } from '../output';
import { sameSearch } from './definition';
import type { Lister } from './listing';
import { MAX_UNITS, parentOf } from './parts';
import { describeSummary, nounOf, provenanceOfSearch, summarise } from './summary';
import type { UnitRun } from './unit-results';

/** `name` is what messages call the file that it came from. */
export type NamedRun = UnitRun & { name: string };

export interface MergeSummary extends Omit<SearchSummary, 'reason' | 'engine'> {
  reason?: SearchSummary['reason'] | 'units-missing';
  missing?: number[];
}

export class Merging {
  /** The search that was split. */
  readonly search: Search;
  /** It is whole once the results have been read. Unless it is known what each unit has left, that is skipped work. */
  readonly state: SearchState;
  /** By unit, from 1: the runs that stand for it. */
  private readonly units: NamedRun[][];

  /** Refuses runs of different splits. */
  constructor(runs: NamedRun[]) {
    if (runs.length === 0) throw new InputError('no file holds a whole result, so all units are still to run');
    const { part, ...search } = runs[0].search;
    if (part.units > MAX_UNITS) throw new InputError(`${runs[0].name}: a split has at most ${MAX_UNITS} units`);
    this.search = { ...search, part: parentOf(part.split) };
    const all = Array.from({ length: part.units }, (): NamedRun[] => []);
    for (const run of runs) {
      checkSameSplit(run, runs[0]);
      all[run.search.part.unit - 1].push(run);
    }
    this.units = all.map(runsThatCount);
    const rests = this.unsaved.length > 0 ? [] : this.units.flatMap(([{ rest }]) => rest ?? []);
    const isCovered = ([run]: NamedRun[]): boolean =>
      run?.status === 'exhausted' || (rests.length > 0 && run.rest?.skipped === false);
    this.state = {
      ...startSearch(this.search, knownOptions(search.definition.options)),
      ...(rests.length > 0 ? joinRests(rests) : { units: [] }),
      skipped: !this.units.every(isCovered),
      solutions: keepsSolutions(search.goal) ? 0 : this.count,
      seconds: this.units.flat().reduce((sum, run) => sum + run.seconds, 0),
    };
  }

  /** The numbers of the units still to run. */
  get missing(): number[] {
    return this.units.flatMap((runs, index) => (runs.some(isFinished) ? [] : [index + 1]));
  }

  /** Those of them of which it is not known what is left. A rest must be owed in the same terms as the others. */
  get unsaved(): number[] {
    const restOf = (unit: number): SearchState | undefined =>
      this.units[unit - 1].length === 1 ? this.units[unit - 1][0].rest : undefined;
    const { missing } = this;
    const terms = termsOf(missing.map(restOf).find(Boolean));
    return missing.filter((unit) => !restOf(unit) || termsOf(restOf(unit)) !== terms);
  }

  /** Some unit was run with a list of objects to leave out, so those are not among the results. */
  get isSifted(): boolean {
    return this.units.flat().some(({ leftOut }) => leftOut);
  }

  /** Each result once, packed in batches; when minimising, only those smaller than all before. */
  async *results(): AsyncGenerator<Uint8Array> {
    const packing = new Packing(this.search.definition);
    const isNews = this.newsAmong(packing);
    for (const runs of this.units) {
      for await (const results of distinctResults(runs, packing)) {
        const fresh = results.filter(isNews);
        this.state.solutions += fresh.length;
        if (fresh.length > 0) yield joinBytes(fresh);
      }
    }
  }

  describeMissing(): string {
    const { missing } = this;
    const found = counted(this.state.solutions, distinctionIn(this.search.goal) ?? nounOf(this.search));
    return `${found} so far; ${counted(missing.length, 'unit')} still to run: ${missing.join(',')}`;
  }

  summary(listing: Lister, site: string): Output<MergeSummary> {
    const { search, missing } = this;
    const whole = summarise(search, this.state, listing);
    if (whole.verdict && this.isSifted) whole.verdict = `Beside those that the units left out: ${whole.verdict}`;
    const gaps = missing.length > 0 && { reason: 'units-missing' as const, missing };
    const line = { ...whole, engine: undefined, ...gaps };
    return {
      lines: () => [{ ...line, digest: listing.digest?.of(line), ...provenanceOfSearch(search, site) }],
      remarks: gaps ? [] : [describeSummary(search, whole)],
    };
  }

  /** A test for results of different units, which may be one object, or be outdone. */
  private newsAmong(packing: Packing): (packed: Uint8Array) => boolean {
    const { state } = this;
    const { definition, goal } = this.search;
    const [by, objective] = [distinctionIn(goal), objectiveOf(goal)];
    const keys = new Set<string>();
    if (by) return (packed) => keys.size < keys.add(keyIn(definition, objectAt(packing, packed, 0), by)).size;
    if (!objective) return () => true;
    return (packed) => {
      const size = sizeOf(definition, objective, packing.allCells(packed, 0));
      const isSmaller = size < (state.smallest ?? Infinity);
      if (isSmaller) state.smallest = size;
      return isSmaller;
    };
  }

  /** For a search that only counts. Runs of one unit may overlap, so only the furthest is counted. */
  private get count(): number {
    return this.units.reduce((sum, runs) => sum + Math.max(0, ...runs.map((run) => run.solutions)), 0);
  }
}

/** One that finished the unit, or else its furthest save unless some run has found more, or else all that began it. */
function runsThatCount(begun: NamedRun[]): NamedRun[] {
  const finished = begun.find(({ status }) => status === 'exhausted') ?? begun.find(isFinished);
  if (finished) return [finished];
  const most = begun.reduce((found, { solutions }) => Math.max(found, solutions), 0);
  const saves = begun.filter(({ rest, solutions }) => rest && solutions === most);
  return saves.length > 0 ? saves.sort((a, b) => b.seconds - a.seconds).slice(0, 1) : begun;
}

/** All that decides which solutions the units of a state stand for. */
function termsOf(state: SearchState | undefined): string {
  return JSON.stringify([state?.reduction, state?.earlier, state?.scouted]);
}

/** Dead ends hold under one plan. */
function joinRests(rests: SearchState[]): Pick<SearchState, 'units'> & Partial<SearchState> {
  const [{ reduction, earlier, scouted, plan, chosen }] = rests;
  const alike = rests.filter((rest) => plan && rest.plan && samePlan(rest.plan, plan));
  const deadEnds = SharedDeadEnds.pooled(alike.flatMap((rest) => rest.deadEnds ?? []));
  return {
    reduction,
    earlier,
    scouted,
    ...(plan && { plan }),
    chosen,
    deadEnds,
    units: rests.flatMap(({ units }) => units),
  };
}

/** A unit of a save with skipped work is never exhausted, but running it again would not help. */
function isFinished({ status, reason }: UnitRun): boolean {
  return status === 'exhausted' || reason === 'skipped';
}

function checkSameSplit({ search, name }: NamedRun, first: NamedRun): void {
  const { part, goal, definition } = first.search;
  const same = search.part.split === part.split && search.part.units === part.units && search.goal === goal;
  if (same && sameSearch(search.definition, definition)) return;
  const cause = `${name}: this result is of another split (${search.part.split}) than ${first.name} (${part.split})`;
  throw refusal('different-search', cause);
}

/** Different units never share a solution, so only the runs of one unfinished unit need to be compared. */
async function* distinctResults(runs: NamedRun[], packing: Packing): AsyncGenerator<Uint8Array[]> {
  const seen = new Set<string>();
  // With hidden cells, two runs may have found one solution under different rules.
  const keyOf = (packed: Uint8Array): string =>
    (packing.definition.range ? packing.allCells(packed, 0) : packed).join();
  for (const run of runs) {
    try {
      for await (const results of run.results()) {
        yield runs.length === 1 ? results : results.filter((packed) => seen.size < seen.add(keyOf(packed)).size);
      }
    } catch (error) {
      throw blaming(run.name, error);
    }
  }
}
