import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { makeRle } from '../../src/lib/formats/patterns/rle-writer';
import { makeLatticeRle, parsePartials } from '../../src/lib/formats/ships/partials';
import { InputError } from '../../src/lib/life/errors';
import { identify } from '../../src/lib/life/identify';
import { crop, fromRows, population, toRows, transformed } from '../../src/lib/life/pattern';
import { LIFE } from '../../src/lib/life/rule';
import { evolve } from '../../src/lib/life/step';
import { TRANSFORMS } from '../../src/lib/life/transform';
import { Lattice } from '../../src/lib/ships/geometry/lattice';
import { adoptPartial, describePartial, partialSummary } from '../../src/lib/ships/partials/front';
import { fromCells, fullestPhase, onCells, toPicture } from '../../src/lib/ships/geometry/picture';
import {
  codesOf,
  front,
  GLIDER,
  grow,
  hasShip,
  localWidth,
  searchFor,
  settingsFor,
  startsWith,
  TURTLE,
  WIDE_FRONT,
} from './support';

const codeOf = (pattern) => identify(pattern, LIFE).apgcode;
const describeAs = (velocity, pattern, options) => {
  const settings = settingsFor(velocity, { ...options, partials: [pattern] });
  return describePartial(settings.partials[0], settings);
};

describe('importing', () => {
  test.each(TRANSFORMS)('a front turned by %s is completed from any phase', (transform) => {
    const ship = evolve(WIDE_FRONT, LIFE, TRANSFORMS.indexOf(transform));
    const search = searchFor('c/3', { partials: [transformed(front(ship, 16), transform)] });
    expect(startsWith(grow(search, { until: hasShip }).catalogue.ships[0], front(ship, 12))).toBe(true);
  });

  test('it tells the heading, the symmetry and how much was kept', () => {
    expect(partialSummary(describeAs('c/3', transformed(front(TURTLE, 9), 'R90')))).toMatch(
      /^a front heading west with even symmetry; kept \d rows, \d\d of 32 cells$/,
    );
    expect(partialSummary(describeAs('c/4d', transformed(GLIDER, 'R180')))).toMatch(/^a whole ship heading south-east/);
  });

  test('trimming takes rows off the valid part, but not all of them', () => {
    const settings = settingsFor('c/3');
    const rows = (trim) => describePartial(adoptPartial(front(WIDE_FRONT, 16), settings, trim), settings).rows;
    expect(rows(5)).toBe(rows(0) - 5);
    expect(() => rows(40)).toThrow(/trimming 40 rows leaves nothing/);
  });

  test.each([
    ['c/4', front(TURTLE, 9), {}, /no valid front at c\/4 in B3\/S23/],
    ['c/3', front(TURTLE, 9), { symmetry: 'odd' }, /no valid front at c\/3 with odd symmetry/],
    ['c/3', fromRows(['oo', 'oo']), { grow: 'tail' }, /no valid back/],
    ['c/3', fromRows(['oo', 'oo']), {}, /no valid front/],
    ['c/3', fromRows(['..']), {}, /no on cells/],
    [
      'c/3',
      fromCells([
        [0, 0],
        [900, 900],
      ]),
      {},
      /901 by 901, past the limit/,
    ],
  ])('a partial that does not suit %s is refused (%#)', (velocity, pattern, options, message) => {
    expect(() => describeAs(velocity, pattern, options)).toThrow(message);
  });
});

