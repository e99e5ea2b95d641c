/** Arrays of 32-bit words that grow. */

/** The array itself if it has this length, else a longer copy. */
export function withRoom(array: Int32Array, length: number): Int32Array {
  if (length <= array.length) return array;
  const larger = new Int32Array(length + (length >> 1));
  larger.set(array);
  return larger;
}

export class WordList {
  private words: Int32Array = new Int32Array(1024);
  length = 0;

  push(word: number): void {
    if (this.length === this.words.length) this.words = withRoom(this.words, this.length + 1);
    this.words[this.length++] = word;
  }

  pushAll(words: ArrayLike<number>): void {
    this.words = withRoom(this.words, this.length + words.length);
    this.words.set(words, this.length);
    this.length += words.length;
  }

  put(index: number, word: number): void {
    this.words[index] = word;
  }

  cut(length: number): void {
    this.length = length;
  }

  view(): Int32Array {
    return this.words.subarray(0, this.length);
  }
}
