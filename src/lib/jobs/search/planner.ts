/**
 * Decides when a worker should stop to measure, and whether to change plan on what it finds. A search begins at once on
 * the first guess, so a short one pays nothing. Rivals are sized each time that the search has run four
 * times as long, in a share of the time that it still seems to need.
 */
import type { Plan } from '../../engine/engine';
import { samePlan, traitsOf } from '../../engine/planning/plans';
import type { Unit } from '../../engine/units';
import type { Findings, Rival, StudyRequest } from './protocol';
import type { Standing } from './scouting/allowance';
import { scaled, type Spread } from './time-left';

/** All times are seconds of one worker's searching. */
const FIRST_RACE = 1;
const FIRST_ESTIMATE = 0.2;
/** Estimates take this share of the time, and for someone who is waiting for a good one, at first up to the larger. */
const ESTIMATE_SHARE = 0.03;
const EAGER_SHARE = 0.3;
const PATIENCE = 10;
/** Early on, the share is this much for each time that the search must still run as long as it has. */
const EAGERNESS = 0.015;
const SHORTEST_ESTIMATE = 0.03;
const LONGEST_ESTIMATE = 3;
const LONGEST_RACE = 20;
/**
 * The time left can be overestimated a hundredfold, so a race is also held to a share of the time so far. The first may
 * take longer, unless the estimate that calls for it is in doubt.
 */
const RACE_SHARE = 0.2;
const FIRST_RACE_LENGTH = 0.7;
const DOUBTFUL_RACE_SHARE = 0.08;
const TRIAL_SHARE = 0.1;
/** Samples often fall several times short, and a wrong change throws away all that was searched. */
const MARGIN = 4;
/** Units of a forced plan get this share of the time that went into them, and up to so many seconds are then given up. */
const INHERITED_SHARE = 0.25;
const MOST_GIVEN_UP = 120;

export class Planner {
  /** The time spent on the present plan, and on all plans. */
  private spent = 0;
  private spentInAll = 0;
  private lastEstimate = 0;
  private nextEstimate = FIRST_ESTIMATE;
  private nextRace = FIRST_RACE;
  private asked: StudyRequest | undefined;
  /** The time for the present plan from its beginning to its end. */
  private total: Spread | undefined;
  /** The size of the samples behind it. */
  private weight = 0;
  /** The latest time of each rival that has been sized. */
  private timed: Rival[] = [];

  constructor(
    public plan: Plan,
    private readonly plans: Plan[],
    /** The seconds that have gone into units that were cut under a forced plan, if that is what the search has. */
    private inherited?: number,
  ) {}

  /** What the scouts' allowance depends on. */
  get standing(): Standing {
    return { spent: this.spentInAll, left: this.remaining?.likely, traits: traitsOf(this.plan) };
  }

  /** One worker's time for the rest, unless there is no estimate or the search has outlasted it. */
  get remaining(): Spread | undefined {
    const { total, spent } = this;
    return total && total.likely > spent ? scaled(total, 1 - spent / total.likely) : undefined;
  }

  /** The share of the present plan that is done. */
  get fraction(): number | undefined {
    return this.remaining && this.spent / this.total!.likely;
  }

  addTime(seconds: number): void {
    this.spent += seconds;
    this.spentInAll += seconds;
  }

  /** The study under way, if any, will never be reported. */
  forgetStudy(): void {
    this.asked = undefined;
  }

  /** A study, if one is due. Without someone to see them, estimates are made only for a race. */
  request(units: () => Unit[], { watched, racing }: { watched: boolean; racing: boolean }): StudyRequest | undefined {
    const { spent, spentInAll, lastEstimate } = this;
    const others = this.plans.filter((plan) => this.inherited !== undefined || !samePlan(plan, this.plan));
    const rivals = racing && spentInAll >= this.nextRace ? others : [];
    const due = watched && spent >= this.nextEstimate;
    if (this.asked || (rivals.length === 0 && !due)) return undefined;
    const share = watched ? this.watchedShare : ESTIMATE_SHARE;
    const seconds = Math.min(Math.max(share * (spent - lastEstimate), SHORTEST_ESTIMATE), LONGEST_ESTIMATE);
    const overtime = watched ? Math.min(spent / 2, LONGEST_ESTIMATE) : seconds;
    const raceSeconds = Math.min(
      traitsOf(this.plan).outrunsEstimates
        ? spentInAll * DOUBTFUL_RACE_SHARE
        : Math.max(spentInAll * RACE_SHARE, FIRST_RACE_LENGTH),
      LONGEST_RACE,
    );
    const trialSeconds = Math.min(spentInAll * TRIAL_SHARE, LONGEST_RACE);
    return (this.asked = { units: units(), seconds, overtime, rivals, raceSeconds, trialSeconds, timed: this.timed });
  }

  /** Takes in a study. Gives a plan to begin afresh with, if there is a clearly better one. */
  consider({ remaining, weight, cost, timed = [], best }: Findings): Plan | undefined {
    this.timed = [...timed, ...this.timed.filter((old) => !timed.some(({ plan }) => samePlan(plan, old.plan)))];
    if (this.asked?.rivals.length) this.nextRace = 4 * this.spentInAll;
    this.asked = undefined;
    if (remaining) this.estimate(remaining, weight);
    this.lastEstimate = this.spent;
    // The next is due before this one runs out, unless that would cost too much.
    const useful = Math.min(this.spent / 2, (this.remaining?.likely ?? Infinity) / 2);
    const affordable = cost / (2 * this.watchedShare);
    this.nextEstimate = this.spent + Math.max(Math.min(useful, LONGEST_ESTIMATE / ESTIMATE_SHARE), affordable);
    return best && this.beats(best) ? this.changeTo(best.plan) : undefined;
  }

  /** The first guess, once it is time to leave the units of a forced plan. After long work only a race can say so. */
  leaveInherited(): Plan | undefined {
    const { inherited = Infinity, spent } = this;
    const isTime = inherited <= MOST_GIVEN_UP && spent >= Math.max(INHERITED_SHARE * inherited, FIRST_RACE);
    return isTime ? this.changeTo(this.plans[0]) : undefined;
  }

  changeTo(plan: Plan): Plan {
    [this.total, this.inherited] = [undefined, undefined];
    [this.spent, this.lastEstimate, this.nextEstimate] = [0, 0, FIRST_ESTIMATE];
    return (this.plan = plan);
  }

  private get watchedShare(): number {
    const wanted = (EAGERNESS * (this.total ? (this.remaining?.likely ?? 0) : Infinity)) / this.spent;
    return this.spent > PATIENCE ? ESTIMATE_SHARE : Math.min(Math.max(wanted, ESTIMATE_SHARE), EAGER_SHARE);
  }

  /** A geometric mean of the new sample and the earlier ones, which count for less as they age. */
  private estimate(remaining: Spread, weight: number): void {
    const { likely } = remaining;
    const earlier = this.remaining?.likely;
    this.weight = weight + (earlier ? (this.weight * this.lastEstimate) / this.spent : 0);
    const mean = likely ** (weight / this.weight) * (earlier ?? 1) ** (1 - weight / this.weight);
    this.total = likely > 0 ? scaled(remaining, (this.spent + mean) / likely) : undefined;
  }

  private beats({ seconds }: Rival): boolean {
    // Where estimates can be far too high, only the time that the plan has had counts against it.
    const left = traitsOf(this.plan).outrunsEstimates
      ? Math.min(this.remaining?.low ?? Infinity, this.spent)
      : this.remaining?.low;
    return seconds * MARGIN < (left ?? this.spent);
  }
}
