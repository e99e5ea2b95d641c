/** A survey as JSON, version 1, which links and saves hold. docs/surveys.md describes it. */
import * as v from 'valibot';
import { InputError, within } from '../../life/errors';
import { DISTINCTIONS, type Distinction } from '../../objects/distinct';
import { formatOf, WHOLE } from '../common/json';
import { stamped, StoredFormat } from '../common/versions';
import { checkCode } from '../patterns/apgcode';
import { fromDocument } from '../search/definition';
import { fromShipDocument, SHIP_SEARCH_FORMAT } from '../ships/settings';
import { BOX_KEYS, checkAxes, keysOf, SHIP_KEYS, type Axis } from './axes';

export const SURVEY_FORMAT = 'lifesmith-survey';

export interface Survey {
  /** The document of a boxed search or of a ship search. Each entry is this with some keys replaced. */
  search: object;
  axes: Axis[];
  /** The most that one entry gets. */
  seconds?: number;
  /** It ends with its first find. */
  first?: boolean;
  /** Each entry lists its objects, in place of one solution. */
  objects?: ObjectChoices;
}

/** As the flags of the same names. `exclude` holds apgcodes. */
export interface ObjectChoices {
  distinct: Distinction;
  exclude?: string[];
  unlisted?: boolean;
  nontrivial?: boolean;
}

const V1 = v.strictObject({
  ...stamped(SURVEY_FORMAT, 1),
  search: v.custom<object>((value) => typeof value === 'object' && value !== null),
  vary: v.pipe(
    v.array(v.strictObject({ key: v.string(), values: v.array(v.union([v.string(), WHOLE, v.boolean()])) })),
    v.maxLength(Object.keys(BOX_KEYS).length),
  ),
  seconds: v.optional(v.pipe(v.number(), v.minValue(0))),
  first: v.optional(v.boolean()),
  objects: v.optional(
    v.strictObject({
      distinct: v.picklist(DISTINCTIONS),
      exclude: v.optional(v.array(v.pipe(v.string(), v.regex(/^x[spq]\d+_[0-9a-z]+$/)))),
      unlisted: v.optional(v.boolean()),
      nontrivial: v.optional(v.boolean()),
    }),
  ),
});
const FORMAT = StoredFormat.first(V1);

export type SurveyDocument = v.InferOutput<typeof V1>;

export function isOfShips({ search }: Pick<Survey, 'search'>): boolean {
  return formatOf(search) === SHIP_SEARCH_FORMAT;
}

export function keysFor(survey: Pick<Survey, 'search'>): typeof BOX_KEYS {
  return isOfShips(survey) ? SHIP_KEYS : BOX_KEYS;
}

export function checkSurvey(survey: Survey): void {
  const { search, axes, objects } = survey;
  if (isOfShips(survey)) fromShipDocument(search);
  const counts = isOfShips(survey) ? [] : fromDocument(search).definition.counts;
  checkAxes(axes, keysFor(survey));
  const stray = keysOf(axes).find((key) => key.startsWith('counts.') && !counts[Number(key.split('.')[1])]);
  if (stray) throw new InputError(`${stray} names a count that the search does not have`);
  for (const code of objects?.exclude ?? []) checkCode(code);
}

export function toSurveyDocument({ axes, ...rest }: Survey): SurveyDocument {
  const vary = axes.map(({ keys, values }) => ({ key: keys.join('+'), values }));
  return JSON.parse(JSON.stringify({ ...FORMAT.stamp, ...rest, vary }));
}

export function fromSurveyDocument(document: unknown): Survey {
  const { search, vary, seconds, first, objects } = FORMAT.read(document);
  const survey = {
    search,
    axes: vary.map(({ key, values }) => ({ keys: key.split('+'), values })),
    seconds,
    first,
    objects,
  };
  within('the survey', () => checkSurvey(survey));
  return survey;
}

/** Whether two surveys have the same entries. The time that they allow, and when they stop, do not count. */
export function sameEntries(a: Survey, b: Survey): boolean {
  return sameSubject(a, b) && JSON.stringify(a.axes) === JSON.stringify(b.axes);
}

/** Whether entries of two surveys that have the same values have the same results. */
export function sameSubject(a: Survey, b: Survey): boolean {
  const sorted = (_: string, value: unknown): unknown =>
    typeof value === 'object' && value !== null && !Array.isArray(value)
      ? Object.fromEntries(Object.entries(value).sort(([x], [y]) => (x < y ? -1 : 1)))
      : value;
  const meaning = ({ search, objects }: Survey): string => JSON.stringify({ search, objects }, sorted);
  return meaning(a) === meaning(b);
}
