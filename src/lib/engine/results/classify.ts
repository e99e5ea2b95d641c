/** What a solution is, and the keys by which a gallery folds, groups and sorts solutions. */
import { bestCode } from '../../life/apgcode';
import { identify, type Identity } from '../../life/identify';
import { crop, ON, population, toRows, transformed, trim, UNKNOWN, type Pattern } from '../../life/pattern';
import { preservesRule, type Rule } from '../../life/rule';
import { phasesOf } from '../../life/step';
import { TRANSFORMS, type Transform } from '../../life/transform';
import type { Definition } from '../definition';
import { planeOf } from '../plane';
import { liveCells } from './measures';

export interface Classified {
  /** Missing for a partial, and for a predecessor that does not repeat. */
  identity?: Pick<Identity, 'kind' | 'period' | 'dx' | 'dy' | 'apgcode'>;
  /** Equal for the placements, phases and mirror images of one object. */
  objectKey: string;
  /** Equal for oscillators with the same rotor, whatever their stators; empty for everything else. */
  rotorKey: string;
  population: number;
  /** The area of the bounding box of generation 0. */
  box: number;
  rotorSize: number;
}

export const SORT_KEYS = ['population', 'box', 'rotorSize'] as const satisfies (keyof Classified)[];

/** A motion that turns the pattern takes up to four rounds of the generations to bring it back. */
const MOST_ROUNDS = 4;

/**
 * Returns a function of generation 0, and in a range of the rule that was found, for the solutions of one search. What
 * does not run on the empty plane has no identity, and equals only itself.
 */
export function classifier(definition: Definition): (first: Pattern, rule?: Rule) => Classified {
  const { generations } = definition;
  const orientations = TRANSFORMS.filter((transform) => preservesRule(transform, definition.rule));
  const { isClosed } = planeOf(definition);
  return (first, rule = definition.rule) => {
    const pattern = trim(isClosed ? first : liveCells(definition, first.cells));
    const plain = { population: population(pattern), box: pattern.cells.length, rotorKey: '', rotorSize: 0 };
    if (!isClosed) return { ...plain, objectKey: toRows(first).join('/') };
    if (pattern.cells.includes(UNKNOWN)) return { ...plain, objectKey: toRows(pattern).join('/') };
    const found = identify(pattern, rule, { maxPeriod: MOST_ROUNDS * generations });
    const objectKey = found?.apgcode ?? shapeCode(pattern, orientations);
    if (!found) return { ...plain, objectKey };
    const { kind, period, dx, dy, apgcode, rotor } = found;
    const classified = { ...plain, objectKey, identity: { kind, period, dx, dy, apgcode } };
    if (kind !== 'oscillator') return classified;
    const rotorKey = rotorCode(pattern, trim(rotor!), period, rule, orientations);
    return { ...classified, rotorKey, rotorSize: population(rotor!) };
  };
}

function shapeCode(pattern: Pattern, orientations: Transform[]): string {
  const cells: number[] = [];
  pattern.cells.forEach((state, i) => state === ON && cells.push(i % pattern.width, Math.floor(i / pattern.width)));
  return bestCode(cells, { ...pattern, x: 0, y: 0 }, orientations);
}

/** The rotor's phases as text, with `?` outside it, from the orientation and the first phase that sort lowest. */
function rotorCode(first: Pattern, rotor: Pattern, period: number, rule: Rule, orientations: Transform[]): string {
  const frames = phasesOf(first, rule, period).map((phase) => {
    const frame = crop(phase, rotor);
    return { ...frame, cells: frame.cells.map((state, i) => (rotor.cells[i] === ON ? state : UNKNOWN)) };
  });
  const codes = orientations.flatMap((orientation) => {
    const texts = frames.map((frame) => toRows(transformed(frame, orientation)).join('/'));
    return texts.map((_, start) => [...texts.slice(start), ...texts.slice(0, start)].join(' '));
  });
  return codes.reduce((lowest, code) => (code < lowest ? code : lowest));
}
