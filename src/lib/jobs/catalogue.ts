/**
 * The gallery's index of a search's solutions: a few numbers for each, by which they are folded into distinct objects,
 * grouped by rotor and sorted. Classifying is slow, so this runs in a worker that is fed batch by batch.
 */
import { classifier, type SORT_KEYS } from '../engine/results/classify';
import type { Definition } from '../engine/definition';
import { Packing } from '../engine/results/packing';

export interface Arrangement {
  /** One solution stands for all its placements, phases and mirror images. */
  fold: boolean;
  /** One solution stands for all with its rotor; or only those with the rotor of this solution are listed. */
  rotor: 'any' | 'grouped' | number;
  sort: 'found' | (typeof SORT_KEYS)[number];
}

export interface Arranged {
  /** The solutions to show, by their numbers in the order of finding. */
  order: Int32Array;
  /** How many each of them stands for: objects when grouped and folded, and otherwise solutions. */
  counts: Int32Array;
  /** Of all the solutions added. */
  solutions: number;
  objects: number;
}

/** Numbers keys in the order in which they are first seen. */
class Numbering extends Map<string, number> {
  of(key: string): number {
    if (!this.has(key)) this.set(key, this.size);
    return this.get(key)!;
  }
}

export class Catalogue {
  private packing!: Packing;
  private classify!: ReturnType<typeof classifier>;
  private readonly objects = new Numbering();
  private readonly rotors = new Numbering();
  private readonly columns: Record<'object' | 'rotor' | (typeof SORT_KEYS)[number], number[]> = {
    object: [],
    rotor: [],
    population: [],
    box: [],
    rotorSize: [],
  };

  start(definition: Definition): void {
    this.packing = new Packing(definition);
    this.classify = classifier(definition);
  }

  /** Takes the next solutions. */
  add(packed: Uint8Array): void {
    const { columns, packing } = this;
    for (let index = 0; index < packing.count(packed); index++) {
      const { objectKey, rotorKey, population, box, rotorSize } = this.classify(
        packing.first(packed, index),
        packing.rule(packed, index),
      );
      columns.object.push(this.objects.of(objectKey));
      columns.rotor.push(this.rotors.of(rotorKey));
      columns.population.push(population);
      columns.box.push(box);
      columns.rotorSize.push(rotorSize);
    }
  }

  arrange({ fold, rotor, sort }: Arrangement): Arranged {
    const { columns } = this;
    let order = Int32Array.from(columns.object.keys());
    if (typeof rotor === 'number') order = order.filter((each) => columns.rotor[each] === columns.rotor[rotor]);
    if (sort !== 'found') order.sort((a, b) => columns[sort][a] - columns[sort][b] || a - b);
    let shown: Shown = { order, counts: order.map(() => 1) };
    if (fold) shown = firstOfEach(shown.order, columns.object);
    if (rotor === 'grouped') shown = firstOfEach(shown.order, columns.rotor);
    return { ...shown, solutions: columns.object.length, objects: this.objects.size };
  }
}

type Shown = Pick<Arranged, 'order' | 'counts'>;

function firstOfEach(order: Int32Array, keys: number[]): Shown {
  const sizes = new Int32Array(keys.length);
  const firsts = order.filter((each) => sizes[keys[each]]++ === 0);
  return { order: firsts, counts: firsts.map((each) => sizes[keys[each]]) };
}
