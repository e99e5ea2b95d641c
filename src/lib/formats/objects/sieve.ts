/** Which of the objects that were found someone wants to see. It never changes what is searched or saved. */
import type { Distinction } from '../../objects/distinct';
import type { Facts } from '../../objects/object';
import type { Names, ObjectList } from './names';

export interface Sieve {
  by: Distinction;
  names: Names;
  excluded?: ObjectList;
  /** Leave out what is in a list of names. */
  unlisted?: boolean;
  /** Leave out oscillators in which no cell has the full period. */
  nontrivial?: boolean;
}

/** Any object may stand for its rotor, so to leave out an object by its rotor is to leave out all with that rotor. */
export function passes(object: Facts, { by, names, excluded, unlisted, nontrivial }: Sieve): boolean {
  if (nontrivial && object.isTrivial) return false;
  if (excluded?.find(object) || (by === 'rotor' && excluded?.findRotor(object))) return false;
  if (!unlisted) return true;
  const { listed, rotorOf } = names.recognise(object);
  return !listed && !(by === 'rotor' && rotorOf);
}
