/**
 * The save of a survey, version 1: a record file (common/records.ts) whose header holds the survey's document. A record
 * starts with a byte that gives its kind.
 *
 *   1 standings  a JSON list, each item of which replaces all earlier ones for its entry
 *   2 tree       an entry's number (32 bits, little-endian), then the next record of its ship search's save
 *
 * Every record leaves the table true, so a file that is cut anywhere is a survey that has merely got less far.
 */
import * as v from 'valibot';
import { checkSchema, COUNT, parseJson, WHOLE } from '../common/json';
import { damaged, readHeader, readRecords } from '../common/records';
import { decodeText, encodeText } from '../common/text';
import { stamped, StoredFormat } from '../common/versions';
import { fromSurveyDocument, toSurveyDocument, type Survey } from './document';
import { Table } from './table';

export const SURVEY_SAVE_FORMAT = 'lifesmith-survey-save';

const HEADER = v.object({ ...stamped(SURVEY_SAVE_FORMAT, 1), survey: v.unknown() });
const FORMAT = StoredFormat.first(HEADER);

const OBJECT_V1 = v.strictObject({
  type: v.literal('object'),
  rle: v.string(),
  apgcode: v.string(),
  period: COUNT,
  dx: WHOLE,
  dy: WHOLE,
  population: COUNT,
  minRule: v.nullable(v.string()),
  maxRule: v.nullable(v.string()),
  name: v.optional(v.string()),
  rotorOf: v.optional(v.string()),
  trivial: v.optional(v.literal(true)),
});

const STANDINGS_V1 = v.array(
  v.strictObject({
    entry: COUNT,
    result: v.picklist(['found', 'none', 'open', 'invalid']),
    seconds: v.pipe(v.number(), v.minValue(0)),
    rle: v.optional(v.string()),
    message: v.optional(v.string()),
    from: v.optional(COUNT),
    objects: v.optional(v.array(v.strictObject({ key: v.string(), line: OBJECT_V1 }))),
    unfinished: v.optional(v.literal(true)),
    progress: v.optional(v.looseObject({})),
  }),
);

const [STANDINGS, TREE] = [1, 2];
const TREE_HEAD = 5;
const LEAST_REWRITE_BYTES = 2 ** 20;

export function surveyHeader(survey: Survey): v.InferOutput<typeof HEADER> {
  return { ...FORMAT.stamp, survey: toSurveyDocument(survey) };
}

/** Turns what a table has gained into records. */
export class SurveyWriter {
  /** The bytes since the last time that all was written, and the bytes of that time. */
  private written = 0;
  private whole: number | undefined;

  constructor(private readonly table: Table) {}

  /** The first records are the whole table. So are later ones, once what they would replace has piled up. */
  take(): { records: Uint8Array[]; isWhole: boolean } {
    const { table } = this;
    const isWhole = this.whole === undefined || this.written > Math.max(this.whole, LEAST_REWRITE_BYTES);
    const records: Uint8Array[] = [];
    for (const [entry, tree] of table.trees) {
      for (const record of tree.records.slice(isWhole ? 0 : tree.saved)) records.push(treeRecord(entry, record));
      tree.saved = tree.records.length;
    }
    // An entry and those that it settles share a record, so that no cut comes between them.
    const entries = isWhole ? table.tried : [...table.changed];
    const standings = entries.map((entry) => ({ entry, ...table.at(entry) }));
    if (standings.length > 0) records.push(encodeText(String.fromCharCode(STANDINGS) + JSON.stringify(standings)));
    table.changed.clear();
    const bytes = records.reduce((sum, { length }) => sum + length, 0);
    [this.whole, this.written] = isWhole ? [bytes, 0] : [this.whole, this.written + bytes];
    return { records, isWhole };
  }
}

function treeRecord(entry: number, payload: Uint8Array): Uint8Array {
  const record = new Uint8Array(TREE_HEAD + payload.length);
  record[0] = TREE;
  new DataView(record.buffer).setUint32(1, entry, true);
  record.set(payload, TREE_HEAD);
  return record;
}

export function addRecord(table: Table, record: Uint8Array): void {
  const check = (entry = 0): void => {
    if (entry >= table.size) throw damaged('it names an entry that its survey does not have');
  };
  if (record[0] === STANDINGS) {
    for (const { entry, ...standing } of checkSchema(STANDINGS_V1, parseJson(decodeText(record.subarray(1))))) {
      [entry, standing.from].forEach((each) => check(each));
      table.set(entry, standing);
    }
  } else if (record[0] === TREE && record.length > TREE_HEAD) {
    const entry = new DataView(record.buffer, record.byteOffset).getUint32(1, true);
    check(entry);
    table.addToTree(entry, record.slice(TREE_HEAD));
  } else throw damaged('a record is of no known kind');
}

export async function readSurveySave(file: Blob): Promise<Table> {
  const { header, end } = await readHeader(file);
  const table = new Table(fromSurveyDocument(FORMAT.read(header).survey));
  for await (const { payload } of readRecords(file, end)) addRecord(table, payload);
  return table;
}
