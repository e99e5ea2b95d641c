/** For each key that a survey could vary, some values to start from. */
import { SYMMETRIES, TRANSFORMS } from '../../life/transform';
import { SHIP_SYMMETRIES } from '../../ships/geometry/lattice';
import { fromDocument } from '../search/definition';
import { fromShipDocument } from '../ships/settings';
import { MARGIN, type Axis, type Value } from './axes';
import { isOfShips, type Survey } from './document';
import { shipWidths } from './growing';

const RULES = ['B3/S23', 'B36/S23', 'B38/S23'];

const from = (first: number): number[] => [first, first + 1, first + 2];

export function suggestedAxes(survey: Survey): Axis[] {
  const values = isOfShips(survey) ? ofShips(survey.search) : ofBox(survey.search);
  return Object.entries(values).map(([name, each]) => ({ keys: name.split('+'), values: [...new Set(each)] }));
}

function ofShips(document: object): Record<string, readonly Value[]> {
  const settings = fromShipDocument(document);
  return {
    velocity: ['c/2', 'c/3', 'c/4'],
    symmetry: SHIP_SYMMETRIES,
    rule: [settings.rule.name, ...RULES],
    maxWidth: shipWidths(settings).axes[0].values,
    maxCells: from(settings.maxCells ?? 30),
  };
}

function ofBox(document: object): Record<string, readonly Value[]> {
  const { width, height, generations, rule, limits, counts, tiling } = fromDocument(document).definition;
  const bounds = counts.flatMap((count, at) =>
    (['min', 'max'] as const).flatMap((end) =>
      count[end] === undefined ? [] : [[`counts.${at}.${end}`, from(count[end])]],
    ),
  );
  const seams = (['x', 'y'] as const).flatMap((axis) =>
    tiling[axis] ? ['shift', 'delay'].map((twist) => [`tiling.${axis}.${twist}`, from(0)]) : [],
  );
  return {
    width: from(width),
    height: from(height),
    'width+height': from(Math.max(width, height)),
    [MARGIN]: from(0),
    generations: from(generations),
    symmetry: SYMMETRIES,
    rule: [rule.name, ...RULES],
    'motion.dx': from(-2),
    'motion.dy': from(-2),
    'motion.transform': TRANSFORMS,
    'limits.maxCells': from(limits.maxCells ?? width + height),
    ...Object.fromEntries([...bounds, ...seams]),
  };
}
