/**
 * Lets the cell engine pass over other stators of rotors that were reported. It remembers a frontier under which every
 * solution stood for its stators (distinct/stators.ts), together with what had changed before that frontier. Whenever
 * both come again, the same completions follow, and give the same rotors.
 */
import { DeadEnds, NOT_DEAD } from '../backtracking/dead-ends';
import type { Problem } from '../problem/problem';

const MAX_WORDS = 2 ** 22;
/** Beyond this many characters of rotors, no new one is remembered. */
const MAX_ROTOR_TEXT = 2 ** 24;

export class StatorMemory {
  /** The keys of frontiers alone, which are quick to look up, and each followed by the number of its rotor. */
  private readonly frontiers: DeadEnds;
  private readonly covered: DeadEnds;
  private readonly rotors = new Map<string, number>();
  private rotorText = 0;
  private readonly hasEntries: Uint8Array;

  constructor(
    private readonly problem: Problem,
    private readonly values: Uint8Array,
    private readonly positionOf: Int32Array,
    private readonly key: Int32Array,
  ) {
    this.frontiers = new DeadEnds(key.length, MAX_WORDS);
    this.covered = new DeadEnds(key.length + 1, MAX_WORDS);
    this.hasEntries = new Uint8Array(problem.variables);
  }

  mayHave(position: number): boolean {
    return this.hasEntries[position] === 1;
  }

  /** `length` is that of the frontier's key, which the engine has written. */
  has(position: number, length: number): boolean {
    this.frontiers.key.set(this.key);
    if (this.frontiers.find(length) === NOT_DEAD) return false;
    const rotor = this.rotors.get(this.rotorBefore(position));
    return rotor !== undefined && this.covered.find(this.writeKey(length, rotor)) !== NOT_DEAD;
  }

  add(position: number, length: number): void {
    const { rotors } = this;
    const rotor = this.rotorBefore(position);
    if (!rotors.has(rotor)) {
      if ((this.rotorText += rotor.length + 1) > MAX_ROTOR_TEXT) return;
      rotors.set(rotor, rotors.size);
    }
    this.hasEntries[position] = 1;
    this.frontiers.key.set(this.key);
    this.frontiers.add(length, 0, 1);
    this.covered.add(this.writeKey(length, rotors.get(rotor)!), 0, 1);
  }

  private writeKey(length: number, rotor: number): number {
    this.covered.key.set(this.key);
    this.covered.key[length] = rotor;
    return length + 1;
  }

  /** The states before this place in the order, of every position but those that are known there never to change. */
  private rotorBefore(place: number): string {
    const { variableOf, definition } = this.problem;
    const area = definition.width * definition.height;
    let rotor = '';
    for (let position = 0; position < area; position++) {
      let [states, kinds] = ['', 0];
      for (let cell = position; cell < variableOf.length; cell += area) {
        const state = this.positionOf[variableOf[cell]] < place ? this.values[variableOf[cell]] : 2;
        states += state;
        kinds |= 1 << state;
      }
      if (kinds & (kinds - 1)) rotor += `${position}:${states} `;
    }
    return rotor;
  }
}
