/** Small operations on integers and 32-bit words. */

export function countBits(word: number): number {
  const pairs = word - ((word >>> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/** The position of the lowest set bit of a word that is not 0. */
export function lowestBit(word: number): number {
  return 31 - Math.clz32(word & -word);
}

/** All ones if the word is not 0, and else 0. It stands in for a branch that the processor could not predict. */
export function maskIfAny(word: number): number {
  return (word | ((0 - word) | 0)) >> 31;
}

/** The bits that are set in two or three of these words, which is the carry of their sum. */
export function majority(a: number, b: number, c: number): number {
  return (a & b) | ((a ^ b) & c);
}

/** The low `width` bits in the opposite order, for a width from 1 to 32. */
export function reverseBits(word: number, width: number): number {
  let bits = ((word >>> 1) & 0x55555555) | ((word & 0x55555555) << 1);
  bits = ((bits >>> 2) & 0x33333333) | ((bits & 0x33333333) << 2);
  bits = ((bits >>> 4) & 0x0f0f0f0f) | ((bits & 0x0f0f0f0f) << 4);
  bits = ((bits >>> 8) & 0x00ff00ff) | ((bits & 0x00ff00ff) << 8);
  return ((bits >>> 16) | (bits << 16)) >>> (32 - width);
}

/** Folds one more word into a running hash. */
export function mixHash(hash: number, word: number): number {
  const product = Math.imul(hash ^ word, 0x9e3779b1);
  return product ^ (product >>> 15);
}

/** Never negative. */
export function modulo(value: number, modulus: number): number {
  return ((value % modulus) + modulus) % modulus;
}
