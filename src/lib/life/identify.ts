/**
 * What a pattern is, found by running it on a bitboard until its first generation comes back, in place or moved. A
 * second run over one period then measures it.
 */
import { bestCode, orientationsOf } from './apgcode';
import { countBits } from './bits';
import type { Board } from './board';
import type { Bounds } from './grid';
import { sameShape, trim, unionOf, type Box, type Pattern } from './pattern';
import { boardOver, reachOf } from './reach';
import { flashes, hasB0, type Rule } from './rule';
import type { States } from './states';
import type { World } from './world';

export interface Identity {
  kind: 'still life' | 'oscillator' | 'spaceship';
  period: number;
  /** How far it moves in a period, right and down. */
  dx: number;
  dy: number;
  /** The mean number of cells that change in a generation. */
  heat: number;
  minPopulation: number;
  maxPopulation: number;
  /** The cells that change, and those that are always on, in their places. A spaceship has neither. */
  rotor?: Pattern;
  stator?: Pattern;
  /** Canonical among the orientations that keep the rule. Only for two states on the empty plane, and not if huge. */
  apgcode?: string;
}

export interface IdentifyOptions {
  maxPeriod?: number;
  /** The search also ends after stepping this many cells in all, which is what stops a pattern that grows. */
  maxCellSteps?: number;
  bounds?: Bounds;
  states?: States;
  /** 1 if the pattern is of an odd generation. */
  phase?: number;
}

interface Cycle {
  period: number;
  dx: number;
  dy: number;
  /** Holds every generation of the period, and the one after. */
  envelope: Box;
}

export const MAX_PERIOD = 1_000_000;
const MAX_CELL_STEPS = 4e9;
/** A pattern that keeps to its size is likelier to come back, so it is run this many times as long. */
const PATIENCE_WITH_COMPACT = 5;
/** The most cells, summed over the boxes of all phases, of an object that is given an apgcode. */
const MAX_CODED_CELLS = 4e8;

/** Undefined if the pattern is empty, or does not come back within the limits. */
export function identify(pattern: Pattern, rule: Rule, options: IdentifyOptions = {}): Identity | undefined {
  const start = trim(pattern);
  const world = { rule, bounds: options.bounds, states: options.states };
  const cycle = start.width === 0 ? undefined : findCycle(start, world, options);
  return cycle && measure(start, world, cycle, options.phase);
}

/** As people write it: `c/4 diagonal`, `2c/5 orthogonal`, `(2,1)c/6`. */
export function speedOf({ period, dx, dy }: Pick<Identity, 'period' | 'dx' | 'dy'>): string {
  const [far, near] = [Math.abs(dx), Math.abs(dy)].sort((a, b) => b - a);
  if (near !== 0 && near !== far) return `(${far},${near})c/${period}`;
  return `${far === 1 ? '' : far}c${period === 1 ? '' : `/${period}`} ${near === 0 ? 'orthogonal' : 'diagonal'}`;
}

/** `still life`, `period 3 oscillator` or `c/4 diagonal spaceship`. */
export function describeIdentity(identity: Pick<Identity, 'kind' | 'period' | 'dx' | 'dy'>): string {
  if (identity.kind === 'still life') return identity.kind;
  return `${identity.kind === 'oscillator' ? `period ${identity.period}` : speedOf(identity)} ${identity.kind}`;
}

function findCycle(start: Pattern, world: World, options: IdentifyOptions): Cycle | undefined {
  const { maxPeriod = MAX_PERIOD, maxCellSteps = MAX_CELL_STEPS } = options;
  let board = boardOver(reachOf(start, 4, world), world, options.phase).add(start);
  const cells = board.population();
  const stride = flashes(world.rule) ? 2 : 1;
  let envelope: Box = start;
  for (let period = 1, safeSteps = 4, cellSteps = 0; period <= maxPeriod && cellSteps <= maxCellSteps; period++) {
    board.step();
    const box = board.boundingBox();
    if (box.width === 0) return undefined;
    const hasSpread = box.width * box.height > 2 * start.width * start.height;
    cellSteps += (board.words.length * 32) / (hasSpread ? 1 : PATIENCE_WITH_COMPACT);
    envelope = unionOf(envelope, box);
    const [dx, dy] = [box.x - start.x, box.y - start.y];
    const mayMatch = box.width === start.width && box.height === start.height && !(world.bounds && (dx || dy));
    if (mayMatch && period % stride === 0 && board.population() === cells && sameShape(board.toPattern(box), start)) {
      return { period, dx, dy, envelope };
    }
    if (--safeSteps === 0) {
      safeSteps = 16 + ((box.width + box.height) >> 5);
      board = movedTo(boardOver(reachOf(box, safeSteps, world), world, board.phase), board);
    }
  }
  return undefined;
}

function movedTo(target: Board, source: Board): Board {
  source.planes.forEach((words, plane) => source.forEachCell((x, y) => target.set(x, y, target.planes[plane]), words));
  return target;
}

function measure(start: Pattern, world: World, { period, dx, dy, envelope }: Cycle, phase = 0): Identity {
  const board = boardOver(reachOf(envelope, 1, world), world, phase).add(start);
  const { words, planes } = board;
  const [before, changing] = [planes.map((plane) => plane.slice()), new Int32Array(words.length)];
  const isPlain = !world.bounds && !world.states && !hasB0(world.rule);
  const isCoded = isPlain && envelope.width * envelope.height * period <= MAX_CODED_CELLS;
  let [changes, minPopulation, maxPopulation] = [0, Infinity, 0];
  let code: string | undefined;
  for (let generation = 0; generation < period; generation++) {
    const cells = board.population();
    minPopulation = Math.min(minPopulation, cells);
    maxPopulation = Math.max(maxPopulation, cells);
    if (isCoded) code = bestCode(cellsOf(board), board.boundingBox(), orientationsOf(world.rule), code);
    planes.forEach((plane, at) => before[at].set(plane));
    board.step();
    for (let i = 0; i < words.length; i++) {
      let changed = 0;
      for (let at = 0; at < planes.length; at++) changed |= planes[at][i] ^ before[at][i];
      changes += countBits(changed);
      changing[i] |= changed;
    }
  }
  const measures = { period, dx, dy, heat: changes / period, minPopulation, maxPopulation };
  if (dx !== 0 || dy !== 0) return { kind: 'spaceship', ...measures, apgcode: code && `xq${period}_${code}` };
  const steady = words.map((word, i) => word & ~changing[i]);
  return {
    kind: period === 1 ? 'still life' : 'oscillator',
    ...measures,
    rotor: board.toPattern(envelope, [changing]),
    stator: board.toPattern(envelope, [steady]),
    apgcode: code && `${period === 1 ? `xs${minPopulation}` : `xp${period}`}_${code}`,
  };
}

function cellsOf(board: Board): number[] {
  const cells: number[] = [];
  board.forEachCell((x, y) => cells.push(x, y));
  return cells;
}
