import { OFF, type Pattern } from '../../life/pattern';
import type { Rule } from '../../life/rule';
import { printable } from '../../life/wording';

type Size = Pick<Pattern, 'width' | 'height'>;

export const LINE_LENGTH = 70;
const LETTERS = [...'bo?'];
/** For rules with more states. */
const STATE_LETTERS = [
  '.',
  ...['', ...'pqrstuvwxy'].flatMap((lap) => [...'ABCDEFGHIJKLMNOPQRSTUVWX'].map((letter) => lap + letter)),
];
/** Golly reads a line of more than 10,000 bytes as two, and would obey the second. */
const COMMENT_PIECE = /.{1,2000}/gu;

/** RLE as Golly reads it, always with its rule. Unknown cells, which only partial results hold, are written as `?`. */
export function makeRle(pattern: Pattern, rule: Pick<Rule, 'name'>, comments: readonly string[] = []): string {
  const { width, height, cells } = pattern;
  const writer = new RleWriter(pattern, rule.name, commentLines('#C ', comments));
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) if (cells[y * width + x] !== OFF) writer.add(x, y, 1, cells[y * width + x]);
  }
  return writer.finish();
}

/** A comment stays a comment, however many lines it has, however long they are and whatever characters they hold. */
export function commentLines(prefix: string, comments: readonly string[]): string[] {
  const lines: string[] = [];
  for (const comment of comments) {
    for (const line of comment.split(/\r\n?|\n/)) {
      for (const piece of printable(line).match(COMMENT_PIECE) ?? ['']) lines.push(prefix + piece);
    }
  }
  return lines;
}

export function headerLine({ width, height }: Size, rule: string): string {
  return `x = ${width}, y = ${height}, rule = ${rule}`;
}

/** Takes the cells that are not off in reading order, in runs of any length, and joins those that touch. */
export class RleWriter {
  private readonly lines: string[];
  private readonly line: string[] = [];
  private readonly letters: string[];
  private lineLength = 0;
  /** The run that is not written yet, and the place after it. */
  private state = OFF;
  private length = 0;
  private x = 0;
  private y = 0;

  constructor(size: Size, rule: string, linesBefore: readonly string[], hasStates = false) {
    this.letters = hasStates ? STATE_LETTERS : LETTERS;
    this.lines = [...linesBefore, headerLine(size, rule)];
  }

  add(x: number, y: number, length: number, state: number): void {
    if (x !== this.x || y !== this.y || state !== this.state) {
      this.write(this.length, this.letters[this.state]);
      this.write(y - this.y, '$');
      this.write(y === this.y ? x - this.x : x, this.letters[OFF]);
      this.state = state;
      this.length = 0;
    }
    this.length += length;
    this.x = x + length;
    this.y = y;
  }

  /** The whole lines that have not been taken yet. */
  take(): string {
    return this.lines.length === 0 ? '' : `${this.lines.splice(0).join('\n')}\n`;
  }

  /** The rest of the text. */
  finish(): string {
    this.write(this.length, this.letters[this.state]);
    this.write(1, '!');
    this.endLine();
    return this.take();
  }

  private write(count: number, letter: string): void {
    if (count === 0) return;
    const run = count > 1 ? count + letter : letter;
    if (this.lineLength + run.length > LINE_LENGTH) this.endLine();
    this.line.push(run);
    this.lineLength += run.length;
  }

  private endLine(): void {
    this.lines.push(this.line.splice(0).join(''));
    this.lineLength = 0;
  }
}
