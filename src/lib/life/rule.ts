/** Two-state range-1 rules, and every way of spelling one. */
import { fromBase64, toBase64 } from '@exodus/bytes/base64.js';
import { countBits } from './bits';
import { InputError } from './errors';
import {
  CENTRE,
  henselShapes,
  HEXAGONAL,
  hexagonalImages,
  hexagonalShapes,
  imagesUnder,
  MOORE,
  NEIGHBOURHOODS,
  transformNeighbourhood,
  VON_NEUMANN,
} from './neighbourhood';
import { plainSpelling } from './rule-spellings';
import { TRANSFORMS, type Transform } from './transform';
import { excerpt } from './wording';

export interface Rule {
  /** The one spelling that Lifesmith writes, and Golly reads. Equal rules have equal names. */
  name: string;
  /** The next state of the centre cell of each neighbourhood; see neighbourhood.ts. */
  table: Uint8Array;
}

/** The neighbours that count, by the letter that ends the rule. */
const GRIDS: Record<string, number> = { '': MOORE, H: HEXAGONAL, V: VON_NEUMANN };
/** The cells that index a MAP rule, by its number of characters. */
const MAP_GRIDS: Record<number, number> = { 86: MOORE | CENTRE, 22: HEXAGONAL | CENTRE, 6: VON_NEUMANN | CENTRE };

const BIRTH = '(?<birth>(?:\\d[-aceijkmnopqrtwyz]*)*)';
const SURVIVAL = '(?<survival>(?:\\d[-aceijkmnopqrtwyz]*)*)';
const SPELLINGS = [
  `b${BIRTH}[/_]?s${SURVIVAL}`,
  `s${SURVIVAL}[/_]?b${BIRTH}`,
  `${SURVIVAL}[/_]${BIRTH}`,
  `b${BIRTH}/?`,
].map((spelling) => new RegExp(`^${spelling}(?<grid>[hv]?)$`));

const MAX_RULE_LENGTH = 500;
const MAX_STATES = 256;

export const LIFE = parseRule('B3/S23');

/** A rule under which the empty plane stays empty. */
export function parseRule(spelling: string): Rule {
  const rule = parseAnyRule(spelling);
  if (hasB0(rule))
    throw new InputError(`rule ${excerpt(spelling.trim())} has B0, which only a search of version 2 takes`);
  return rule;
}

export function parseAnyRule(spelling: string): Rule {
  const { rule, states } = parseRuleWithStates(spelling);
  if (states > 2) throw new InputError(whyTooManyStates(spelling.trim()));
  return rule;
}

export function whyTooManyStates(spelling: string): string {
  return `rule ${excerpt(spelling)} has more than two states; it is a Generations rule, which only the viewer runs`;
}

/** With more than two states it is a Generations rule, and `rule` is what its on cells follow. */
export function parseRuleWithStates(given: string): { rule: Rule; states: number } {
  // A word processor turns the hyphen of a Hensel rule into a dash.
  const text = given.replace(/\s/g, '').replace(/[\p{Pd}−]/gu, '-');
  if (text === '') throw new InputError('the rule is empty');
  if (text.length > MAX_RULE_LENGTH) throw new InputError(`unknown rule ${excerpt(text)}`);
  if (text.includes(':')) throw new InputError(`rule ${excerpt(text)} names a bounded grid, which is not allowed here`);
  const { spelling, states } = plainSpelling(text);
  if (states < 2 || states > MAX_STATES)
    throw new InputError(`a rule has from 2 to ${MAX_STATES} states, not ${states}`);
  return { rule: ruleOf(/^map/i.test(spelling) ? readMap(spelling) : readLists(spelling)), states };
}

export function hasB0({ table }: Pick<Rule, 'table'>): boolean {
  return table[0] === 1;
}

/** With B0 and S8 the plane at rest is all on. */
export function restsOn({ table }: Pick<Rule, 'table'>): boolean {
  return table[0] === 1 && table[NEIGHBOURHOODS - 1] === 1;
}

/** With B0 and without S8 the empty plane is on in every other generation. */
export function flashes(rule: Pick<Rule, 'table'>): boolean {
  return hasB0(rule) && !restsOn(rule);
}

export function ruleOf(table: Uint8Array): Rule {
  return { name: totalisticName(table) ?? henselName(table) ?? mapName(table), table };
}

/** Whether the rule treats a transformed pattern as it treats the original. */
export function preservesRule(transform: Transform, { table }: Pick<Rule, 'table'>): boolean {
  if (transform === 'Id') return true;
  const images = imagesUnder(transform);
  return table.every((next, neighbourhood) => next === table[images[neighbourhood]]);
}

export function isIsotropic(rule: Pick<Rule, 'table'>): boolean {
  return preservesRule('R90', rule) && preservesRule('F|', rule);
}

/** The rule that transformed patterns follow. */
export function transformRule({ table }: Rule, transform: Transform): Rule {
  const image = new Uint8Array(NEIGHBOURHOODS);
  table.forEach((next, neighbourhood) => (image[transformNeighbourhood(neighbourhood, transform)] = next));
  return ruleOf(image);
}

/** Bit n of `birth` and `survival` is set if n neighbours suffice; undefined if more than their number matters. */
export function totalisticCounts(
  { table }: Pick<Rule, 'table'>,
  neighbours = MOORE,
): { birth: number; survival: number } | undefined {
  const counts = [0, 0];
  const side = (neighbourhood: number): number => (neighbourhood & CENTRE ? 1 : 0);
  table.forEach((next, each) => (counts[side(each)] |= next << countBits(each & neighbours)));
  const agrees = table.every((next, each) => next === ((counts[side(each)] >> countBits(each & neighbours)) & 1));
  return agrees ? { birth: counts[0], survival: counts[1] } : undefined;
}

