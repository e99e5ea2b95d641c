import fc from 'fast-check';
import { parsePattern } from '../../src/lib/formats/patterns/file';
import { ShipWorker } from '../../src/lib/jobs/ships/worker';
import { identify } from '../../src/lib/life/identify';
import { henselShapes } from '../../src/lib/life/neighbourhood';
import { crop, fromRows, sameShape, transformed } from '../../src/lib/life/pattern';
import { LIFE, parseRule } from '../../src/lib/life/rule';
import { evolve } from '../../src/lib/life/step';
import { TRANSFORMS } from '../../src/lib/life/transform';
import { LearningExtender } from '../../src/lib/ships/learning/extender';
import { adoptPartial } from '../../src/lib/ships/partials/front';
import { onCells } from '../../src/lib/ships/geometry/picture';
import { ShipSearch } from '../../src/lib/ships/search';
import { parseVelocity } from '../../src/lib/ships/geometry/velocity';

export const rle = (text) => parsePattern(text).pattern;

export const GLIDER = fromRows(['ooo', 'o..', '.o.']);
export const LIGHTWEIGHT = fromRows(['.o..', 'ooo.', 'o.oo', '.ooo', '.oo.']);
/** c/3, with even symmetry. */
export const TURTLE = rle('4b2o$2obo2bob2o$2o6b2o$obo4bobo$2b2o2b2o$b2ob2ob2o$3bo2bo$bo6bo$bo6bo2$b8o$2o6b2o!');
/** c/3, without symmetry, and with a front far wider than its tail. */
export const WIDE_FRONT = rle(
  '7bo$5b4o$b2ob2o3bo$b2o2bo3bo$o2bo7bo$11bo$6b2obo$6b2o$6bobo$8b2o3bo$8b2ob4o$9bobo3bo$11bo2bo$10bo$9bo2$9b2o2$8b3o$10bo$9bo!',
);

/** `partials` are plain patterns. */
export function settingsFor(velocity, { rule = LIFE, partials = [], ...rest } = {}) {
  const settings = { velocity: parseVelocity(velocity), rule, symmetry: 'none', grow: 'head', ...rest };
  return { ...settings, partials: partials.map((pattern) => adoptPartial(pattern, settings)) };
}

export const searchFor = (velocity, options) => new ShipSearch(settingsFor(velocity, options));

/**
 * Runs a search on this thread until it is finished or `until` holds. `learning` keeps the tables out of it, and
 * `edit` may change each report.
 */
export function grow(search, { until = () => false, learning = false, edit = (report) => report } = {}) {
  const { velocity, rule, lookahead } = search.settings;
  const worker = new ShipWorker();
  worker.begin({ velocity, rule: rule.name, lookahead, maxBytes: 2 ** 28 });
  const extenders = search.growths.map(({ lattice }) => new LearningExtender(lattice, rule, lookahead, 2 ** 28));
  const begin = (task) => {
    const at = search.growths.findIndex(
      ({ lattice }) => lattice.symmetry === task.symmetry && lattice.end === task.end,
    );
    const offered = [task];
    return learning && task.window ? extenders[at].begin(task) : () => worker.work(offered.splice(0), 0).reports[0];
  };
  Array.from(search.prepare());
  for (let task; !until(search) && (task = search.nextTask());) {
    const extension = begin(task);
    const reports = [extension()];
    while (!reports.at(-1).finished) reports.push(extension());
    const [steps, endings, ships] = ['steps', 'endings', 'ships'].map((key) =>
      reports.flatMap((report) => report[key] ?? []),
    );
    const work = reports.reduce((sum, report) => sum + report.work, 0);
    search.accept(edit({ ...reports.at(-1), steps, endings, ships, work }));
  }
  return search;
}

export const hasShip = (search) => search.catalogue.ships.length > 0;

export const codesOf = ({ catalogue, settings }) =>
  catalogue.ships.map((ship) => identify(ship, settings.rule).apgcode).sort();

export const front = (ship, rows) => crop(ship, { ...ship, height: rows });

/** Whether some phase and orientation of a period 3 ship starts with these rows. */
export function startsWith(ship, start) {
  const phases = [0, 1, 2].flatMap((time) => TRANSFORMS.map((turn) => transformed(evolve(ship, LIFE, time), turn)));
  return phases.some((phase) => sameShape(evolve(front(phase, start.height), LIFE, 0), evolve(start, LIFE, 0)));
}

export function statesOf({ tree }) {
  const nodes = Array.from({ length: tree.size }, (_, node) => tree.stateOf(node));
  return new Set(nodes.map(({ phase, rows }) => `${phase} ${rows}`));
}

/** The greatest spread of columns in any stretch of a picture. */
export function localWidth(picture, lattice) {
  const cells = onCells(picture);
  const spreadFrom = ([, top]) => {
    const columns = cells.filter(([, row]) => row >= top && row <= top + lattice.window).map(([column]) => column);
    return Math.max(...columns) - Math.min(...columns) + 1;
  };
  return Math.max(...cells.map(spreadFrom));
}

/** Isotropic rules without B0 and B1 that are sparse enough to have small ships. */
export const quietRule = fc.infiniteStream(fc.noBias(fc.nat(99))).map((dice) => {
  const list = (chances) =>
    chances.flatMap((chance, count) => {
      const letters = [...henselShapes(count).keys()].filter(() => dice.next().value < chance);
      return letters.length > 0 ? count + letters.join('') : [];
    });
  return parseRule(`B${list([0, 0, 30, 55, 25, 25, 25]).join('')}/S${list([0, 30, 55, 55, 30, 25, 25]).join('')}`);
});
