/**
 * A survey's table for people: as plain text, CSV, Markdown or wiki markup. Values and messages are the user's text, so
 * each format escapes whatever it, or a spreadsheet, would obey.
 */
import { counted, printableLine } from '../../life/wording';
import { describeEntry, entryCount, keysOf, nameOfAxis, placesOf, type Axis, type Value } from './axes';
import { describeSurvey, entryLine, linkOfEntry } from './listing';
import type { Standing, Table } from './table';

export const TABLE_FORMATS = {
  text: { extension: 'txt', write: writeText },
  csv: { extension: 'csv', write: writeCsv },
  markdown: { extension: 'md', write: writeMarkdown },
  wiki: { extension: 'wiki', write: writeWiki },
};
export type TableFormat = keyof typeof TABLE_FORMATS;

const MAX_COLUMNS = 40;

/** The last axis runs across, unless it is the only one or too long. The others run down, one heading each. */
export interface Layout {
  down: Axis[];
  across?: Axis;
  rows: number;
  columns: number;
}

export function layoutOf(axes: Axis[]): Layout {
  const last = axes.at(-1);
  const across = axes.length > 1 && last!.values.length <= MAX_COLUMNS ? last : undefined;
  const down = across ? axes.slice(0, -1) : axes;
  return { down, across, rows: entryCount(down), columns: across?.values.length ?? 1 };
}

export function rowHeadings({ down }: Layout, row: number): Value[] {
  return placesOf(down, row).map((place, at) => down[at].values[place]);
}

/** A result that was settled from another entry is in brackets. */
export function wordOf({ result, from, objects = [], unfinished }: Standing): string {
  if (objects.length > 0) return `${counted(objects.length, 'object')}${unfinished ? ' so far' : ''}`;
  return from === undefined ? result : `(${result})`;
}

function headingsOf({ down, across }: Layout): string[] {
  return [...down.map(nameOfAxis), ...(across?.values.map((value) => `${nameOfAxis(across)}=${value}`) ?? ['result'])];
}

/** Each row as its headings and its entries. */
function* rowsOf(layout: Layout): Generator<[headings: string[], entries: number[]]> {
  const { rows, columns } = layout;
  for (let row = 0; row < rows; row++) {
    yield [
      rowHeadings(layout, row).map(String),
      Array.from({ length: columns }, (_, column) => row * columns + column),
    ];
  }
}

function captionOf(table: Table): string {
  const isInferred = table.tried.some((entry) => table.at(entry).from !== undefined);
  const legend = isInferred ? ' A result in brackets follows from an entry of another size.' : '';
  return `${describeSurvey(table.survey)}.${legend}`;
}

/** For under the table: a line for each entry that has objects. */
function objectLists(table: Table): string[] {
  return table.tried
    .toSorted((a, b) => a - b)
    .flatMap((entry) => {
      const names = table
        .at(entry)
        .objects?.map(({ line: { apgcode, name } }) => (name ? `${apgcode} (${name})` : apgcode));
      return names?.length ? `${describeEntry(table.survey.axes, entry)}: ${names.join(', ')}` : [];
    });
}

function* writeText(table: Table): Generator<string> {
  const layout = layoutOf(table.survey.axes);
  const body = [...rowsOf(layout)].map(([headings, entries]) => [
    ...headings,
    ...entries.map((entry) => wordOf(table.at(entry))),
  ]);
  const rows = [headingsOf(layout), ...body].map((row) => row.map(printableLine));
  const widths = rows[0].map((_, column) => rows.reduce((most, row) => Math.max(most, row[column].length), 0));
  yield `${captionOf(table)}\n\n`;
  for (const row of rows)
    yield `${row
      .map((text, column) => text.padEnd(widths[column]))
      .join('  ')
      .trimEnd()}\n`;
  for (const list of objectLists(table)) yield `\n${printableLine(list)}\n`;
}

function* writeCsv(table: Table, site: string): Generator<string> {
  const { axes, objects: listsObjects } = table.survey;
  const line = (values: (Value | undefined)[]): string => `${values.map(csvField).join(',')}\n`;
  yield line([
    ...keysOf(axes),
    'result',
    'from',
    'seconds',
    'message',
    'rle',
    'link',
    ...(listsObjects ? ['objects', 'complete'] : []),
  ]);
  for (let entry = 0; entry < table.size; entry++) {
    const { values, result, seconds, message, rle, link, objects, complete } = entryLine(table, entry, site);
    const { from } = table.at(entry);
    const source = from === undefined ? from : describeEntry(axes, from);
    const listed = objects ? [objects.map(({ apgcode }) => apgcode).join(' '), complete] : [];
    yield line([...Object.values(values), result, source, seconds, message, rle, link, ...listed]);
  }
}

/** A spreadsheet runs text that starts like a formula, and takes the rule 23/3 for a date. An apostrophe stops both. */
function csvField(value: Value | undefined): string {
  if (typeof value !== 'string') return String(value ?? '');
  const text = value.split('\n').map(printableLine).join('\n');
  const guarded = /^\s*[=+\-@＝＋－＠]|^[\t\n]|^[\d\s/.:,e%-]+$/i.test(text) ? `'${text}` : text;
  return /[",;\n\t]/.test(guarded) ? `"${guarded.replaceAll('"', '""')}"` : guarded;
}

/** The word of an entry, linked to its search. */
function linkedWord(table: Table, entry: number, site: string, mark: (word: string, link: string) => string): string {
  const standing = table.at(entry);
  const link = standing.result === 'invalid' ? undefined : linkOfEntry(table.survey, entry, site);
  const encoded = (character: string): string => `%${character.charCodeAt(0).toString(16).padStart(2, '0')}`;
  return link ? mark(wordOf(standing), link.replace(/[\s"'()<>[\\\]{|}]/g, encoded)) : wordOf(standing);
}

function* writeMarkdown(table: Table, site: string): Generator<string> {
  const escaped = (text: string): string =>
    printableLine(text).replace(/[\\`*_[\]<>|&~$@#!]|:(?=\S)|(?<=www)\./gi, '\\$&');
  const line = (cells: string[]): string => `| ${cells.join(' | ')} |\n`;
  const layout = layoutOf(table.survey.axes);
  const top = headingsOf(layout).map(escaped);
  yield `${escaped(captionOf(table))}\n\n${line(top)}${line(top.map(() => '---'))}`;
  for (const [headings, entries] of rowsOf(layout)) {
    const cells = entries.map((entry) => linkedWord(table, entry, site, (word, link) => `[${word}](${link})`));
    yield line([...headings.map(escaped), ...cells]);
  }
  for (const list of objectLists(table)) yield `\n- ${escaped(list)}\n`;
}

function* writeWiki(table: Table, site: string): Generator<string> {
  const escaped = (text: string): string =>
    printableLine(text).replace(/[&<>[\]{}|!'~_:]/g, (character) => `&#${character.charCodeAt(0)};`);
  const layout = layoutOf(table.survey.axes);
  yield `{| class="wikitable"\n|+ ${escaped(captionOf(table))}\n|-\n! ${headingsOf(layout).map(escaped).join(' !! ')}\n`;
  for (const [headings, entries] of rowsOf(layout)) {
    const cells = entries.map((entry) => linkedWord(table, entry, site, (word, link) => `[${link} ${word}]`));
    yield `|-\n${headings.map((heading) => `! ${escaped(heading)}\n`).join('')}| ${cells.join(' || ')}\n`;
  }
  yield '|}\n';
  for (const list of objectLists(table)) yield `* ${escaped(list)}\n`;
}
