/** Velocities, and the speed limits of a rule. */
import { InputError } from '../../life/errors';
import type { Rule } from '../../life/rule';
import { excerpt } from '../../life/wording';

/** In `period` generations a ship moves `forward` cells up and `sideways` cells left, which is never more. */
export interface Velocity {
  forward: number;
  sideways: number;
  period: number;
}

export type Direction = 'orthogonal' | 'diagonal' | 'oblique';

export const MAX_PERIOD = 60;

const STRAIGHT = /^(\d*)c(?:\/(\d+))?(d|diag|diagonal|o|orthogonal)?$/;
const VECTOR = /^\(-?(\d+),-?(\d+)\)c?(?:\/(\d+))?$/;

export function parseVelocity(spelling: string): Velocity {
  const [first, second, period] = readNumbers(spelling);
  const velocity = { forward: Math.max(first, second), sideways: Math.min(first, second), period };
  const name = excerpt(spelling.trim());
  if (velocity.forward === 0) throw new InputError(`the velocity ${name} does not move; a ship must`);
  if (period < 1 || period > MAX_PERIOD) throw new InputError(`the period of ${name} must be 1 to ${MAX_PERIOD}`);
  if (velocity.forward > period)
    throw new InputError(`the velocity ${name} is faster than light, which no rule allows`);
  return velocity;
}

/** Whether it is spelled like one, possible or not. */
export function isVelocity(spelling: string): boolean {
  return [VECTOR, STRAIGHT].some((form) => form.test(tidied(spelling)));
}

function tidied(spelling: string): string {
  return spelling
    .trim()
    .toLowerCase()
    .replace(/(?<!\d)\s|\s(?!\d)/g, '');
}

function readNumbers(spelling: string): number[] {
  const text = tidied(spelling);
  const vector = VECTOR.exec(text);
  if (vector) return [vector[1], vector[2], vector[3] ?? 1].map(Number);
  const straight = STRAIGHT.exec(text);
  if (!straight) {
    throw new InputError(`cannot read the velocity "${excerpt(spelling)}"; write one like c/4, 2c/5, c/4d or (2,1)c/6`);
  }
  const distance = straight[1] || 1;
  return [distance, straight[3]?.startsWith('d') ? distance : 0, straight[2] ?? 1].map(Number);
}

export function directionOf({ forward, sideways }: Velocity): Direction {
  if (sideways === 0) return 'orthogonal';
  return sideways === forward ? 'diagonal' : 'oblique';
}

export function velocityName(velocity: Velocity): string {
  const { forward, sideways, period } = velocity;
  if (directionOf(velocity) === 'oblique') return `(${forward},${sideways})c/${period}`;
  return `${forward > 1 ? forward : ''}c/${period}${sideways ? 'd' : ''}`;
}

/** Edges `across · x + along · y = constant`, each with a number of generations over which to watch it advance. */
const EDGES = [
  { across: 0, along: 1, generations: 1 },
  { across: 1, along: 2, generations: 1 },
  { across: 1, along: 1, generations: 1 },
  { across: 1, along: 1, generations: 2 },
];
type Edge = (typeof EDGES)[number];

/** Refuses a velocity at which some straight edge would have to advance faster than any pattern's can. */
export function checkSpeed(velocity: Velocity, rule: Rule): void {
  const { forward, sideways, period } = velocity;
  const limits = EDGES.map((edge) => ({ ...edge, speed: greatestAdvance(edge, rule) / edge.generations }));
  const periods = limits.map(({ across, along, speed }) => (across * sideways + along * forward) / speed);
  const shortest = Math.ceil(Math.max(...periods));
  if (period >= shortest) return;
  const limit = Number.isFinite(shortest)
    ? `a ship needs at least ${shortest} generations to move that far`
    : 'no pattern in it can travel';
  throw new InputError(`the velocity ${velocityName(velocity)} is faster than the rule ${rule.name} allows: ${limit}`);
}

/** How far beyond the edge a cell can be born, found by trying all that could lie behind the edge. */
function greatestAdvance({ across, along, generations }: Edge, rule: Rule): number {
  const side = 2 * generations + 1;
  const distance = (place: number): number =>
    across * ((place % side) - generations) + along * (Math.floor(place / side) - generations);
  const square = Array.from({ length: side * side }, (_, place) => place);
  for (let advance = (across + along) * generations; advance > 0; advance--) {
    const behind = square.filter((place) => distance(place) >= advance);
    for (let choice = 1; choice < 2 ** behind.length; choice++) {
      const cells = new Uint8Array(square.length);
      behind.forEach((place, at) => (cells[place] = (choice >> at) & 1));
      if (laterState(cells, side, square.length >> 1, generations, rule)) return advance;
    }
  }
  return 0;
}

function laterState(cells: Uint8Array, side: number, place: number, generations: number, rule: Rule): number {
  if (generations === 0) return cells[place];
  let neighbourhood = 0;
  for (let dy = -1; dy <= 1; dy++) {
    for (let dx = -1; dx <= 1; dx++) {
      neighbourhood = 2 * neighbourhood + laterState(cells, side, place + dy * side + dx, generations - 1, rule);
    }
  }
  return rule.table[neighbourhood];
}
