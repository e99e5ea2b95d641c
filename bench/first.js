// First solutions, with one worker and no settings: npm run bench -- first [roomy] [ancestors] [random] [large]
import { besideKissat } from './support/kissat.js';
import { geometricMean, measure, measureLifesmith, median, PROGRAM } from './support/measure.js';
import { randomDefinitions } from './support/random-definitions.js';
import { printTable, printTarget } from './support/report.js';
import { definitionFile, readCases, runLifesmith } from './support/searches.js';

const ENGINES = ['cell', 'line', 'learning'];
const RANDOM_COUNT = 200;

const casesOf = (kind) => readCases('bench/hard-cases').filter((each) => each.kind === kind);

function roomy() {
  const rows = casesOf('roomy').map((search) => {
    const { cpu, lines } = median(() => runLifesmith(search));
    return { search: search.name, cells: lines[0].rows.join('').split('o').length - 1, seconds: cpu };
  });
  printTable('Roomy boxes', rows);
  printTarget('seconds for the slowest', Math.max(...rows.map(({ seconds }) => seconds)), { atMost: 3 });
}

function ancestors() {
  const rows = casesOf('ancestor').map(besideKissat);
  printTable('Ancestors', rows);
  const shares = rows.map((row) => row['share of its time']);
  printTarget("share of Kissat's time (geometric mean)", geometricMean(shares), { atMost: 0.25 });
  printTarget('largest share', Math.max(...shares), { atMost: 3 });
  printTarget('seconds for the slowest', Math.max(...rows.map((row) => row['Lifesmith, s'])), { atMost: 60 });
}

/** The seconds to a first solution or to the end, or Infinity if there is no answer in time. */
function secondsToAnswer(definition, engine, limit) {
  const flags = ['--engine', engine, '--workers', 1, '--time-limit', limit, '--json'];
  const { code, stdout, cpu } = measure(process.execPath, [PROGRAM, 'search', definitionFile(definition), ...flags]);
  return code !== 0 || stdout.includes('"time-limit"') ? Infinity : cpu;
}

/** Each engine gets only the time of the best one before it. */
function random() {
  const rows = [];
  for (const definition of randomDefinitions(Number(process.env.SEED ?? 1))) {
    let best = { seconds: 1 };
    for (const engine of ENGINES) {
      const seconds = secondsToAnswer(definition, engine, best.seconds.toFixed(2));
      if (seconds <= best.seconds) best = { engine, seconds };
    }
    if (!best.engine) continue;
    const allowed = 5 * best.seconds + 1;
    const auto = secondsToAnswer(definition, 'auto', 15);
    const { cells, ...settings } = definition;
    const search = `${JSON.stringify(settings).replaceAll('"', '')}${cells ? ', drawn' : ''}`;
    rows.push({
      search,
      engine: best.engine,
      'forced, s': best.seconds,
      'auto, s': auto,
      'share of the bound': auto / allowed,
    });
    if (rows.length === RANDOM_COUNT) break;
  }
  rows.sort((a, b) => b['share of the bound'] - a['share of the bound']);
  printTable(`The worst five of ${rows.length} random definitions`, rows.slice(0, 5));
  printTarget('past 5 times the best engine plus 1 s', rows.filter((row) => row['share of the bound'] > 1).length, {
    atMost: 0,
  });
}

function large() {
  const limits = { maxCells: 500, maxCellsPerColumn: 20, maxColumnWidth: 50, nearColumns: 3 };
  const file = definitionFile({ width: 512, height: 512, generations: 1, limits });
  const run = measureLifesmith(['search', file, '--count', '--engine', 'learning', '--workers', 1, '--time-limit', 2]);
  printTarget('wall seconds of the learning engine on 512 by 512, with a time limit of 2', run.wall, { atMost: 3 });
  printTarget('its peak MiB', run.mebibytes, { atMost: 512 });
}

const PARTS = { roomy, ancestors, random, large };
for (const part of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS)) PARTS[part]();
