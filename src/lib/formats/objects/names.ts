/**
 * Looks objects up in lists: the one that Lifesmith ships, and the user's own. What is in none of them is "not in the
 * list". That is never to be called new, as the lists hold a small part of what is known.
 */
import { LIFE, parseRule, type Rule } from '../../life/rule';
import type { Facts } from '../../objects/object';
import { objectOfCode } from '../patterns/apgcode';
import type { Entry } from './list';

export const NOT_LISTED = 'not in the list';

export interface Recognition {
  listed: boolean;
  name?: string;
  /** It is not listed, but this object is, and has the same rotor. */
  rotorOf?: string;
}

/** The entries of one kind and period, such as `xp3`. */
interface Shelf {
  entries: Entry[];
  /** By rule, and by the size of the rotor where entries give it: what running the entries has shown. */
  indexes: Map<string, Index>;
}

interface Index {
  byCode: Map<string, Entry>;
  byRotor: Map<string, Entry>;
}

export class ObjectList {
  private readonly byCode = new Map<string, Entry>();
  private readonly shelves = new Map<string, Shelf>();

  /** Codes are taken in the rule of the object that is looked up. Those of the shipped list are canonical, and of Life. */
  constructor(
    entries: Entry[],
    private readonly isShipped = false,
  ) {
    for (const entry of entries) {
      if (!this.byCode.get(entry.apgcode)?.name) this.byCode.set(entry.apgcode, entry);
      const prefix = prefixOf(entry.apgcode);
      if (!this.shelves.has(prefix)) this.shelves.set(prefix, { entries: [], indexes: new Map() });
      this.shelves.get(prefix)!.entries.push(entry);
    }
  }

  /** An entry may spell the object in another phase or orientation. */
  find(object: Facts): Entry | undefined {
    if (this.isShipped) return object.isOfLife ? this.byCode.get(object.apgcode) : undefined;
    return this.byCode.get(object.apgcode) ?? this.indexFor(object)?.byCode.get(object.apgcode);
  }

  /** The first oscillator that has this one's rotor. */
  findRotor(object: Facts): Entry | undefined {
    if (object.rotorSize === 0 || (this.isShipped && !object.isOfLife)) return undefined;
    const index = this.indexFor(object);
    return index?.byRotor.size ? index.byRotor.get(object.rotorCode) : undefined;
  }

  private indexFor(object: Facts): Index | undefined {
    const shelf = this.shelves.get(prefixOf(object.apgcode));
    if (!shelf) return undefined;
    const key = this.isShipped ? String(object.rotorSize) : object.rule;
    if (!shelf.indexes.has(key)) {
      const entries = shelf.entries.filter(({ rotorSize = object.rotorSize }) => rotorSize === object.rotorSize);
      shelf.indexes.set(key, indexOf(entries, this.isShipped ? LIFE : parseRule(object.rule)));
    }
    return shelf.indexes.get(key);
  }
}

export class Names {
  /** The first list that names an object wins. */
  private constructor(private readonly lists: ObjectList[]) {}

  static async load(own: Entry[] = []): Promise<Names> {
    const { default: known } = await import('./known.json');
    const shipped = (known as [string, string, number][]).map(([apgcode, name, rotorSize]) => ({
      apgcode,
      name,
      rotorSize,
    }));
    return new Names([new ObjectList(own), new ObjectList(shipped, true)]);
  }

  recognise(object: Facts): Recognition {
    const entries = this.lists.flatMap((list) => list.find(object) ?? []);
    if (entries.length > 0) return { listed: true, name: entries.find(({ name }) => name)?.name };
    const alike = this.lists.flatMap((list) => list.findRotor(object) ?? []);
    return { listed: false, rotorOf: alike.find(({ name }) => name)?.name ?? alike[0]?.apgcode };
  }
}

export function describeRecognition({ listed, name, rotorOf }: Recognition): string {
  if (listed) return name ?? 'in your list';
  return rotorOf ? `${NOT_LISTED}; the rotor of ${rotorOf} in another stator` : NOT_LISTED;
}

/** Catagolue spells the apgcodes of other rules in ways of its own, so those get no address. */
export function catagolueAddress({ apgcode, rule, isStandard }: Facts): string | undefined {
  if (!isStandard || rule.endsWith('V')) return undefined;
  return `https://catagolue.hatsya.com/object/${apgcode}/${rule.toLowerCase().replace('/', '')}`;
}

function prefixOf(apgcode: string): string {
  return apgcode.slice(0, apgcode.indexOf('_'));
}

function indexOf(entries: Entry[], rule: Rule): Index {
  const index: Index = { byCode: new Map(), byRotor: new Map() };
  for (const entry of entries.toReversed()) {
    const object = objectOfCode(entry.apgcode, rule);
    if (object) index.byCode.set(object.apgcode, entry);
    if (object?.rotorSize) index.byRotor.set(object.rotorCode, entry);
  }
  return index;
}
