/** A list of numbers in pages of one typed array each, so that growing never copies and never doubles the memory. */

const PAGE_BITS = 13;
const PAGE_SIZE = 1 << PAGE_BITS;

export class Column {
  private readonly pages: (Int32Array | Uint8Array)[] = [];

  constructor(private readonly kind: Int32ArrayConstructor | Uint8ArrayConstructor) {}

  get bytes(): number {
    return this.pages.length * PAGE_SIZE * this.kind.BYTES_PER_ELEMENT;
  }

  /** What was never set is 0. */
  get(index: number): number {
    const page = index >> PAGE_BITS;
    return page < this.pages.length ? this.pages[page][index & (PAGE_SIZE - 1)] : 0;
  }

  set(index: number, value: number): void {
    while (index >> PAGE_BITS >= this.pages.length) this.pages.push(new this.kind(PAGE_SIZE));
    this.pages[index >> PAGE_BITS][index & (PAGE_SIZE - 1)] = value;
  }
}
