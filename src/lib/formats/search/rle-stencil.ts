/**
 * Writes solutions as RLE straight from their packed bytes, to the letter as patterns/rle-writer.ts does. All that a search
 * prints goes through one thread, so its speed bounds what more workers can gain.
 *
 * A solution is the text before its number, the number, a heading that depends only on its population, and its runs.
 */
import { MAX_SIDE, type Definition } from '../../engine/definition';
import { planeOf } from '../../engine/plane';
import { describeSize } from '../../engine/results/objective';
import type { Packing } from '../../engine/results/packing';
import { countBits, lowestBit } from '../../life/bits';
import { encodeText } from '../common/text';
import { headerLine, LINE_LENGTH } from '../patterns/rle-writer';

const [OFF, ON, NEXT_ROW, END, NEW_LINE] = encodeText('bo$!\n');
const WORD_BYTES = 4;
/** The digits that stand before the letter of a run of each length, as one word, and how many they are. */
const DIGITS = new Int32Array(MAX_SIDE + 1);
const DIGIT_COUNTS = new Uint8Array(MAX_SIDE + 1);
for (let length = 2; length <= MAX_SIDE; length++) {
  for (const digit of String(length)) DIGITS[length] |= digit.charCodeAt(0) << (8 * DIGIT_COUNTS[length]++);
}

/** Whether its results are solutions on the empty plane under one rule, of which only generation 0 is packed. */
export function fitsRleStencil({ definition, partials }: Packing): boolean {
  return !partials && !definition.range && planeOf(definition).isClosed;
}

export class RleStencil {
  private readonly headings = new Map<number, Uint8Array>();
  /** The bytes of one packed solution, and the most that its text can have. */
  private readonly size: number;
  private readonly longest: number;

  private text = new Uint8Array(0);
  private words = new DataView(this.text.buffer);
  private at = 0;
  private lineStart = 0;

  constructor(private readonly definition: Definition) {
    const { width, height } = definition;
    this.size = Math.ceil((width * height) / 8);
    // No run is longer in text than in cells. Doubling leaves room for the ends of lines.
    this.longest = titleOf(Number.MAX_SAFE_INTEGER).length + this.headingOf(width * height).length;
    this.longest += 2 * (width + 1) * height + WORD_BYTES;
  }

  /** The texts of all these solutions, one after another. */
  fill(packed: Uint8Array, firstNumber: number): Uint8Array {
    const { size } = this;
    const count = packed.length / size;
    const padded = new Uint8Array(packed.length + WORD_BYTES);
    padded.set(packed);
    const cells = new DataView(padded.buffer);
    if (this.text.length < count * this.longest) {
      this.text = new Uint8Array(count * this.longest);
      this.words = new DataView(this.text.buffer);
    }
    this.at = 0;
    for (let index = 0; index < count; index++) {
      this.writeHead(firstNumber + index, populationOf(packed, index * size, size));
      this.writeRows(cells, 8 * index * size);
    }
    return this.text.slice(0, this.at);
  }

  private writeHead(number: number, population: number): void {
    const title = titleOf(number);
    for (let i = 0; i < title.length; i++) this.text[this.at++] = title.charCodeAt(i);
    const heading = this.headingOf(population);
    this.text.set(heading, this.at);
    this.lineStart = this.at += heading.length;
  }

  private headingOf(population: number): Uint8Array {
    const { headings, definition } = this;
    if (!headings.has(population)) {
      const size = describeSize('population', population);
      headings.set(population, encodeText(`, ${size}\n${headerLine(definition, definition.rule.name)}\n`));
    }
    return headings.get(population)!;
  }

  private writeRows(cells: DataView, firstCell: number): void {
    const { width, height } = this.definition;
    for (let y = 0, writtenY = 0; y < height; y++) {
      const end = firstCell + (y + 1) * width;
      for (let off = end - width, on: number; (on = seek(cells, off, end, 0)) < end; writtenY = y) {
        if (y > writtenY) this.writeRun(y - writtenY, NEXT_ROW);
        if (on > off) this.writeRun(on - off, OFF);
        off = seek(cells, on, end, -1);
        this.writeRun(off - on, ON);
      }
    }
    this.writeRun(1, END);
    this.text[this.at++] = NEW_LINE;
  }

  private writeRun(length: number, letter: number): void {
    let { at } = this;
    if (at + DIGIT_COUNTS[length] - this.lineStart >= LINE_LENGTH) {
      this.text[at++] = NEW_LINE;
      this.lineStart = at;
    }
    this.words.setInt32(at, DIGITS[length], true);
    at += DIGIT_COUNTS[length];
    this.text[at] = letter;
    this.at = at + 1;
  }
}

const titleOf = (number: number): string => `#C Solution ${number}`;

function populationOf(packed: Uint8Array, start: number, size: number): number {
  let population = 0;
  for (let at = start; at < start + size; at++) population += countBits(packed[at]);
  return population;
}

/** The first cell from this one on that differs from the bits of `run`, which are all 0 or all 1, or else `end`. */
function seek(cells: DataView, from: number, end: number, run: number): number {
  for (let cell = from; cell < end; cell += 32 - (cell & 7)) {
    const others = (cells.getInt32(cell >> 3, true) ^ run) >> (cell & 7);
    if (others !== 0) return Math.min(cell + lowestBit(others), end);
  }
  return end;
}
