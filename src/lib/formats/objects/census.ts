/** Prints each distinct object once, for every command that takes `--distinct`. */
import { keyOf } from '../../objects/distinct';
import { LifeObject, type Description, type Facts } from '../../objects/object';
import type { Periodic } from '../../objects/periodic';
import { objectsIn } from '../../objects/splitting';
import type { ObjectLine } from '../lines';
import type { Output } from '../output';
import { makeRle } from '../patterns/rle-writer';
import { objectComments, objectLine } from './report';
import { passes, type Sieve } from './sieve';

export class Census {
  /** The objects that passed the sieve, those of them that were printed, and those that did not pass. */
  wanted = 0;
  listed = 0;
  leftOut = 0;

  private readonly keys = new Set<string>();

  constructor(
    readonly sieve: Sieve,
    private readonly rulesVary = false,
    readonly most = Infinity,
  ) {}

  get isFull(): boolean {
    return this.listed >= this.most;
  }

  /** Gives whether to print the object. */
  admit(object: Facts): boolean {
    const { keys, sieve } = this;
    if (keys.size === keys.add(keyOf(object, sieve.by, this.rulesVary)).size) return false;
    if (!passes(object, sieve)) this.leftOut++;
    else if (this.wanted++ < this.most) return ++this.listed > 0;
    return false;
  }

  /** The objects of a pattern that are to be printed. */
  admitParts(whole: Periodic): LifeObject[] {
    return objectsIn(whole)
      .map((part) => new LifeObject(part))
      .filter((object) => this.admit(object));
  }

  /** For the objects that were admitted last. */
  output(objects: Description[]): Required<Pick<Output<ObjectLine>, 'lines' | 'text'>> {
    const { names } = this.sieve;
    const first = this.listed - objects.length + 1;
    const rleOf = (object: Description, index: number): string =>
      makeRle(object.smallest, { name: object.rule }, objectComments(object, names, `Object ${first + index}`));
    return {
      lines: () => objects.map((object) => objectLine(object, names)),
      text: () => [objects.map(rleOf).join('')],
    };
  }

  /** For the summary. */
  get figures(): { objects: number; leftOut?: number } {
    return { objects: this.listed, leftOut: this.leftOut || undefined };
  }
}
