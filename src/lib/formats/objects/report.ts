/** What is said of an object: as a JSON line, and in words. */
import { describeIdentity } from '../../life/identify';
import { counted } from '../../life/wording';
import type { Description, Facts } from '../../objects/object';
import type { ObjectLine, ObjectNotes } from '../lines';
import { makeRle } from '../patterns/rle-writer';
import { describeRecognition, type Names } from './names';

export const TRIVIAL = 'no cell has the full period';

export function objectLine(object: Description, names: Names): ObjectLine {
  const { apgcode, period, dx, dy, population } = object;
  const rle = makeRle(object.smallest, { name: object.rule });
  return { type: 'object', rle, apgcode, period, dx, dy, population, ...notesOn(object, names) };
}

export function notesOn(object: Facts, names: Names): ObjectNotes {
  const { minRule, maxRule, isTrivial } = object;
  const { name, rotorOf } = names.recognise(object);
  return { minRule, maxRule, ...(name && { name }), ...(rotorOf && { rotorOf }), ...(isTrivial && { trivial: true }) };
}

/** Comments for its RLE, after the one that numbers it. list.ts reads the apgcode back. */
export function objectComments(object: Facts, names: Names, title: string): string[] {
  return [
    `${title}, ${describeObject(object)}, ${counted(object.population, 'cell')}`,
    ...[['apgcode', object.apgcode], ...noteLines(object, names)].map((line) => line.join(': ')),
  ];
}

export function noteLines(object: Facts, names: Names): [label: string, value: string][] {
  const { minRule, maxRule, isTrivial } = object;
  const lines: [string, string | false | null][] = [
    ['Name', describeRecognition(names.recognise(object))],
    ['Trivial', isTrivial && TRIVIAL],
    ['Rules', minRule && `${minRule} to ${maxRule}`],
  ];
  return lines.filter((line): line is [string, string] => Boolean(line[1]));
}

export function describeObject({ period, dx, dy }: Facts): string {
  const kind = dx !== 0 || dy !== 0 ? 'spaceship' : period > 1 ? 'oscillator' : 'still life';
  return describeIdentity({ kind, period, dx, dy });
}
