/** Splits one worker's solutions into objects, and picks out those that it has not met. */
import type { Definition } from '../../engine/definition';
import { keyIn, periodicIn } from '../../engine/distinct/objects';
import { generationOf } from '../../engine/results/check';
import { orientationsOf, shapeCode } from '../../life/apgcode';
import { RunError } from '../../life/errors';
import { trim } from '../../life/pattern';
import { ruleOf } from '../../life/rule';
import type { Distinction } from '../../objects/distinct';
import { LifeObject, type Description } from '../../objects/object';
import type { Periodic } from '../../objects/periodic';
import { objectsIn } from '../../objects/splitting';
import type { Report } from './protocol';

/** Past this many it forgets them, and leaves the repeats to the run. */
const MOST_KEYS = 2 ** 20;

export class Finder {
  /** The last solution, whole. */
  last: LifeObject | undefined;

  private readonly met = new Set<string>();
  private readonly shapes = new Set<string>();
  private readonly freshKeys: string[] = [];
  private readonly descriptions: Description[] | undefined;

  constructor(
    private readonly definition: Definition,
    private readonly by: Distinction,
    describes = false,
  ) {
    this.descriptions = describes ? [] : undefined;
  }

  /** Whether a solution of this shape was split before. It is quicker to ask than to split it again. */
  isRepeat(cells: Uint8Array): boolean {
    const { definition, shapes } = this;
    if (this.by === 'rotor' || definition.range) return false;
    if (shapes.size > MOST_KEYS) shapes.clear();
    const shape = shapeCode(trim(generationOf(definition, cells, 0)), orientationsOf(definition.rule));
    return shapes.size === shapes.add(shape).size;
  }

  /** `table` is that of the rule under which the solution holds. */
  newObjectsIn(cells: Uint8Array, table: Uint8Array): Periodic[] {
    const { definition, met } = this;
    const rule = definition.range ? ruleOf(table) : definition.rule;
    const whole = periodicIn(definition, generationOf(definition, cells, 0), rule);
    if (!whole) throw new RunError('a result does not come back when it is run, which is a fault in Lifesmith');
    const last = (this.last = new LifeObject(whole));
    if (met.size > MOST_KEYS) met.clear();
    return objectsIn(whole).filter((part) => this.admit(part === whole ? last : new LifeObject(part)));
  }

  hasMet(object: LifeObject): boolean {
    return this.met.has(keyIn(this.definition, object, this.by));
  }

  /** Of the objects given since the last call. */
  gather(): Pick<Report, 'keys' | 'descriptions'> {
    return { keys: this.freshKeys.splice(0), descriptions: this.descriptions?.splice(0) };
  }

  /** Gives whether it is new here. */
  private admit(object: LifeObject): boolean {
    const key = keyIn(this.definition, object, this.by);
    if (this.met.has(key)) return false;
    this.met.add(key);
    this.freshKeys.push(key);
    this.descriptions?.push(object.description);
    return true;
  }
}
