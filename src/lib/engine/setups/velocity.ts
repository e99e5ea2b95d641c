/** Guesses the velocity of a ship from its front. */
import { cellAt, ON, onlyOn, trim, UNKNOWN, type Box, type Pattern } from '../../life/pattern';
import type { Rule } from '../../life/rule';
import { phasesOf, step } from '../../life/step';
import type { Point } from '../../life/transform';
import { OUTWARD } from '../editing/sides';
import { forEachPosition, positionsIn } from '../editing/scope';
import { along, reachOf } from './lines';

export interface Velocity {
  period: number;
  dx: number;
  dy: number;
}

const LONGEST_GUESSED_PERIOD = 8;
/** A guess is made from at most this many on cells, so that it is quick on any pattern. */
const SAMPLED_CELLS = 400;

/** A short front must bring back so many on cells to tell anything. */
const FEWEST_CONFIRMED = 3;
/** A larger front shows its velocity in the part that comes back, if it has one. */
const LARGEST_SHORT_FRONT = 1024;

/** Undefined if nothing comes back. */
export function guessVelocity(partial: Pattern, rule: Rule): Velocity | undefined {
  const ofPart = velocityOfSoundPart(partial, rule);
  if (ofPart && (ofPart.dx !== 0 || ofPart.dy !== 0)) return ofPart;
  const isShortFront = !partial.cells.includes(UNKNOWN) && partial.cells.length <= LARGEST_SHORT_FRONT;
  return (isShortFront ? velocityOfTip(trim(partial), rule) : undefined) ?? ofPart;
}

/**
 * A front may be too short for any part of it to come back whole. But the cut sways one more line in each generation,
 * and no more. So the lines beyond its reach must be just those of the front, moved, and the more on cells they hold,
 * the likelier the velocity.
 */
function velocityOfTip(front: Pattern, rule: Rule): Velocity | undefined {
  const cells = onCellsOf(front);
  let best: { velocity?: Velocity; confirmed: number } = { confirmed: FEWEST_CONFIRMED - 1 };
  phasesOf(front, rule, LONGEST_GUESSED_PERIOD + 1).forEach((later, period) => {
    const laterCells = onCellsOf(later);
    for (const outward of Object.values(OUTWARD)) {
      const lastSound = reachOf(cells, outward) - period;
      const isSound = ([x, y]: Point): boolean => along(outward, x, y) <= lastSound;
      const sound = laterCells.filter(isSound);
      if (sound.length <= best.confirmed) continue;
      forEachPosition(shiftsWithin(period), (dx, dy) => {
        if (along(outward, dx, dy) >= 0) return;
        const expected = cells.map(([x, y]): Point => [x + dx, y + dy]).filter(isSound);
        if (String(expected) === String(sound)) best = { velocity: { period, dx, dy }, confirmed: sound.length };
      });
    }
  });
  return best.velocity;
}

function onCellsOf(pattern: Pattern): Point[] {
  return positionsIn(pattern, (x, y) => cellAt(pattern, x, y) === ON);
}

function shiftsWithin(period: number): Box {
  return { x: -period, y: -period, width: 2 * period + 1, height: 2 * period + 1 };
}

/**
 * The velocity under which most of the partial comes back. A front decays from its broken end, so the part that is
 * still sound after a period shows the motion.
 */
function velocityOfSoundPart(partial: Pattern, rule: Rule): Velocity | undefined {
  const all = onCellsOf(partial);
  const sample = all.filter((_, index) => index % Math.ceil(all.length / SAMPLED_CELLS) === 0);
  let later = onlyOn(partial);
  const returns: (Velocity & { score: number })[] = [];
  for (let period = 1; period <= LONGEST_GUESSED_PERIOD; period++) {
    later = step(later, rule);
    forEachPosition(shiftsWithin(period), (dx, dy) => {
      const score = sample.filter(([x, y]) => comesBack(partial, later, x, y, [dx, dy])).length;
      if (score > 0) returns.push({ period, dx, dy, score });
    });
  }
  if (returns.length === 0) return undefined;
  const best = returns.reduce((a, b) => (b.score > a.score ? b : a));
  // A multiple of the period can score a little higher by chance.
  const { period, dx, dy } = returns.find((each) => sameSpeed(each, best) && 2 * each.score >= best.score)!;
  return { period, dx, dy };
}

function sameSpeed(a: Velocity, b: Velocity): boolean {
  return a.dx * b.period === b.dx * a.period && a.dy * b.period === b.dy * a.period;
}

/** Whether the decided cells round (x, y) are found again, moved by `shift`. */
function comesBack(partial: Pattern, later: Pattern, x: number, y: number, shift: Point): boolean {
  if (cellAt(later, x + shift[0], y + shift[1]) !== ON) return false;
  for (let row = y - 2; row <= y + 2; row++) {
    for (let column = x - 2; column <= x + 2; column++) {
      const state = cellAt(partial, column, row);
      if (state !== UNKNOWN && state !== cellAt(later, column + shift[0], row + shift[1])) return false;
    }
  }
  return true;
}
