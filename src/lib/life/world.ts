/** Where a pattern lives: a rule, on the open plane or on a bounded grid. Pattern files spell both in one word. */
import { InputError } from './errors';
import { CENTRE, NEIGHBOURHOODS } from './neighbourhood';
import { parseRule, ruleOf, type Rule } from './rule';
import type { Point } from './transform';
import { excerpt } from './wording';

/** A torus if it wraps, else a walled plane. A size of 0 leaves that axis open. */
export interface Bounds {
  wraps: boolean;
  width: number;
  height: number;
}

export interface World {
  rule: Rule;
  bounds?: Bounds;
}

const MAX_GRID_SIDE = 2_000_000_000;
const OTHER_GRIDS: Record<string, string> = { K: 'a Klein bottle', C: 'a cross-surface', S: 'a sphere' };

/** Reads `B3/S23`, `B36/S23:T30,20`, `Life:P64,64` and the like. */
export function parseWorld(spelling: string): World {
  const [rule, ...suffix] = spelling.replace(/\s/g, '').split(':');
  return {
    rule: wolframRule(rule) ?? parseRule(rangeOneSpelling(rule) ?? rule),
    bounds: suffix.length > 0 ? parseBounds(suffix.join(':')) : undefined,
  };
}

export function worldName({ rule, bounds }: World): string {
  return bounds ? `${rule.name}:${bounds.wraps ? 'T' : 'P'}${bounds.width},${bounds.height}` : rule.name;
}

/** The first cell along an axis of a bounded grid, which is centred on the origin. */
export function gridStart(size: number): number {
  return 0 - Math.floor(size / 2);
}

/** The cell of a torus that a place on the plane stands for. */
export function placeOnGrid({ width, height }: Bounds, x: number, y: number): Point {
  const wrapped = (place: number, size: number): number =>
    size === 0 ? place : place - size * Math.floor((place - gridStart(size)) / size);
  return [wrapped(x, width), wrapped(y, height)];
}

function parseBounds(suffix: string): Bounds | undefined {
  const refusal = (what: string): InputError =>
    new InputError(
      `the grid :${excerpt(suffix)} is ${what}; only a plain torus (:T30,20) or walled plane (:P30,20) runs`,
    );
  const other = OTHER_GRIDS[suffix.charAt(0).toUpperCase()];
  if (other) throw refusal(other);
  if (/^t.*\d[+-]\d/i.test(suffix)) throw refusal('a torus with a shifted edge');
  const match = /^([tp])(\d+)(?:,(\d+))?$/i.exec(suffix);
  if (!match) throw refusal('unknown');
  const [width, height] = [Number(match[2]), Number(match[3] ?? match[2])];
  if (Math.max(width, height) > MAX_GRID_SIDE) {
    throw new InputError(`the grid :${excerpt(suffix)} is past the limit of ${MAX_GRID_SIDE} cells a side`);
  }
  return width + height === 0 ? undefined : { wraps: match[1].toUpperCase() === 'T', width, height };
}

/** `W30` draws a one-dimensional rule down the plane: on cells stay, and the row above decides a birth. */
function wolframRule(spelling: string): Rule | undefined {
  const number = Number(/^w(\d{1,3})$/i.exec(spelling)?.[1]);
  if (!(number < 256)) return undefined;
  if (number % 2 === 1) throw new InputError(`rule ${spelling} has B0; rules with B0 are not supported`);
  return ruleOf(
    Uint8Array.from({ length: NEIGHBOURHOODS }, (_, each) => (each & CENTRE ? 1 : (number >> (each >> 6)) & 1)),
  );
}

/** `R1,C0,M1,S3..4,B3..3,NM` is Life in the notation of Larger than Life, where M1 counts the cell itself. */
function rangeOneSpelling(spelling: string): string | undefined {
  const match = /^R1,C[012],M([01]),S(\d)\.\.(\d),B(\d)\.\.(\d),N([MN])$/i.exec(spelling);
  if (!match) return undefined;
  const [itself, ...limits] = match.slice(1, 6).map(Number);
  const isMoore = match[6].toUpperCase() === 'M';
  const counts = (least: number, most: number): string =>
    (isMoore ? '012345678' : '01234').slice(Math.max(0, least), most + 1);
  return `B${counts(limits[2], limits[3])}/S${counts(limits[0] - itself, limits[1] - itself)}${isMoore ? '' : 'V'}`;
}
