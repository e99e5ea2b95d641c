/** The syntax of a JavaLifeSearch status file: `[Section]` headings, and `key=value` lines. */
import { InputError } from '../../life/errors';
import { counted, excerpt } from '../../life/wording';
import { linesOf, notUnderstood, wholeNumber, type Line } from './common';

const SECTIONS = ['[Properties]', '[SearchOptions]', '[CellArray]'];
/** It repeats the keys of the cells with deduced values, so it must never be read. */
const PROGRESS = '[Search]';

export class JdfEntries {
  private readonly values = new Map<string, Line>();
  private readonly asked = new Set<string>();

  constructor(text: string) {
    let section = '';
    for (const line of linesOf(text)) {
      if (line.text === '' || line.text[0] === '#') continue;
      if (line.text[0] === '[') section = line.text;
      else if (SECTIONS.includes(section)) this.add(line);
      else if (section !== '' && section !== PROGRESS) {
        throw notUnderstood('JavaLifeSearch', `the section ${excerpt(section)}`, line.number);
      }
    }
  }

  private add({ text, number }: Line): void {
    const equals = text.indexOf('=');
    if (equals < 0) throw new InputError(`"${excerpt(text)}" is not of the form key=value`, number);
    const key = text.slice(0, equals).replace(/\s/g, '');
    if (this.values.has(key)) throw new InputError(`${excerpt(key)} is given twice`, number);
    this.values.set(key, { text: text.slice(equals + 1).trim(), number });
  }

  /** The keys whose values nobody has asked for. */
  unread(): string[] {
    return [...this.values.keys()].filter((key) => !this.asked.has(key));
  }

  lineOf(key: string): number | undefined {
    return this.values.get(key)?.number;
  }

  private optional(key: string): Line | undefined {
    this.asked.add(key);
    return this.values.get(key);
  }

  private required(key: string): Line {
    const value = this.optional(key);
    if (!value) throw new InputError(`${key} is missing; the file may have been cut short`);
    return value;
  }

  number(key: string, fallback?: number): number {
    if (fallback !== undefined && !this.values.has(key)) return fallback;
    const { text, number } = this.required(key);
    return wholeNumber(text, number);
  }

  flag(key: string, fallback = false): boolean {
    const value = this.optional(key);
    return value ? yesOrNo(value.text, value.number) : fallback;
  }

  /** The place of the value among `names`; the first if the key is left out. */
  choice(key: string, names: readonly string[]): number {
    const value = this.optional(key);
    if (!value) return 0;
    if (!names.includes(value.text)) throw new InputError(`unknown ${key} "${excerpt(value.text)}"`, value.number);
    return names.indexOf(value.text);
  }

  numbers(key: string, length: number): number[] {
    return this.list(key, length, wholeNumber);
  }

  flags(key: string, length: number): boolean[] {
    return this.list(key, length, yesOrNo);
  }

  private list<Item>(key: string, length: number, read: (word: string, line: number) => Item): Item[] {
    const { text, number } = this.required(key);
    if (!text.startsWith('{') || !text.endsWith('}')) {
      throw new InputError(`${key} must be a list in { }; the file may have been cut short`, number);
    }
    const words = text.slice(1, -1).split(',');
    if (words.length !== length)
      throw new InputError(`${key} has ${counted(words.length, 'value')}, not ${length}`, number);
    return words.map((word) => read(word.trim(), number));
  }
}

function yesOrNo(word: string, line: number): boolean {
  if (!/^(yes|no)$/i.test(word)) throw new InputError(`"${excerpt(word)}" should be Yes or No`, line);
  return /^y/i.test(word);
}
