/** The objects that one entry has found, over all its turns. */
import { Names, ObjectList } from '../../formats/objects/names';
import { objectLine } from '../../formats/objects/report';
import { passes, type Sieve } from '../../formats/objects/sieve';
import type { ObjectChoices } from '../../formats/survey/document';
import type { Standing } from '../../formats/survey/table';
import { keyOf } from '../../objects/distinct';
import type { LifeObject } from '../../objects/object';
import type { Outcome } from './turn';

export async function sieveFor({ distinct, exclude = [], ...others }: ObjectChoices): Promise<Sieve> {
  const excluded = new ObjectList(exclude.map((apgcode) => ({ apgcode })));
  return { by: distinct, names: await Names.load(), excluded, ...others };
}

export class Finds {
  private readonly lines;

  constructor(
    private readonly sieve: Sieve,
    { objects = [] }: Standing,
    private readonly rulesVary = false,
  ) {
    this.lines = new Map(objects.map(({ key, line }) => [key, line]));
  }

  get count(): number {
    return this.lines.size;
  }

  add(object: LifeObject): void {
    const { sieve, lines } = this;
    const key = keyOf(object, sieve.by, this.rulesVary);
    if (!lines.has(key) && passes(object, sieve)) lines.set(key, objectLine(object, sieve.names));
  }

  /** `ending` is how the entry would stand with no find. The objects come in an order that no timing changes. */
  outcome(ending: Outcome): Outcome {
    const objects = [...this.lines]
      .map(([key, line]) => ({ key, line }))
      .sort((a, b) => a.line.population - b.line.population || (a.key < b.key ? -1 : 1));
    if (objects.length === 0) return ending;
    return {
      ...ending,
      result: 'found',
      rle: objects[0].line.rle,
      objects,
      ...(ending.result === 'open' && { unfinished: true }),
    };
  }
}
