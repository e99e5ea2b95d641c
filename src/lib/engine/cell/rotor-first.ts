/**
 * Searches for an oscillator case by case, by where its rotor begins (symmetry/peeling.ts). A sweep spends most of its time
 * on still lifes round nothing, and refutes the same rotors again behind each. Here each case is a problem by itself, with
 * one variable for each position that is still, and a cell engine works outward from the position that changes. So the
 * stator is decided only where the rotor needs it, and no case is searched again as a mirror image.
 *
 * A path is a rotor step for each leader that is still, one for the leader that changes, and then the cell engine's own.
 */
import { RunError } from '../../life/errors';
import { DeadEnds } from '../backtracking/dead-ends';
import type { Definition } from '../definition';
import type { Engine, EngineStatus, Narrowing } from '../engine';
import { conditionsOf, renamedChains, type Conditions } from '../problem/conditions';
import { unknownValues, type Problem } from '../problem/problem';
import { stilled, type Stilled } from '../problem/stilled';
import { isRotorStep, peelingOrbits, remoteness, rotorStep } from '../symmetry/peeling';
import type { Reduction } from '../symmetry/reduction';
import { joined, stepState, type Unit } from '../units';
import { CellEngine, LONGEST_KEY, type CellSettings } from './engine';

/** In the distance from the leader, the part that is plain distance, beside that across the rings. @fitted boxes */
const ROUNDNESS = 0.65;
/** A still position counts as this much of its distance. @fitted boxes */
const STILL_LEAD = 0.85;
/** A position counts as further by this much of its distance from the edge, which forces much. @fitted boxes */
const EDGE_LEAD = 0.25;
/** The engines of earlier cases are kept for sampling, up to this many words of their tables. */
const MAX_KEPT_WORDS = 2 ** 20;

interface Case extends Stilled {
  engine: CellEngine;
}

export class RotorFirstEngine implements Engine {
  work = 0;
  readonly deadEnds = new DeadEnds(LONGEST_KEY);

  /** The orbits that may change. One more case follows theirs, in which none does. */
  private readonly orbits: number[][];
  /** The chains that must differ in every case. */
  private readonly differ: Int32Array[];
  private readonly kept = new Map<number, Case>();
  private keptWords = 0;
  private readonly allValues: Uint8Array;

  /** The case in hand, of which there is none before the first unit, and the unit's first. */
  private current!: Case;
  private index = 0;
  private firstIndex = 0;
  /** Whether the unit names the case, and if not, whether the later cases are still ours. */
  private isNamed = false;
  private isOpen = false;
  private cellSteps: Unit = new Int32Array(0);

  constructor(
    private readonly problem: Problem,
    private readonly reduction: Reduction,
    private readonly settings: CellSettings,
  ) {
    const mayChange = ([leader]: number[]): boolean => new Set(wordAt(problem, leader)).size > 1;
    this.orbits = peelingOrbits(problem.definition, reduction.peeling!).filter(mayChange);
    this.differ = conditionsOf(problem, reduction).differ;
    this.allValues = unknownValues(problem);
  }

  get part(): Case {
    return this.current;
  }

  take(unit: Unit): void {
    const { definition } = this.problem;
    const steps = unit.filter((step) => isRotorStep(definition, step));
    this.isNamed = steps.length > 0 && stepState(steps.at(-1)!) === 1;
    this.firstIndex = steps.length - Number(this.isNamed);
    if (steps.some((step, index) => step !== this.stepAt(index, index === this.firstIndex))) {
      throw new RunError('a unit does not follow the order of its reduction');
    }
    this.cellSteps = unit.filter((step) => !isRotorStep(definition, step));
    this.enter(this.firstIndex);
  }

  search(budget: number): EngineStatus {
    const { engine } = this.current;
    const before = engine.work;
    const status = engine.search(budget);
    this.work += engine.work - before;
    if (status !== 'exhausted' || !this.isOpen) return status;
    this.enter(this.index + 1);
    return 'paused';
  }

  values(): Uint8Array {
    return this.current ? this.widened(this.current.engine.values(), this.allValues) : this.allValues;
  }

