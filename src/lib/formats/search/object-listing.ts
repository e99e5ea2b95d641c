/** The objects of a search as they are printed, and back from a unit's line. */
import * as v from 'valibot';
import { inItsField, objectAt, periodicIn } from '../../engine/distinct/objects';
import { distinctionIn } from '../../engine/goal';
import { Packing } from '../../engine/results/packing';
import type { Search } from '../../engine/search';
import { InputError } from '../../life/errors';
import { fromRows, toRows, type Pattern } from '../../life/pattern';
import { parseAnyRule } from '../../life/rule';
import { LifeObject, type Description } from '../../objects/object';
import { checkSchema } from '../common/json';
import type { FoundLine } from '../lines';
import { Census } from '../objects/census';
import type { Sieve } from '../objects/sieve';
import type { Output } from '../output';
import { Digest } from './digest';
import type { Lister } from './listing';

const LINE = v.object({
  apgcode: v.string(),
  rows: v.array(v.pipe(v.string(), v.regex(/^[.o]*$/, 'a row may hold only "." and "o"'))),
  rule: v.optional(v.string()),
});

interface Admitted {
  object: Description;
  /** Its generation 0 where it was found. */
  field(): Pattern;
}

export class ObjectListing implements Lister {
  readonly census: Census;
  readonly digest?: Digest;
  private readonly packing: Packing;
  private taken = 0;

  /** The results of a search that lists solutions are split into objects here. */
  constructor(
    private readonly search: Search,
    sieve: Sieve,
    readonly most = Infinity,
  ) {
    this.packing = new Packing(search.definition);
    this.census = new Census(sieve, search.definition.range !== undefined, most);
    if (search.part) this.digest = new Digest();
  }

  get listed(): number {
    return this.census.listed;
  }

  get isFull(): boolean {
    return this.census.isFull;
  }

  get passedOver(): number {
    return this.taken - this.census.wanted;
  }

  /** They are counted at once, and printed when the output is. */
  results(packed: Uint8Array, descriptions?: Description[]): Output<FoundLine>[] {
    const admitted: Admitted[] = [];
    for (let index = 0; index < this.packing.count(packed); index++, this.taken++) {
      admitted.push(...this.admit(packed, index, descriptions?.[index]));
    }
    const { lines, text } = this.census.output(admitted.map(({ object }) => object));
    return [{ text, lines: () => lines().map((line, at) => this.forMerging(line, admitted[at])) }];
  }

  private admit(packed: Uint8Array, index: number, description: Description | undefined): Admitted[] {
    const { packing, census, search } = this;
    if (distinctionIn(search.goal) === undefined) {
      const parts = census.admitParts(objectAt(packing, packed, index).periodic);
      return parts.map((object) => ({ object, field: () => inItsField(search.definition, object.periodic) }));
    }
    const object = description ?? objectAt(packing, packed, index);
    return census.admit(object) ? [{ object, field: () => packing.first(packed, index) }] : [];
  }

  private forMerging(line: FoundLine, { object, field }: Admitted): FoundLine {
    if (!this.digest) return line;
    const placed = { ...line, rows: toRows(field()), ...(this.search.definition.range && { rule: object.rule }) };
    this.digest.add(placed);
    return placed;
  }
}

/** Packs a unit's line, once simulation has shown that it is the object that it says it is. */
export function packObjectLine(packing: Packing, value: unknown): Uint8Array {
  const { definition } = packing;
  const line = checkSchema(LINE, value);
  if (line.rows.length !== definition.height || line.rows.some((row) => row.length !== definition.width)) {
    throw new InputError('this object does not fit the field of its search');
  }
  const rule = definition.range ? parseAnyRule(line.rule ?? '') : definition.rule;
  const first = fromRows(line.rows);
  const packed = new Uint8Array(packing.size);
  packing.write(first.cells, packed, 0, rule.table);
  const periodic = periodicIn(definition, first, packing.rule(packed, 0));
  if (!periodic || new LifeObject(periodic).apgcode !== line.apgcode) {
    throw new InputError('these rows are not the object that the line names');
  }
  return packed;
}
