/** What makes two objects the same discovery. */
import type { Facts } from './object';

export const DISTINCTIONS = ['object', 'rotor'] as const;
export type Distinction = (typeof DISTINCTIONS)[number];

/** Where rules vary, one phase can evolve in several ways, and each way is another object. */
export function keyOf(object: Facts, by: Distinction, rulesVary = false): string {
  if (by === 'rotor') return object.rotorCode;
  return rulesVary ? `${object.apgcode} ${object.minRule ?? object.rule} ${object.maxRule}` : object.apgcode;
}
