/** The settings of a ship search as JSON, which links and saves hold. Settings that version 1 can hold are written as that. */
import * as v from 'valibot';
import { parseRule } from '../../life/rule';
import { ENDS, isGlide, SHIP_SYMMETRIES } from '../../ships/geometry/lattice';
import { MAX_PARTIAL_SIDE } from '../../ships/partials/front';
import { checkSettings, GROW_CHOICES, MAX_PARTIALS, type ShipSettings } from '../../ships/settings';
import { parseVelocity, velocityName } from '../../ships/geometry/velocity';
import { COUNT } from '../common/json';
import { stamped, StoredFormat } from '../common/versions';
import { parsePattern } from '../patterns/file';
import { makeRle } from '../patterns/rle-writer';

export const SHIP_SEARCH_FORMAT = 'lifesmith-ships';

const PARTIAL = v.strictObject({
  rle: v.string(),
  end: v.optional(v.picklist(ENDS), 'head'),
  trim: v.optional(COUNT, 0),
});

const V1 = v.strictObject({
  ...stamped(SHIP_SEARCH_FORMAT, 1),
  velocity: v.string(),
  rule: v.optional(v.string(), 'B3/S23'),
  symmetry: v.optional(v.picklist(['none', 'odd', 'even', 'gutter']), 'none'),
  grow: v.optional(v.picklist(GROW_CHOICES), 'head'),
  width: v.optional(COUNT),
  maxWidth: v.optional(COUNT),
  lookahead: v.optional(COUNT),
  partials: v.optional(v.pipe(v.array(PARTIAL), v.maxLength(MAX_PARTIALS)), []),
});
const V2 = v.strictObject({
  ...V1.entries,
  ...stamped(SHIP_SEARCH_FORMAT, 2),
  symmetry: v.optional(v.picklist(SHIP_SYMMETRIES), 'none'),
  noDrift: v.optional(v.boolean()),
  maxCells: v.optional(COUNT),
  smallestFirst: v.optional(v.boolean()),
  fullPeriod: v.optional(v.boolean()),
});
const FORMAT = StoredFormat.first(V1).next(V2, (old) => ({ ...old, version: 2 as const }));

export type ShipDocument = Omit<v.InferInput<typeof V2>, 'version'> & { version: number };

export function toShipDocument(settings: ShipSettings): ShipDocument {
  const { velocity, rule, symmetry, grow, width, maxWidth, lookahead, partials } = settings;
  const { noDrift, maxCells, smallestFirst, fullPeriod } = settings;
  const steering = Object.entries({ noDrift, maxCells, smallestFirst, fullPeriod }).filter(([, value]) => value);
  return {
    ...FORMAT.stamp,
    version: steering.length > 0 || isGlide(symmetry) ? 2 : 1,
    velocity: velocityName(velocity),
    rule: rule.name,
    symmetry,
    grow,
    width,
    maxWidth,
    lookahead,
    ...Object.fromEntries(steering),
    partials: partials.map(({ pattern, end, trim }) => ({ rle: makeRle(pattern, rule), end, trim })),
  };
}

export function fromShipDocument(document: unknown): ShipSettings {
  const read = FORMAT.read(document);
  const { velocity, rule, symmetry, grow, width, maxWidth, lookahead, partials } = read;
  const { noDrift, maxCells, smallestFirst, fullPeriod } = read;
  const settings = {
    velocity: parseVelocity(velocity),
    rule: parseRule(rule),
    symmetry,
    grow,
    width,
    maxWidth,
    lookahead,
    noDrift,
    maxCells,
    smallestFirst,
    fullPeriod,
    partials: partials.map(({ rle, end, trim }) => {
      const { pattern } = parsePattern(rle, { maxSide: MAX_PARTIAL_SIDE });
      return { pattern: { ...pattern, x: 0, y: 0 }, end, trim };
    }),
  };
  checkSettings(settings);
  return settings;
}
