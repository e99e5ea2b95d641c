/**
 * One tick: plan it, then carry the plan out. Both are pure. Chance comes from the game's seed and the tick's number
 * alone, so the plan that a paused game shows is the one that its next step follows.
 */
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { mixHash } from '../life/bits';
import { cellValue, type Program } from './compile';
import { resolveConflicts } from './conflicts';
import type { Condition, Ending, Game, GameRule, Sound, Tally } from './game';
import type { Buttons } from './input';
import { findMatches, type Matches } from './matches';
import { arranged } from './places';
import { steeringOf } from './symmetry';
import { census, type World } from './world';

export interface TickPreview extends Matches {
  /** For each match, 1 if it happens and 0 if it lost a conflict. */
  kept: Uint8Array;
}

export interface TickResult {
  world: World;
  sounds: Set<Sound>;
  /** For each cell that something moved into, how far back in the world's cells it came from; otherwise 0. */
  moves: Int16Array;
  /** The centre of a match that the player's arrows made happen, if there was one. */
  steered: number | undefined;
}

export function tick(program: Program, world: World, buttons: Buttons = 0): TickResult {
  return carryOut(program, world, planTick(program, world, buttons));
}

export function planTick(program: Program, world: World, buttons: Buttons): TickPreview {
  const { game } = program;
  const holds = judge(game, world);
  const forms = game.rules
    .flatMap((rule, number) => (isDue(rule, world) && rule.conditions.every(holds) ? program.rules[number].forms : []))
    .filter((form) => (buttons & form.watched) === form.needed);
  const random = xoroshiro128plus(mixHash(mixHash(mixHash(1, game.seed), world.tick), 0));
  const matches = findMatches(forms, world.cells, random);
  return { ...matches, kept: resolveConflicts(program, matches, world.cells.length, random) };
}

/** Whether a rule has its turn in the tick that comes next. */
export function isDue({ enabled, every }: GameRule, world: World): boolean {
  return enabled && !world.ending && (world.tick + 1) % every === 0;
}

/** The buttons that some rule reads, but none in the next tick. A short press of one is better kept for later. */
export function buttonsAwaited({ game, rules }: Program, world: World): Buttons {
  let [ever, now] = [0, 0];
  game.rules.forEach((rule, number) => {
    for (const { needed } of rules[number].forms) {
      if (rule.enabled) ever |= needed;
      if (isDue(rule, world)) now |= needed;
    }
  });
  return ever & ~now;
}

export function carryOut({ game, rules, offsets }: Program, before: World, plan: TickPreview): TickResult {
  const cells = before.cells.slice();
  const moves = new Int16Array(cells.length);
  const fired = rules.map(() => 0);
  for (let match = 0; match < plan.kept.length; match++) {
    if (!plan.kept[match]) continue;
    fired[plan.rules[match]]++;
    for (const { place, from, spawn } of rules[plan.rules[match]].effects) {
      const cell = plan.centres[match] + offsets[arranged(plan.arrangements[match], place)];
      const source = plan.centres[match] + offsets[arranged(plan.arrangements[match], from)];
      cells[cell] = source === cell ? spawn : before.cells[source];
      moves[cell] = cell - source;
    }
  }
  const { counters, sounds, endings } = sideEffects(game, before, fired);
  const world = { ...before, cells, counters, tick: before.tick + 1 };
  const holds = judge(game, world);
  for (const goal of game.goals) if (goal.conditions.every(holds)) endings.add(goal.outcome);
  world.ending ??= endings.has('win') ? 'win' : [...endings][0];
  const steers = game.rules.map((rule, number) => fired[number] > 0 && steeringOf(rule));
  const steered = plan.centres.find((_, match) => plan.kept[match] && steers[plan.rules[match]]);
  return { world, sounds, moves, steered };
}

/** `fired` says how many matches of each rule happened. */
function sideEffects(
  game: Game,
  world: World,
  fired: number[],
): { counters: number[]; sounds: Set<Sound>; endings: Set<Ending> } {
  const effects = { counters: [...world.counters], sounds: new Set<Sound>(), endings: new Set<Ending>() };
  game.rules.forEach((rule, number) => {
    for (const action of fired[number] > 0 ? rule.actions : []) {
      if (action.do === 'sound') effects.sounds.add(action.sound);
      if (action.do === 'count') effects.counters[counterNumber(game, action.counter)] += action.by * fired[number];
      if (action.do === 'win' || action.do === 'lose') effects.endings.add(action.do);
    }
  });
  return effects;
}

function counterNumber({ counters }: Game, name: string): number {
  return counters.findIndex((counter) => counter.name === name);
}

/** Reads counters and numbers of cells. The cells are counted once, and only if they are asked for. */
export function tallies(game: Game, world: World): (tally: Pick<Tally, 'if' | 'name'>) => number {
  let counts: Int32Array | undefined;
  return (tally) =>
    tally.if === 'counter'
      ? world.counters[counterNumber(game, tally.name)]
      : (counts ??= census(world))[cellValue(game, tally.name)];
}

/** Inputs turn with a rule's forms, so they pass here and are tested form by form. */
function judge(game: Game, world: World): (condition: Condition) => boolean {
  const amountOf = tallies(game, world);
  return (condition) => {
    if (condition.if === 'input') return true;
    const amount = amountOf(condition);
    if (condition.is === 'exactly') return amount === condition.value;
    return condition.is === 'at least' ? amount >= condition.value : amount <= condition.value;
  };
}
