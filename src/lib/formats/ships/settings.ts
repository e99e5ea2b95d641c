/** The settings of a ship search as JSON, version 1, which links and saves hold. */
import * as v from 'valibot';
import { parseRule } from '../../life/rule';
import { ENDS, SHIP_SYMMETRIES } from '../../ships/geometry/lattice';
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
  symmetry: v.optional(v.picklist(SHIP_SYMMETRIES), 'none'),
  grow: v.optional(v.picklist(GROW_CHOICES), 'head'),
  width: v.optional(COUNT),
  maxWidth: v.optional(COUNT),
  lookahead: v.optional(COUNT),
  partials: v.optional(v.pipe(v.array(PARTIAL), v.maxLength(MAX_PARTIALS)), []),
});
const FORMAT = StoredFormat.first(V1);

export type ShipDocument = v.InferInput<typeof V1>;

export function toShipDocument(settings: ShipSettings): ShipDocument {
  const { velocity, rule, symmetry, grow, width, maxWidth, lookahead, partials } = settings;
  return {
    ...FORMAT.stamp,
    velocity: velocityName(velocity),
    rule: rule.name,
    symmetry,
    grow,
    width,
    maxWidth,
    lookahead,
    partials: partials.map(({ pattern, end, trim }) => ({ rle: makeRle(pattern, rule), end, trim })),
  };
}

export function fromShipDocument(document: unknown): ShipSettings {
  const { velocity, rule, symmetry, grow, width, maxWidth, lookahead, partials } = FORMAT.read(document);
  const settings = {
    velocity: parseVelocity(velocity),
    rule: parseRule(rule),
    symmetry,
    grow,
    width,
    maxWidth,
    lookahead,
    partials: partials.map(({ rle, end, trim }) => {
      const { pattern } = parsePattern(rle, { maxSide: MAX_PARTIAL_SIDE });
      return { pattern: { ...pattern, x: 0, y: 0 }, end, trim };
    }),
  };
  checkSettings(settings);
  return settings;
}
