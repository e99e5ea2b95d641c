/**
 * Writes solutions as text straight from their packed bytes, and reads them back. A search may print millions, all through one thread, and to
 * make an object and strings for each takes as long as to find it.
 */
import { lowestBit } from '../../life/bits';

const [OFF, ON] = ['.'.charCodeAt(0), 'o'.charCodeAt(0)];

export class Stencil {
  private readonly blank: Uint8Array;
  /** Where each cell stands in it, and where all else does. */
  private readonly places: Int32Array;
  private readonly frame: Int32Array;

  /** From the text of an empty field, which has a dot for each bit of a packed solution, in order, and no other. */
  constructor(blank: string) {
    this.blank = new TextEncoder().encode(blank);
    this.places = Int32Array.from(this.blank.keys()).filter((place) => this.blank[place] === OFF);
    this.frame = Int32Array.from(this.blank.keys()).filter((place) => this.blank[place] !== OFF);
  }

  /** The bytes of one text. */
  get length(): number {
    return this.blank.length;
  }

  /** The texts of all these solutions, one after another. Each is made from the one before, which is mostly much like it. */
  fill(packed: Uint8Array): Uint8Array {
    const { blank, places } = this;
    const size = Math.ceil(places.length / 8);
    const texts = new Uint8Array((packed.length / size) * blank.length);
    for (let start = 0, at = 0; start < texts.length; start += blank.length) {
      if (start === 0) texts.set(blank);
      else texts.copyWithin(start, start - blank.length, start);
      for (let cell = 0; cell < places.length; cell += 8, at++) {
        for (let bits = packed[at] ^ (start === 0 ? 0 : packed[at - size]); bits !== 0; bits &= bits - 1) {
          texts[start + places[cell + lowestBit(bits)]] ^= ON ^ OFF;
        }
      }
    }
    return texts;
  }

  /** The solution whose text this is, to the letter, if there is one. */
  read(text: string): Uint8Array | undefined {
    const { blank, places, frame } = this;
    if (text.length !== blank.length) return undefined;
    const packed = new Uint8Array(Math.ceil(places.length / 8));
    let wrong = 0;
    for (let at = 0; at < frame.length; at++) wrong |= text.charCodeAt(frame[at]) ^ blank[frame[at]];
    for (let cell = 0; cell < places.length; cell++) {
      // A branch on the letter could not be predicted. Only that of an on cell is odd.
      const letter = text.charCodeAt(places[cell]);
      wrong |= letter ^ (OFF + (letter & 1) * (ON - OFF));
      packed[cell >> 3] |= (letter & 1) << (cell & 7);
    }
    return wrong === 0 ? packed : undefined;
  }
}
