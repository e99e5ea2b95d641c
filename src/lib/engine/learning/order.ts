/** Which variable to decide next: the one most active in recent conflicts (VSIDS), from a binary heap. */
import { OPEN } from './trail';

const ABSENT = -1;
const RESCALE_ABOVE = 1e100;
/** What a bump is still worth after one more conflict. @fitted ancestors */
const DECAY = 0.95;

export class VariableOrder {
  readonly activities: Float64Array;
  /** What a bump is worth to each variable. */
  readonly weights: Float64Array;
  private increment = 1;
  private readonly heap: Int32Array;
  private readonly places: Int32Array;
  private size: number;

  /** Until conflicts say otherwise, variables come in the order of their numbers, which fills a field row by row. */
  constructor(variables: number) {
    this.activities = new Float64Array(variables).map((_, variable) => (1 - variable / variables) * 1e-6);
    this.weights = new Float64Array(variables).fill(1);
    this.heap = new Int32Array(variables).map((_, variable) => variable);
    this.places = this.heap.slice();
    this.size = variables;
  }

  bump(variable: number, amount: number): void {
    this.activities[variable] += amount * this.increment * this.weights[variable];
    if (this.places[variable] !== ABSENT) this.siftUp(variable, this.places[variable]);
  }

  /** Makes all bumps so far count for less than those to come. */
  decay(): void {
    this.increment /= DECAY;
    if (this.increment < RESCALE_ABOVE) return;
    for (let variable = 0; variable < this.activities.length; variable++) this.activities[variable] /= RESCALE_ABOVE;
    this.increment /= RESCALE_ABOVE;
  }

  restore(variable: number): void {
    if (this.places[variable] === ABSENT) this.siftUp(variable, this.size++);
  }

  /** The most active open variable, or 0 if there is none. */
  best(values: Int8Array): number {
    while (this.size > 0) {
      const variable = this.heap[0];
      if (values[2 * variable] === OPEN) return variable;
      if (--this.size > 0) this.siftDown(this.heap[this.size]);
      this.places[variable] = ABSENT;
    }
    return 0;
  }

  private siftUp(variable: number, from: number): void {
    const { heap, places, activities } = this;
    const activity = activities[variable];
    let place = from;
    while (place > 0) {
      const parent = heap[(place - 1) >> 1];
      if (activities[parent] >= activity) break;
      heap[place] = parent;
      places[parent] = place;
      place = (place - 1) >> 1;
    }
    heap[place] = variable;
    places[variable] = place;
  }

  private siftDown(variable: number): void {
    const { heap, places, activities, size } = this;
    const activity = activities[variable];
    let place = 0;
    for (let child = 1; child < size; child = 2 * place + 1) {
      if (child + 1 < size && activities[heap[child + 1]] > activities[heap[child]]) child++;
      if (activities[heap[child]] <= activity) break;
      heap[place] = heap[child];
      places[heap[child]] = place;
      place = child;
    }
    heap[place] = variable;
    places[variable] = place;
  }
}
