// Searches of version 2 beside Kissat on their CNF, with one worker and no settings: npm run bench -- version-2
import { besideKissat } from './support/kissat.js';
import { geometricMean } from './support/measure.js';
import { printTable, printTarget } from './support/report.js';
import { readCases } from './support/searches.js';

const rows = readCases('bench/version-2-cases').map(besideKissat);
printTable('Version 2', rows);
printTarget("share of Kissat's time (geometric mean)", geometricMean(rows.map((row) => row['share of its time'])), {
  atMost: 1,
});
