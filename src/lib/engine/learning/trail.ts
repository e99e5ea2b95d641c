/** The current assignment: which literals hold, in what order they came to, and why. */
import type { Literal } from './formula';

export const HOLDS = 1;
export const FAILS = -1;
export const OPEN = 0;

/** Why a literal holds, or what is in conflict: a clause's place (above 0), or `~index` of a rule constraint. */
export type Reason = number;
/** The reason of a decision or a fact, and the conflict when there is none. */
export const NONE: Reason = 0;

export class Trail {
  /** HOLDS, FAILS or OPEN, by literal. */
  readonly values: Int8Array;
  /** The literals that hold, oldest first. */
  readonly literals: Int32Array;
  size = 0;
  /** The number of decisions in force. What holds at level 0 is a fact. */
  level = 0;
  /** The size that the trail had when it left each level. */
  readonly levelEnds: number[] = [];
  /** By variable, and meaningful only while it is assigned. */
  readonly levels: Int32Array;
  readonly positions: Int32Array;
  readonly reasons: Int32Array;
  /** 1 + the number of its causes that conflict analysis has written down, or 0 while it has not. */
  readonly explained: Uint8Array;

  constructor(variables: number) {
    this.values = new Int8Array(2 * variables);
    this.literals = new Int32Array(variables);
    this.levels = new Int32Array(variables);
    this.positions = new Int32Array(variables);
    this.reasons = new Int32Array(variables);
    this.explained = new Uint8Array(variables);
  }

  assign(literal: Literal, reason: Reason): void {
    const variable = literal >> 1;
    this.values[literal] = HOLDS;
    this.values[literal ^ 1] = FAILS;
    this.levels[variable] = this.level;
    this.positions[variable] = this.size;
    this.reasons[variable] = reason;
    this.explained[variable] = 0;
    this.literals[this.size++] = literal;
  }

  openLevel(): void {
    this.levelEnds[this.level++] = this.size;
  }
}
