/** The search that each entry of a survey stands for. */
import { checkSize, type Definition } from '../../engine/definition';
import { checkHasObjects } from '../../engine/distinct/objects';
import { reframe } from '../../engine/editing/resizing';
import { DISTINGUISHING } from '../../engine/goal';
import { knownOptions } from '../../engine/options';
import { plansFor } from '../../engine/planning/plans';
import type { Search } from '../../engine/search';
import { checkDefinition } from '../../engine/validity';
import { InputError, isInputError } from '../../life/errors';
import { frontsOf } from '../../ships/partials/front';
import type { ShipSettings } from '../../ships/settings';
import { aimOptions } from '../search/aim';
import { fromDocument, toDocument } from '../search/definition';
import { fromShipDocument } from '../ships/settings';
import { MARGIN, valuesAt } from './axes';
import { isOfShips, type Survey } from './document';

/** To vary one of these is to ask for version 2 of the search's document. */
const OF_VERSION_2 = /^(rule\.|tiling\.|maxCells|noDrift|fullPeriod|smallestFirst|symmetry=glide)/;

export type Subject = Search | { settings: ShipSettings };

/** Refuses an entry that cannot be searched. */
export function subjectOf(survey: Survey, entry: number): Subject {
  if (isOfShips(survey)) {
    const settings = fromShipDocument(withValues(survey, entry));
    for (const partial of settings.partials) frontsOf(partial, settings);
    return { settings };
  }
  const definition = definitionOf(survey, entry);
  const goal = survey.objects ? DISTINGUISHING[survey.objects.distinct] : 'list';
  if (survey.objects) checkHasObjects(definition);
  plansFor(definition, goal, knownOptions(definition.options));
  return { definition, goal };
}

/** What the entry's link holds. That of an invalid entry is refused by whatever opens it, with the same cause. */
export function documentOf(survey: Survey, entry: number): object {
  const document = withMarginIfValid(survey, entry) ?? withValues(survey, entry);
  if (!survey.objects || isOfShips(survey)) return document;
  return withValue(
    document,
    ['options', 'find'],
    aimOptions({ goal: DISTINGUISHING[survey.objects.distinct] }).find,
  ) as object;
}

function withMarginIfValid(survey: Survey, entry: number): object | undefined {
  try {
    return MARGIN in valuesAt(survey.axes, entry) ? toDocument(definitionOf(survey, entry)) : undefined;
  } catch (error) {
    if (!isInputError(error)) throw error;
    return undefined;
  }
}

function withValues({ search, axes }: Survey, entry: number): object {
  const values = Object.entries(valuesAt(axes, entry)).filter(([key]) => key !== MARGIN);
  const base = values.some(([key, value]) => OF_VERSION_2.test(`${key}=${value}`)) ? { ...search, version: 2 } : search;
  return values.reduce((edited, [key, value]) => withValue(edited, key.split('.'), value) as object, base);
}

function withValue(holder: unknown, [key, ...rest]: string[], value: unknown): unknown {
  if (key === undefined) return value;
  if (Array.isArray(holder)) return holder.with(Number(key), withValue(holder[Number(key)], rest, value));
  // One rule is the range from itself to itself.
  const old = (typeof holder === 'string' ? { min: holder, max: holder } : (holder ?? {})) as Record<string, unknown>;
  return { ...old, [key]: withValue(old[key], rest, value) };
}

function definitionOf(survey: Survey, entry: number): Definition {
  const margin = valuesAt(survey.axes, entry)[MARGIN] as number | undefined;
  try {
    const { definition } = fromDocument(withValues(survey, entry));
    return margin ? withMargin(definition, margin) : definition;
  } catch (error) {
    const isUnfit = isInputError(error) && /^(cells of|periods).*but (width|height) is/.test(error.message);
    throw isUnfit ? new InputError(`${error.message}; to grow a field round its drawing, vary ${MARGIN}`) : error;
  }
}

/** A tiled axis has no sides, so it keeps its length. */
function withMargin(definition: Definition, margin: number): Definition {
  if (margin < 0) throw new InputError(`${MARGIN} is ${margin}, but cannot be negative`);
  const { width, height, tiling } = definition;
  const [x, y] = [tiling.x, tiling.y].map((seam) => (seam ? 0 : margin));
  const frame = { x: 0 - x, y: 0 - y, width: width + 2 * x, height: height + 2 * y };
  checkSize({ ...definition, ...frame });
  const grown = reframe(definition, frame);
  checkDefinition(grown);
  return grown;
}
