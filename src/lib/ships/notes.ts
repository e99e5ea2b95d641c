/** What a search remembers beside its trees and its ships, as lists of numbers by name. They are saved as they change. */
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
