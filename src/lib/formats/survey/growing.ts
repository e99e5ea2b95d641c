/** The surveys that a single search suggests. */
import { SYMMETRY_GROUPS, swapsAxes } from '../../life/transform';
import { fittedWidth, MAX_SPAN, widthOf, type ShipSettings } from '../../ships/settings';
import { BLANK } from '../../engine/definition';
import { distinctionIn } from '../../engine/goal';
import type { Search } from '../../engine/search';
import { toDocument } from '../search/definition';
import { toShipDocument } from '../ships/settings';
import { MARGIN, type Axis } from './axes';
import type { Survey } from './document';

/** They all share the time, so more steps would slow the likely ones. */
const BOX_STEPS = 6;
const SHIP_STEPS = 4;
const FIRST_SPAN = 4;

const run = (first: number, length: number): number[] => Array.from({ length }, (_, step) => first + step);

/** Ever larger boxes round one that holds nothing, up to the first find. */
export function growingBox(search: Search): Survey {
  return { ...ofBox(search, [{ keys: [MARGIN], values: run(1, BOX_STEPS) }]), first: true };
}

/** The next widths after one that holds no ship, up to the first find. */
export function growingWidth(settings: ShipSettings): Survey {
  const values = widthsFrom(settings, settings.maxWidth! + 1);
  const axes = [{ keys: ['width', 'maxWidth'], values }];
  return { search: toShipDocument(settings), axes, first: true };
}

/** A table of sizes, to start from. */
export function boxSizes(search: Search): Survey {
  const { width, height, cells, periods, ties, counts, symmetry, motion } = search.definition;
  const isBlank = cells.every((kind) => kind === BLANK) && !periods && ties.length + counts.length === 0;
  const [widths, heights] = [run(width, BOX_STEPS), run(height, BOX_STEPS)];
  if (!isBlank) return ofBox(search, [{ keys: [MARGIN], values: run(0, BOX_STEPS) }]);
  if ([...SYMMETRY_GROUPS[symmetry], motion.transform].some(swapsAxes)) {
    return ofBox(search, [{ keys: ['width', 'height'], values: widths }]);
  }
  return ofBox(search, [
    { keys: ['height'], values: heights },
    { keys: ['width'], values: widths },
  ]);
}

export function shipWidths(settings: ShipSettings): Survey {
  const { width, maxWidth = width, symmetry } = settings;
  const values = widthsFrom(settings, fittedWidth(maxWidth ?? widthOf(FIRST_SPAN, symmetry), symmetry));
  return { search: toShipDocument({ ...settings, width: undefined }), axes: [{ keys: ['maxWidth'], values }] };
}

/** It is of version 2, so that any rule may be among its values. */
function ofBox({ definition, goal }: Search, axes: Axis[]): Survey {
  const distinct = distinctionIn(goal);
  return { search: { ...toDocument(definition), version: 2 }, axes, objects: distinct && { distinct } };
}

function widthsFrom({ symmetry }: ShipSettings, first: number): number[] {
  const fits = (width: number): boolean =>
    fittedWidth(width, symmetry) === width && width <= widthOf(MAX_SPAN, symmetry);
  return run(first, 2 * SHIP_STEPS)
    .filter(fits)
    .slice(0, SHIP_STEPS);
}
