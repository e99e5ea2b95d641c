/**
 * Scouts look for a first solution beside a search that has found none. One climbs each ladder of sub-searches
 * (engine/planning/sub-searches.ts), and one runs the whole search under each other plan. They take turns of growing
 * length, the one that has had least time first, so small solutions come first and a scout that is stuck blocks nobody.
 *
 * What they find is checked like any result. They never touch the search's own units, so they can lose nothing.
 */
import { cellCount } from '../../../engine/definition';
import { smallerThan, type Plan } from '../../../engine/engine';
import { makeEngine, plansFor, samePlan } from '../../../engine/planning/plans';
import { embedded, laddersOf, type SubSearch } from '../../../engine/planning/sub-searches';
import { cellsOf, compile, type Problem } from '../../../engine/problem/problem';
import { isWanted } from '../../../engine/results/check';
import { reductionOf, type Search } from '../../../engine/search';
import { NO_REDUCTION } from '../../../engine/symmetry/reduction';
import { WHOLE_SEARCH } from '../../../engine/units';
import { SLICE_MS } from '../../thread';
import { Collector } from '../collector';
import type { Order, Report, ScoutClass, ScoutReport } from '../protocol';
import { Walk } from '../walk';

/** A turn lasts half of the time that the scout has had, within these seconds. */
const SHORTEST_TURN = 0.002;
const LONGEST_TURN = 1;
/** After this many seconds of scouting an engine lives for one turn only, which bounds their memory. */
const KEEP_ENGINES = 5;
/** On more cells than this, a second engine for the whole search takes too long to build. */
const MAX_RIVAL_CELLS = 2 ** 15;
/** Another engine is far likelier to help than another direction, and gets this many times the share of a ladder. */
const OTHER_ENGINE_WEIGHT = 12;
const OTHER_DIRECTION_WEIGHT = 0.5;

const CLASSES: ScoutClass[] = ['narrow', 'wide'];

class Scout {
  seconds = 0;
  hasFound = false;
  /** When minimising: its engine looks only below this size. */
  bound = Infinity;
  rung: SubSearch | undefined;
  plan!: Plan;
  problem: Problem | undefined;
  readonly walk = new Walk();

  constructor(
    private readonly ladder: Iterator<SubSearch>,
    readonly weight = 1,
    /** Its plan for the whole search. A scout on a ladder takes the first guess for each rung. */
    readonly rival?: Plan,
  ) {
    this.climb();
  }

  get class(): ScoutClass | undefined {
    return this.rung && (this.rung.isNarrow ? 'narrow' : 'wide');
  }

  climb(): void {
    this.rung = this.ladder.next().value;
    this.problem = undefined;
    this.walk.use(undefined);
    this.walk.add([WHOLE_SEARCH]);
  }

  prepare({ goal }: Search): void {
    const { definition } = this.rung!;
    this.plan = this.rival ?? plansFor(definition, goal, {})[0];
    this.bound = Infinity;
    this.problem ??= compile(definition, goal);
    this.walk.use(makeEngine(this.problem, reductionOf({ definition, goal }, this.plan), this.plan));
  }
}

export class Scouts {
  private readonly all: Scout[];
  private readonly collector: Collector;
  /** By class: whose turn it is, and at how many of its seconds that ends. */
  private readonly turns = new Map<ScoutClass, { scout: Scout; end: number }>();
  private ruledOut = 0;
  private ended: ScoutReport['ended'];

  constructor(private readonly search: Search) {
    this.collector = new Collector({ search, reduction: NO_REDUCTION, earlier: [] });
    this.all = [...laddersOf(search.definition).map((ladder) => new Scout(ladder)), ...rivalsOf(search)];
  }

  get hasFound(): boolean {
    return this.all.some((scout) => scout.hasFound);
  }

  /** `plan` is the one that the search itself follows. */
  slice({ scout: wanted, smallest, ...order }: Order, plan: Plan): Partial<Report> {
    const { collector } = this;
    const open = (): Scout[] => this.all.filter(({ rung, rival }) => rung && !(rival && samePlan(rival, plan)));
    const start = performance.now();
    collector.hear({ smallest });
    collector.wanted = order.wanted;
    if (this.ended && samePlan(this.ended.plan, plan)) this.ended = undefined;
    let trying: ScoutReport['trying'];
    for (let now = start; now - start < SLICE_MS && collector.count < order.wanted;) {
      const scout = this.whoseTurn(wanted!, open());
      if (!scout) break;
      trying = this.stride(scout, smallest);
      scout.seconds += (performance.now() - now) / 1000;
      now = performance.now();
    }
    const left = CLASSES.filter((each) => open().some((scout) => scout.class === each));
    const seconds = (performance.now() - start) / 1000;
    const { ruledOut, ended } = this;
    return { ...collector.gather(), scouting: { class: wanted!, seconds, left, trying, ruledOut, ended } };
  }

  private whoseTurn(wanted: ScoutClass, open: Scout[]): Scout | undefined {
    const fitting = open.filter((scout) => scout.class === wanted);
    const turn = this.turns.get(wanted);
    if (turn && fitting.includes(turn.scout) && turn.scout.seconds < turn.end) return turn.scout;
    const [scout] = fitting.sort((a, b) => a.seconds / a.weight - b.seconds / b.weight);
    const isLate = this.all.reduce((sum, { seconds }) => sum + seconds, 0) > KEEP_ENGINES;
    for (const other of isLate ? fitting : [])
      if (other !== scout && !other.rung!.keepsEngine) other.walk.use(undefined);
    if (!scout) return undefined;
    const length = Math.min(Math.max(scout.seconds / 2, SHORTEST_TURN), LONGEST_TURN);
    this.turns.set(wanted, { scout, end: scout.seconds + length });
    return scout;
  }

  /** Only results that the run has taken in may narrow a scout, since its end can end the search. */
  private stride(scout: Scout, smallest: number | undefined): ScoutReport['trying'] {
    const { walk } = scout;
    const rung = scout.rung!;
    if (!walk.engine) scout.prepare(this.search);
    if (smallest !== undefined && smallest < scout.bound)
      walk.narrow(smallerThan(scout.problem!, (scout.bound = smallest)));
    if (!walk.isOver && walk.advance() === 'found') this.offer(scout, cellsOf(scout.problem!, walk.engine!.values()));
    if (walk.isOver) {
      if (scout.rival) this.ended = { plan: scout.rival, seconds: scout.seconds, isEmpty: !scout.hasFound };
      this.ruledOut++;
      scout.climb();
    }
    return { width: rung.width, height: rung.height, symmetry: rung.definition.symmetry, engine: scout.plan.engine };
  }

  private offer(scout: Scout, cells: Uint8Array): void {
    if (!isWanted(scout.rung!.definition, cells)) return;
    scout.hasFound = true;
    this.collector.offer(embedded(this.search.definition, scout.rung!, cells));
  }
}

function rivalsOf({ definition, goal }: Search): Scout[] {
  if (cellCount(definition) > MAX_RIVAL_CELLS) return [];
  const plans = plansFor(definition, goal, {});
  return plans.map((plan) => {
    const isFirstOfEngine = plans.find(({ engine }) => engine === plan.engine) === plan;
    const whole = [
      { definition, x: 0, y: 0, width: definition.width, height: definition.height, isNarrow: false },
    ].values();
    return new Scout(whole, isFirstOfEngine ? OTHER_ENGINE_WEIGHT : OTHER_DIRECTION_WEIGHT, plan);
  });
}