  path(): Unit {
    const { index, firstIndex } = this;
    const steps = Array.from({ length: index - firstIndex }, (_, later) => this.stepAt(firstIndex + later, false));
    if (!this.isNamed && index < this.orbits.length) steps.push(this.stepAt(index, true, this.isOpen));
    return joined(Int32Array.from(steps), this.current.engine.path());
  }

  closeFirstStep(): void {
    if (!this.isOpen) this.current.engine.closeFirstStep();
    this.isOpen = false;
  }

  /** It is offered for no goal that has a bound, and what is said of a candidate holds for its case. */
  narrow({ otherRotor }: Narrowing): void {
    if (otherRotor) this.current.engine.narrow({ otherRotor });
  }

  furthest(): Uint8Array | undefined {
    const values = this.current?.engine.furthest();
    return values && this.widened(values, new Uint8Array(this.problem.variables));
  }

  private stepAt(index: number, changes: boolean, open = false): number {
    return rotorStep(this.problem.definition, this.orbits[index]?.[0], changes, open);
  }

  private widened(values: Uint8Array, all: Uint8Array): Uint8Array {
    const { names } = this.current;
    for (let variable = 0; variable < all.length; variable++) all[variable] = values[names[variable]];
    return all;
  }

  private enter(index: number): void {
    this.index = index;
    this.isOpen = !this.isNamed && index < this.orbits.length;
    this.current = this.kept.get(index) ?? this.keep(index, this.build(index));
    this.current.engine.take(this.cellSteps);
  }

  private keep(index: number, built: Case): Case {
    if (this.keptWords > MAX_KEPT_WORDS) {
      this.kept.clear();
      this.keptWords = 0;
    }
    this.keptWords += built.engine.tableWords;
    this.kept.set(index, built);
    return built;
  }

  private build(index: number): Case {
    const { problem, orbits, deadEnds } = this;
    const periods = new Uint8Array(problem.liveOf.length);
    for (let earlier = 0; earlier < index; earlier++) for (const position of orbits[earlier]) periods[position] = 1;
    const { problem: own, names } = stilled(problem, periods);
    const leader: number | undefined = orbits[index]?.[0];
    const positions = leader === undefined ? undefined : outwardFrom(own.definition, leader);
    const differ = renamedChains(this.differ, names);
    const conditions = leader === undefined ? { differ, ordered: [] } : this.changing(own, leader, differ);
    const settings = { ...this.settings, positions, memory: { deadEnds, tag: index } };
    return { problem: own, names, engine: new CellEngine(own, conditions, settings) };
  }

  /** The leader changes, and of the phases it is in the one in which its states read greatest. */
  private changing(own: Problem, leader: number, differ: Int32Array[]): Conditions {
    const word = wordAt(own, leader);
    const against = (phase: number): Int32Array =>
      Int32Array.from(word.flatMap((variable, each) => [variable, word[(each + phase) % word.length]]));
    const ordered = this.reduction.phases ? word.slice(1).map((_, phase) => against(phase + 1)) : [];
    return { differ: [against(1), ...differ], ordered };
  }
}

/** The variables of a position, by generation. */
function wordAt({ definition, variableOf, liveOf }: Problem, position: number): number[] {
  return Array.from({ length: definition.generations }, (_, each) => variableOf[each * liveOf.length + position]);
}

function outwardFrom(definition: Definition, leader: number): number[] {
  const { width, height, periods } = definition;
  const ringOf = (position: number): number => Math.sqrt(remoteness(definition, position)) / 2;
  const leadersRing = ringOf(leader);
  const distances = Array.from(periods!, (isStill, position) => {
    const x = position % width;
    const y = Math.floor(position / width);
    const plain = Math.sqrt((x - (leader % width)) ** 2 + (y - Math.floor(leader / width)) ** 2);
    const distance = ROUNDNESS * plain + (1 - ROUNDNESS) * Math.abs(ringOf(position) - leadersRing);
    const depth = Math.min(x, y, width - 1 - x, height - 1 - y);
    return position === leader ? -1 : distance * (isStill ? STILL_LEAD : 1) + EDGE_LEAD * depth;
  });
  return [...distances.keys()].sort((a, b) => distances[a] - distances[b] || a - b);
}
