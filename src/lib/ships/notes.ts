/** What a search remembers beside its trees and its ships, as lists of numbers by name. They are saved as they change. */
import { WHOLE_SEARCH, type Unit } from '../engine/units';

export class Notes {
  private readonly all = new Map<string, number[]>();
  private readonly changed = new Set<string>();

  get(name: string): number[] | undefined {
    return this.all.get(name);
  }

  set(name: string, numbers: number[]): void {
    this.all.set(name, numbers);
    this.changed.add(name);
  }

  /** What is left of a search. Each unit is noted as its length and its steps. With none noted, all is left. */
  unitsOf(name: string): Unit[] {
    const numbers = this.get(`${name} left`) ?? [];
    const units: Unit[] = [];
    for (let at = 0; at < numbers.length; at += 1 + units.at(-1)!.length) {
      units.push(Int32Array.from(numbers.slice(at + 1, at + 1 + numbers[at])));
    }
    return units.length > 0 ? units : [WHOLE_SEARCH];
  }

  setUnits(name: string, units: Unit[]): void {
    const numbers = units.flatMap((unit) => [unit.length, ...unit]);
    if (numbers.length > 0 || this.get(`${name} left`)?.length) this.set(`${name} left`, numbers);
  }

  /** Takes back what was saved. */
  restore(entries: [string, number[]][]): void {
    for (const [name, numbers] of entries) this.all.set(name, numbers);
  }

  takeChanges(): [string, number[]][] {
    const entries = [...this.changed].map((name): [string, number[]] => [name, this.all.get(name)!]);
    this.changed.clear();
    return entries;
  }
}
