/** Where a pattern lives: a rule and its states, on the open plane or on a bounded grid. Pattern files spell all in one word. */
import { InputError } from './errors';
import { boundsName, parseBounds, type Bounds } from './grid';
import { CENTRE, NEIGHBOURHOODS } from './neighbourhood';
import { hasB0, LIFE, parseRuleWithStates, ruleOf, type Rule } from './rule';
import { HISTORY, SUPER, type States } from './states';
import { excerpt } from './wording';

export interface World {
  /** What the on cells follow. */
  rule: Rule;
  /** If there are more than two. */
  states?: States;
  bounds?: Bounds;
}

/** Reads `B3/S23`, `B36/S23:T30,20`, `LifeHistory:P64,64`, `345/2/4` and the like. */
export function parseWorld(spelling: string): World {
  const [name, ...grid] = spelling.replace(/\s/g, '').split(':');
  const [, plain, suffix] = /^(.+)(History|Super)$/i.exec(name) ?? [name, name];
  const { rule, states: count } = wolframRule(plain) ?? parseRuleWithStates(plain);
  const marked = suffix && (/^h/i.test(suffix) ? HISTORY : SUPER);
  if (marked && count > 2) throw new InputError(`rule ${excerpt(name)} puts ${marked.family} on a Generations rule`);
  const states = marked || (count > 2 ? { family: 'Generations' as const, count } : undefined);
  if (states && hasB0(rule)) throw new InputError(`rule ${excerpt(name)} has B0, which goes only with two states`);
  return { rule, ...(states && { states }), bounds: grid.length > 0 ? parseBounds(grid.join(':')) : undefined };
}

export function worldName(world: World): string {
  return world.bounds ? `${ruleName(world)}:${boundsName(world.bounds)}` : ruleName(world);
}

/** Without the grid, and as every Golly that has the rule reads it. */
export function ruleName({ rule: { name }, states }: World): string {
  if (!states) return name;
  if (states.family !== 'Generations') return (name === LIFE.name ? 'Life' : name) + states.family;
  const [, birth, survival, grid] = /^B(.*)\/S(.*?)([HV]?)$/.exec(name) ?? [];
  return birth === undefined ? `${name}/${states.count}` : `${survival}/${birth}/${states.count}${grid}`;
}

/** `W30` draws a one-dimensional rule down the plane: on cells stay, and the row above decides a birth. */
function wolframRule(spelling: string): { rule: Rule; states: number } | undefined {
  const number = Number(/^w(\d{1,3})$/i.exec(spelling)?.[1]);
  if (!(number < 256)) return undefined;
  if (number % 2 === 1) throw new InputError(`rule ${spelling} has B0; only even Wolfram rules are supported`);
  const next = (_: unknown, each: number): number => (each & CENTRE ? 1 : (number >> (each >> 6)) & 1);
  return { rule: ruleOf(Uint8Array.from({ length: NEIGHBOURHOODS }, next)), states: 2 };
}
