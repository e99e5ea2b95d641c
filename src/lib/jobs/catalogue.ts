/**
 * The gallery's index of a search's results. Each result has a shape, each shape holds some objects, and each object has
 * a rotor. Splitting is slow, so it is done once for each shape, in a worker that is fed batch by batch.
 *
 * Results that cannot be split, such as predecessors, count as one object each.
 */
import type { Definition } from '../engine/definition';
import { inItsField, keyIn, objectAt, obstacleToObjects } from '../engine/distinct/objects';
import { extentOf, shapeOf, wholeOf } from '../engine/results/classify';
import { Packing } from '../engine/results/packing';
import type { Entry } from '../formats/objects/list';
import { Names } from '../formats/objects/names';
import type { Pattern } from '../life/pattern';
import type { Rule } from '../life/rule';
import { LifeObject } from '../objects/object';
import { objectsIn } from '../objects/splitting';

export interface Arrangement {
  /** With `rotors`, one object stands for all that have its rotor. */
  view: 'objects' | 'rotors' | 'solutions';
  sort: 'found' | keyof Measures;
  /** By the number of an object: only the solutions that hold it, or only the objects with its rotor. */
  only?: number;
  hidesTrivial?: boolean;
  hidesListed?: boolean;
}

export interface Arranged {
  arrangement: Arrangement;
  /** The solutions or the objects to show, by their numbers in the order of finding. */
  order: Int32Array;
  /** How many solutions hold each object, or how many objects have each rotor. */
  counts: Int32Array;
  /** For each, the solution that shows it best, which is the one with the fewest cells. */
  shownBy: Int32Array;
  /** Of all that were added. */
  solutions: number;
  objects: number;
}

interface Measures {
  population: number;
  box: number;
  rotorSize: number;
}

interface Shape extends Measures {
  objects: Found[];
  isTrivial: boolean;
}

interface Found extends Measures {
  number: number;
  packed: Uint8Array;
  rotorCode: string;
  isTrivial: boolean;
  isListed?: boolean;
  placements: number;
  shownBy: number;
}

export class Catalogue {
  private packing!: Packing;
  private splits = false;
  private lists: Entry[] = [];
  private names: Promise<Names> | undefined;
  private readonly shapes = new Map<string, Shape>();
  private readonly byKey = new Map<string, Found>();
  private readonly objects: Found[] = [];
  private readonly solutions: Shape[] = [];

  start(definition: Definition): void {
    this.packing = new Packing(definition);
    this.splits = !obstacleToObjects(definition);
  }

  /** The user's own lists of names. */
  useLists(lists: Entry[]): void {
    [this.lists, this.names] = [lists, undefined];
    for (const object of this.objects) object.isListed = undefined;
  }

  /** Takes the next results. */
  add(packed: Uint8Array): void {
    const { packing, shapes, solutions } = this;
    const { definition } = packing;
    for (let index = 0; index < packing.count(packed); index++) {
      const [first, rule] = [packing.first(packed, index), packing.rule(packed, index)];
      const key = shapeOf(definition, first) + (definition.range ? rule.name : '');
      if (!shapes.has(key)) shapes.set(key, this.split(first, rule, key, packed.subarray(index * packing.size)));
      const shape = shapes.get(key)!;
      solutions.push(shape);
      for (const object of shape.objects) {
        object.placements++;
        if (shape.population < solutions[object.shownBy].population) object.shownBy = solutions.length - 1;
      }
    }
  }

  /** Objects by their numbers, each packed like a result, where it was first found. */
  read(numbers: Int32Array): Uint8Array {
    const { size } = this.packing;
    const packed = new Uint8Array(numbers.length * size);
    numbers.forEach((number, at) => packed.set(this.objects[number].packed, at * size));
    return packed;
  }

  /** The numbers of the objects in a solution, if it has been added. */
  objectsIn(solution: number): number[] {
    return this.solutions[solution]?.objects.map(({ number }) => number) ?? [];
  }

