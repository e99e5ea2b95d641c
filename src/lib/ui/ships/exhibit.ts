/** What the stage shows, as a pattern and as lattice rows, and the ways to take it elsewhere. */
import { completionOf } from '../../formats/hand-overs';
import { makeRle } from '../../formats/patterns/rle-writer';
import { makeLatticeRle } from '../../formats/ships/partials';
import { describeIdentity, identify } from '../../life/identify';
import { population, type Pattern } from '../../life/pattern';
import type { Rule } from '../../life/rule';
import { counted } from '../../life/wording';
import { LifeObject } from '../../objects/object';
import { Lattice } from '../../ships/geometry/lattice';
import { frontPicture } from '../../ships/partials/front';
import { fromPicture, fullestPhase, toPicture } from '../../ships/geometry/picture';
import { handOver } from '../page/arrivals';
import type { Session, Shown } from './session.svelte';

export interface Exhibit {
  title: string;
  isShip: boolean;
  pattern: Pattern;
  picture: Pattern;
  lattice: Lattice;
  rule: Rule;
}

export function exhibitOf(session: Session, shown: Shown): Exhibit | undefined {
  const { rule, velocity, symmetry } = session.settings;
  const partial = (title: string, picture: Pattern, lattice: Lattice, phaseOf = fullestPhase): Exhibit => {
    const pattern = phaseOf(picture, lattice);
    return { title: `${title}: ${sizeOf(pattern)}`, isShip: false, pattern, picture, lattice, rule };
  };
  if (shown.kind === 'longest') {
    return session.longest && partial('Longest partial', session.longest.picture, session.longest.lattice);
  }
  if (shown.kind === 'partial') {
    const front = session.reports[shown.number]?.front;
    return front && partial(`Kept of partial ${shown.number + 1}`, frontPicture(front), front.lattice, fromPicture);
  }
  const ship = session.ship(shown.number);
  const pattern = LifeObject.of(ship, rule, velocity.period)!.smallest;
  const lattice = new Lattice(velocity, symmetry);
  const title = `Ship ${shown.number + 1}: ${describeIdentity(identify(pattern, rule)!)}, ${sizeOf(pattern)}`;
  return { title, isShip: true, pattern, picture: toPicture(ship, rule, lattice), lattice, rule };
}

function sizeOf(pattern: Pattern): string {
  return `${pattern.width} × ${pattern.height}, ${counted(population(pattern), 'cell')}`;
}

export function rleOf({ pattern, picture, lattice, rule }: Exhibit, asLattice: boolean): string {
  return asLattice ? makeLatticeRle(picture, lattice, rule) : makeRle(pattern, rule);
}

export function openInViewer(exhibit: Exhibit): Promise<unknown> {
  return handOver('view', { file: new File([rleOf(exhibit, false)], exhibit.isShip ? 'ship.rle' : 'partial.rle') });
}

export function openInEditor({ pattern, lattice, rule }: Exhibit, redo: number): Promise<unknown> {
  return handOver('search', { document: completionOf(pattern, lattice, rule, redo) });
}