describe('extending', () => {
  /** Extends the whole of the valid part of a c/3 partial at width 7, and none of its prefixes. */
  function growTip(pattern, lookahead, until) {
    const search = searchFor('c/3', { partials: [pattern], width: 7, maxWidth: 7, lookahead });
    Array.from(search.prepare());
    const [{ tree, lanes }] = search.growths;
    for (let node = 0; node < tree.size - 1; node++) lanes.remove(node);
    search.prepare = () => [];
    search.completions.claim = () => undefined;
    return grow(search, { until });
  }

  test('a front with a valid dead-end tail is completed', () => {
    const { tree, lattice } = growTip(front(WIDE_FRONT, 16), 6, ({ nodes }) => nodes > 600).growths[0];
    const deadEnd = Array.from({ length: tree.size }, (_, node) => tree.size - 1 - node)
      .map((node) => fullestPhase(fromCells(tree.cellsOf(node)), lattice))
      .find((pattern) => describeAs('c/3', pattern).rows >= 16 && !hasShip(growTip(pattern, 12, hasShip)));
    const [ship] = grow(searchFor('c/3', { partials: [deadEnd], maxWidth: 7 }), { until: hasShip }).catalogue.ships;
    expect(startsWith(ship, front(WIDE_FRONT, 10))).toBe(true);
  });

  test('a wide front is completed at a lower width', () => {
    const search = grow(searchFor('c/3', { partials: [front(WIDE_FRONT, 16)], maxWidth: 6 }), { until: hasShip });
    const [ship] = search.catalogue.ships;
    expect(localWidth(toPicture(ship, LIFE, search.lattice), search.lattice)).toBe(12);
    expect(startsWith(ship, front(WIDE_FRONT, 12))).toBe(true);
  });

  test('a front too wide for a word is carried along', () => {
    const beside = onCells(TURTLE).map(([x, y]) => [x + 60, y - 6]);
    const partial = fromCells([...onCells(front(WIDE_FRONT, 17)), ...beside]);
    const [ship] = grow(searchFor('c/3', { partials: [partial] }), { until: hasShip }).catalogue.ships;
    expect(ship.width).toBeGreaterThan(60);
    expect(population(ship)).toBeGreaterThan(population(TURTLE) + 30);
  });

  test('a mirrored partial is also extended with its mirror, unasked', () => {
    const search = grow(searchFor('c/3', { partials: [front(TURTLE, 8)] }), { until: hasShip });
    expect(codesOf(search)).toEqual([codeOf(TURTLE)]);
    expect(search.width).toBeLessThan(12);
  });

  test('a back end grows a front', () => {
    const back = crop(TURTLE, { ...TURTLE, y: TURTLE.y + 3 });
    const search = grow(searchFor('c/3', { partials: [back], grow: 'tail', symmetry: 'even' }), { until: hasShip });
    expect(codesOf(search)).toEqual([codeOf(TURTLE)]);
  });

  test('a front and a back end that overlap are joined without any search', () => {
    const back = transformed(crop(WIDE_FRONT, { ...WIDE_FRONT, y: WIDE_FRONT.y + 5 }), 'F-');
    const search = searchFor('c/3', { partials: [front(WIDE_FRONT, 17), back], grow: 'both', maxWidth: 1 });
    expect(search.settings.partials.map(({ end }) => end)).toEqual(['head', 'tail']);
    Array.from(search.prepare());
    expect(codesOf(search)).toContain(codeOf(WIDE_FRONT));
  });
});

describe('pasted text', () => {
  const post = `Two partials!\n[code]\n#C Look!\n${makeRle(TURTLE, LIFE)}[/code]\nand\n${makeRle(GLIDER, { name: 'B36/S23' })}`;

  test('may hold several patterns, each with its rule', () => {
    expect(parsePartials(post).map(({ pattern, rule, notices }) => [toRows(pattern), rule.name, notices])).toEqual([
      [toRows(TURTLE), 'B3/S23', []],
      [toRows(GLIDER), 'B36/S23', []],
    ]);
  });

  test('a fault is reported with its line in the whole text', () => {
    expect(() => parsePartials(`${makeRle(GLIDER, LIFE)}x = 1, y = 1\n0o!`)).toThrow(/^line 4/);
  });

  test.each([
    ['c/3', 'none', TURTLE],
    ['c/4d', 'none', GLIDER],
    ['c/4d', 'odd', GLIDER],
  ])('lattice rows of %s, symmetry %s, are read back', (velocity, symmetry, ship) => {
    const lattice = new Lattice(settingsFor(velocity).velocity, symmetry);
    const [{ pattern }] = parsePartials(makeLatticeRle(toPicture(ship, LIFE, lattice), lattice, LIFE));
    expect(codeOf(pattern)).toBe(codeOf(ship));
  });

  test('mutated, it gives partials or an input error', () => {
    const lattice = new Lattice(settingsFor('c/3').velocity);
    const text = post + makeLatticeRle(toPicture(TURTLE, LIFE, lattice), lattice, LIFE);
    const edit = fc.tuple(
      fc.nat(text.length),
      fc.nat(5),
      fc.string({ unit: fc.constantFrom(...'bo$!x=9-?\n'), maxLength: 4 }),
    );
    const property = fc.property(fc.array(edit, { maxLength: 3 }), (edits) => {
      const mutated = edits.reduce((each, [at, cut, more]) => each.slice(0, at) + more + each.slice(at + cut), text);
      try {
        expect(parsePartials(mutated).length).toBeGreaterThan(0);
      } catch (error) {
        expect(error).toBeInstanceOf(InputError);
      }
    });
    fc.assert(property);
  });
});
