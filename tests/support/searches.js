import fc from 'fast-check';
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { fromDocument } from '../../src/lib/formats/search/definition';
import { ruleOf } from '../../src/lib/life/rule';
import { needsSquare, swapsAxes, SYMMETRIES, TRANSFORMS } from '../../src/lib/life/transform';

const casesIn = (folder) =>
  readdirSync(folder).map((file) => {
    const { definition: document, expect } = JSON.parse(readFileSync(`${folder}/${file}`, 'utf8'));
    return { name: file.replace('.json', ''), document, definition: fromDocument(document).definition, expect };
  });

/** The searches with known answers: `{ name, document, definition, expect: { count, digest } }`. */
export const knownSearches = casesIn('tests/cases/search');
export const knownSearchesOfVersion2 = casesIn('tests/cases/search-2');

/** Of solutions given as their rows joined with `/`. */
export const digestOf = (solutions) => createHash('sha256').update(solutions.toSorted().join('\n')).digest('hex');

export const define = (settings) => fromDocument({ format: 'lifesmith-search', version: 1, ...settings }).definition;

const often = (usual, weight, other) => fc.oneof({ arbitrary: fc.constant(usual), weight }, other);
const sometimes = (arbitrary) => often(undefined, 9, arbitrary);

/** A rule with no symmetry, in which few neighbourhoods give birth, so that small boxes hold solutions. */
const mapRule = fc.array(fc.nat(5), { minLength: 512, maxLength: 512 }).map((draws) => {
  return ruleOf(Uint8Array.from(draws, (draw, i) => Number(i > 0 && draw < (i & 16 ? 4 : 1)))).name;
});

export const anyRule = fc.oneof(
  { weight: 3, arbitrary: fc.constantFrom('B3/S23', 'B36/S125', 'B2/S', 'B2/S0', 'B34/S0234', 'B2e3/S012') },
  { weight: 2, arbitrary: fc.constantFrom('B2-a/S12', 'B2a/S', 'B2ce/S1', 'B1e/S', 'B2/S34H', 'B2/S12H', 'B2/S013V') },
  { weight: 1, arbitrary: fc.constantFrom('B/S012345678', 'B3/S012345678', 'B2ci3ai/S01e2', 'B2a3/S01c') },
  mapRule,
);

/** Under this key a drawn definition has the document that it was read from. */
export const DOCUMENT = Symbol('document');

/** Definitions with at most `maxArea` positions, using every setting. `kinds` are the characters that may be drawn. */
export function smallDefinitions({ maxArea = 12, kinds = '..of' } = {}) {
  const shift = often(0, 2, fc.constantFrom(-1, -1, 1, 1, -2, 2));
  const mark = fc.tuple(fc.nat(99), fc.nat(99), fc.nat(5), fc.constantFrom(...kinds));
  return fc
    .record({
      rule: anyRule,
      width: fc.constantFrom(1, 2, 3, 3, 4, 4, 5, 6),
      height: fc.constantFrom(1, 2, 3, 4, 4, 6, 6, 8),
      generations: fc.constantFrom(1, 1, 2, 2, 2, 3, 4),
      motion: fc.record({ dx: shift, dy: shift, transform: often('Id', 2, fc.constantFrom(...TRANSFORMS)) }),
      parentsOnly: often(false, 6, fc.constant(true)),
      symmetry: often('C1', 1, fc.constantFrom(...SYMMETRIES)),
      subperiods: fc.boolean(),
      limits: fc.record({
        onInColumn: sometimes(fc.nat(9)),
        onInRow: sometimes(fc.nat(9)),
        maxCells: sometimes(fc.nat(7)),
        maxCellsPerColumn: sometimes(fc.nat(3)),
        maxColumnWidth: sometimes(fc.nat(3)),
        nearColumns: sometimes(fc.nat(2)),
      }),
      marks: often([], 1, fc.array(mark, { maxLength: 4 })),
    })
    .map(({ marks, ...settings }) => {
      const { generations, limits, motion, symmetry } = settings;
      const square = needsSquare(symmetry) || swapsAxes(motion.transform);
      const width = square ? Math.min(settings.width + 1, Math.floor(Math.sqrt(maxArea))) : settings.width;
      const height = square ? width : Math.min(settings.height, Math.floor(maxArea / width));
      const planes = Array.from({ length: generations }, () =>
        Array.from({ length: height }, () => Array(width).fill('?')),
      );
      for (const [x, y, generation, kind] of marks) {
        for (const plane of generation < generations ? [planes[generation]] : planes)
          plane[y % height][x % width] = kind;
      }
      const cells = Object.fromEntries(planes.map((plane, i) => [i, plane.map((row) => row.join(''))]));
      const inside = (index, side) => (index === undefined ? undefined : index % side);
      const placed = { onInColumn: inside(limits.onInColumn, width), onInRow: inside(limits.onInRow, height) };
      const document = { ...settings, width, height, cells, limits: { ...limits, ...placed } };
      return Object.assign(define(document), {
        [DOCUMENT]: document,
        [fc.toStringMethod]: () => JSON.stringify(document),
      });
    });
}