function readLists(text: string): Uint8Array {
  const parts = SPELLINGS.map((spelling) => spelling.exec(text.toLowerCase())?.groups).find(Boolean);
  if (!parts) throw new InputError(whyUnreadable(text));
  const table = new Uint8Array(NEIGHBOURHOODS);
  const neighbours = GRIDS[parts.grid.toUpperCase()];
  for (const term of parts.birth.match(/\d\D*/g) ?? []) addTerm(table, term, 0, neighbours);
  for (const term of parts.survival?.match(/\d\D*/g) ?? []) addTerm(table, term, CENTRE, neighbours);
  return table;
}

function whyUnreadable(text: string): string {
  const rule = excerpt(text);
  if (/^r1,/i.test(text))
    return `rule ${rule} is not understood; write one like R1,C2,S2-3,B3, with the neighbourhood NM, NN or NH`;
  if (/^r\d+,|^\d+(,\d+){4}/i.test(text)) return `rule ${rule} is a Larger than Life rule; only range 1 is supported`;
  return `unknown rule ${rule}; write one like B3/S23 or B2-a/S12`;
}

/** Switches on the neighbourhoods of one term of a list, such as `3`, `2ak` or `4-q`. */
function addTerm(table: Uint8Array, term: string, centre: number, neighbours: number): void {
  const count = Number(term[0]);
  if (count > countBits(neighbours)) throw new InputError(`a cell of this rule cannot have ${count} neighbours`);
  if (term.length === 1) {
    for (let each = 0; each < NEIGHBOURHOODS; each++) {
      if ((each & CENTRE) === centre && countBits(each & neighbours) === count) table[each] = 1;
    }
    return;
  }
  if (neighbours === VON_NEUMANN) throw new InputError('four-neighbour rules take no letters after a count');
  if (neighbours === HEXAGONAL) {
    const shapes = chosenShapes(hexagonalShapes(count), count, term.slice(1)).flatMap(hexagonalImages);
    for (let each = 0; each < NEIGHBOURHOODS; each++) {
      if ((each & CENTRE) === centre && shapes.includes(each & HEXAGONAL)) table[each] = 1;
    }
    return;
  }
  for (const shape of chosenShapes(henselShapes(count), count, term.slice(1))) {
    for (const transform of TRANSFORMS) table[transformNeighbourhood(shape, transform) | centre] = 1;
  }
}

function chosenShapes(shapes: ReadonlyMap<string, number>, count: number, choice: string): number[] {
  const allBut = choice[0] === '-';
  const letters = allBut ? choice.slice(1) : choice;
  if (letters === '') throw new InputError(`in the rule, no letter follows ${count}-`);
  const invalid = [...letters].find((letter) => !shapes.has(letter));
  if (invalid) throw new InputError(`in the rule, the letter ${invalid} is not valid after ${count}`);
  return [...shapes].filter(([letter]) => letters.includes(letter) !== allBut).map(([, shape]) => shape);
}

function readMap(text: string): Uint8Array {
  const digits = text.slice(3).replace(/==$/, '');
  const grid = MAP_GRIDS[digits.length];
  if (!grid || !/^[A-Za-z0-9+/]*$/.test(digits)) {
    throw new InputError(`a MAP rule has 86 base-64 characters; ${excerpt(text)} does not`);
  }
  // The last character has four spare bits, which other programs do not always leave at zero.
  const bytes = fromBase64(`${digits}AA`);
  return Uint8Array.from({ length: NEIGHBOURHOODS }, (_, neighbourhood) => {
    let index = 0;
    for (let bit = 256; bit > 0; bit >>= 1) if (grid & bit) index = index * 2 + (neighbourhood & bit ? 1 : 0);
    return (bytes[index >> 3] >> (7 - (index & 7))) & 1;
  });
}

function totalisticName(table: Uint8Array): string | undefined {
  const list = (counts: number): string => [...'012345678'].filter((_, count) => (counts >> count) & 1).join('');
  for (const [suffix, neighbours] of Object.entries(GRIDS)) {
    const counts = totalisticCounts({ table }, neighbours);
    if (counts) return `B${list(counts.birth)}/S${list(counts.survival)}${suffix}`;
  }
  return undefined;
}

function henselName(table: Uint8Array): string | undefined {
  return isIsotropic({ table }) ? isotropicName((neighbourhood) => table[neighbourhood]) : undefined;
}

/** The name of the isotropic rule that gives these next states. */
export function isotropicName(next: (neighbourhood: number) => number): string {
  const list = (centre: number): string => {
    let terms = '';
    for (let count = 0; count <= 8; count++) terms += henselTerm(next, count, centre);
    return terms;
  };
  return `B${list(0)}/S${list(CENTRE)}`;
}

function henselTerm(next: (neighbourhood: number) => number, count: number, centre: number): string {
  if (count === 0 || count === 8) return next((count ? MOORE : 0) | centre) ? String(count) : '';
  const letters = ['', ''];
  henselShapes(count).forEach((shape, letter) => (letters[next(shape | centre)] += letter));
  const [absent, present] = letters;
  if (present === '') return '';
  if (absent === '') return String(count);
  return absent.length + 1 < present.length ? `${count}-${absent}` : `${count}${present}`;
}

function mapName(table: Uint8Array): string {
  const bytes = new Uint8Array(NEIGHBOURHOODS / 8);
  table.forEach((next, index) => (bytes[index >> 3] |= next << (7 - (index & 7))));
  return `MAP${toBase64(bytes, { padding: false })}`;
}
