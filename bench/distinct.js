// A search for objects beside the full listing, with one worker: npm run bench -- distinct [NAME…]
import { measureLifesmith } from './support/measure.js';
import { printTable, printTarget } from './support/report.js';
import { definitionFile } from './support/searches.js';

const SEARCHES = {
  'c4-diagonal': { width: 10, height: 10, generations: 4, motion: { dx: 1, dy: 1 }, objects: 1, isCrowded: true },
  p3: { width: 11, height: 7, generations: 3, isCrowded: true },
  'still-5': { width: 5, height: 5, generations: 1, objects: 33 },
  'still-7': { width: 7, height: 7, generations: 1 },
  p2: { width: 8, height: 7, generations: 2 },
  'p3-d4': { width: 12, height: 13, generations: 3, symmetry: 'D4+', objects: 12 },
  'p5-d4': { width: 16, height: 8, generations: 5, symmetry: 'D4+', objects: 2 },
  'p6-d8': { width: 16, height: 16, generations: 6, symmetry: 'D8', objects: 2 },
  c2: { width: 13, height: 12, generations: 4, motion: { dx: 0, dy: -2 }, symmetry: 'D2|' },
};

function run(definition, flags) {
  const { summary, cpu } = measureLifesmith(['search', definitionFile(definition), '--all', '--workers', 1, ...flags]);
  if (summary.status !== 'exhausted') throw new Error('a search did not come to its end');
  return { ...summary, cpu };
}

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(SEARCHES);
const rows = names.map((search) => {
  const { objects: expected, isCrowded, ...definition } = SEARCHES[search];
  const [all, objects, rotors] = [[], ['--distinct', 'object'], ['--distinct', 'rotor']].map((flags) =>
    run(definition, flags),
  );
  if (objects.objects !== (expected ?? objects.objects)) throw new Error(`${search}: ${objects.objects} objects`);
  const counts = { placements: all.solutions, objects: objects.objects, rotors: rotors.objects };
  const seconds = { 'all, s': all.cpu, 'objects, s': objects.cpu, 'rotors, s': rotors.cpu };
  return { isCrowded, row: { search, ...counts, ...seconds, 'share of all': objects.cpu / all.cpu } };
});
printTable(
  'Distinct objects',
  rows.map(({ row }) => row),
);
for (const { isCrowded, row } of rows) {
  if (isCrowded) printTarget(`times as fast on ${row.search}`, 1 / row['share of all'], { atLeast: 3 });
}
printTarget('largest share', Math.max(...rows.map(({ row }) => row['share of all'])), { atMost: 1.2 });