  async arrange(arrangement: Arrangement): Promise<Arranged> {
    if (arrangement.hidesListed && this.splits) await this.lookUp();
    const shown = arrangement.view === 'solutions' ? this.someSolutions(arrangement) : this.someObjects(arrangement);
    return { ...shown, arrangement, solutions: this.solutions.length, objects: this.objects.length };
  }

  private someSolutions({ sort, only, hidesTrivial, hidesListed }: Arrangement): Shown {
    const { solutions } = this;
    const isShown = ({ objects, isTrivial }: Shape): boolean =>
      (only === undefined || objects.includes(this.objects[only])) &&
      !(hidesTrivial && isTrivial) &&
      !(hidesListed && objects.every(({ isListed }) => isListed));
    const order = Int32Array.from(solutions.keys()).filter((each) => isShown(solutions[each]));
    if (sort !== 'found') order.sort((a, b) => solutions[a][sort] - solutions[b][sort] || a - b);
    return { order, counts: new Int32Array(0), shownBy: order };
  }

  private someObjects({ view, sort, only, hidesTrivial, hidesListed }: Arrangement): Shown {
    let shown = this.objects.filter(
      ({ rotorCode, isTrivial, isListed }) =>
        (only === undefined || rotorCode === this.objects[only]?.rotorCode) &&
        !(hidesTrivial && isTrivial) &&
        !(hidesListed && isListed),
    );
    if (sort !== 'found') shown.sort((a, b) => a[sort] - b[sort]);
    const stators = new Map<string, number>();
    if (view === 'rotors') {
      const count = (code: string): number => stators.set(code, (stators.get(code) ?? 0) + 1).get(code)!;
      shown = shown.filter(({ rotorCode }) => count(rotorCode) === 1);
    }
    return {
      order: Int32Array.from(shown, ({ number }) => number),
      counts: Int32Array.from(shown, ({ rotorCode, placements }) => stators.get(rotorCode) ?? placements),
      shownBy: Int32Array.from(shown, ({ shownBy }) => shownBy),
    };
  }

  private async lookUp(): Promise<void> {
    const names = await (this.names ??= Names.load(this.lists));
    for (const object of this.objects) {
      object.isListed ??= names.recognise(objectAt(this.packing, object.packed, 0)).listed;
    }
  }

  /** `packed` begins with the result. */
  private split(first: Pattern, rule: Rule, key: string, packed: Uint8Array): Shape {
    const { definition, size } = this.packing;
    const whole = wholeOf(definition, first, rule);
    const measures = { ...extentOf(definition, first), rotorSize: whole?.rotorSize ?? 0 };
    const parts = this.splits && whole ? objectsIn(whole.periodic) : undefined;
    const objects = parts?.map((part) => this.enterPart(part === whole!.periodic ? whole! : new LifeObject(part))) ?? [
      this.byKey.get(key) ?? this.enter(key, { ...measures, packed: packed.slice(0, size) }),
    ];
    return { ...measures, isTrivial: whole?.isTrivial ?? false, objects: [...new Set(objects)] };
  }

  private enterPart(object: LifeObject): Found {
    const { packing } = this;
    const key = keyIn(packing.definition, object, 'object');
    if (this.byKey.has(key)) return this.byKey.get(key)!;
    const { population, smallest, rotorSize, rotorCode, isTrivial, periodic } = object;
    const packed = new Uint8Array(packing.size);
    packing.write(inItsField(packing.definition, periodic).cells, packed, 0, periodic.rule.table);
    return this.enter(key, { population, box: smallest.cells.length, rotorSize, rotorCode, isTrivial, packed });
  }

  private enter(key: string, known: Measures & Pick<Found, 'packed'> & Partial<Found>): Found {
    const place = { number: this.objects.length, placements: 0, shownBy: this.solutions.length };
    const object = { rotorCode: '', isTrivial: false, ...place, ...known };
    this.byKey.set(key, object);
    this.objects.push(object);
    return object;
  }
}

type Shown = Pick<Arranged, 'order' | 'counts' | 'shownBy'>;
