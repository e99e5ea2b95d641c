/** What a run has found and proved: all of its state but the units. Each report goes into it in one step. */
import { keyIn, objectAt } from '../../engine/distinct/objects';
import { distinctionIn, objectiveOf } from '../../engine/goal';
import { Packing } from '../../engine/results/packing';
import type { Search, SearchState } from '../../engine/search';
import { joinBytes } from '../../formats/common/bytes';
import { combined } from './collector';
import { isFurther } from './furthest';
import type { Report } from './protocol';
import { Scouted } from './scouting/scouted';

type Fresh = Pick<Report, 'packed' | 'descriptions'>;

export class Tally {
  private readonly packing: Packing;
  private readonly scouted: Scouted;
  /** The search itself has delivered a result, which a scout might then repeat. */
  private hasOwnResults: boolean;
  /** Of the objects that were delivered. */
  private readonly keys = new Set<string>();

  constructor(
    private readonly search: Search,
    readonly state: Omit<SearchState, 'units'>,
  ) {
    this.packing = new Packing(search.definition);
    this.scouted = new Scouted(this.packing, state.scouted ?? []);
    this.hasOwnResults = state.solutions > this.scouted.solutions.length;
  }

  get takesScouted(): boolean {
    return !this.hasOwnResults && !this.scouted.isFull;
  }

  recognise(packed: Uint8Array): void {
    const { packing } = this;
    const by = distinctionIn(this.search.goal);
    for (let index = 0; by && index < packing.count(packed); index++) {
      this.keys.add(keyIn(packing.definition, objectAt(packing, packed, index), by));
    }
  }

  /** Gives the results that are new. */
  add(report: Report): Fresh {
    const { state, search } = this;
    const { combination, furthest, scouting } = report;
    if (scouting && !this.takesScouted) return { packed: report.packed.subarray(0, 0) };
    if (combination) state.combination = combined(state.combination, combination);
    if (furthest && isFurther(search.definition, furthest, state.furthest)) state.furthest = furthest;
    const fresh = this.freshOf(report);
    const count = report.count - this.packing.count(report.packed) + this.packing.count(fresh.packed);
    state.solutions += count;
    this.hasOwnResults ||= (report.keys?.length ?? count) > 0 && !scouting;
    return fresh;
  }

  private freshOf(report: Report): Fresh {
    if (report.keys) return this.newObjectsOf(report, report.keys);
    return { packed: objectiveOf(this.search.goal) ? this.smallerOf(report) : this.unseenOf(report) };
  }

  /** Another worker may have found something as small in the meantime. */
  private smallerOf({ packed, sizes }: Report): Uint8Array {
    const outdone = sizes.filter((size) => size >= (this.state.smallest ?? Infinity)).length;
    if (outdone < sizes.length) this.state.smallest = sizes.at(-1);
    return packed.subarray(outdone * this.packing.size);
  }

  private newObjectsOf({ packed, descriptions }: Report, keys: string[]): Fresh {
    const { size } = this.packing;
    const isNew = keys.map((key) => this.keys.size < this.keys.add(key).size);
    return {
      packed: joinBytes(isNew.flatMap((is, at) => (is ? [packed.subarray(at * size, (at + 1) * size)] : []))),
      descriptions: descriptions?.filter((_, at) => isNew[at]),
    };
  }

  private unseenOf({ packed, scouting }: Report): Uint8Array {
    if (!scouting || packed.length === 0) return this.scouted.without(packed);
    const fresh = this.scouted.admit(packed);
    this.state.scouted = this.scouted.solutions;
    return fresh;
  }
}
