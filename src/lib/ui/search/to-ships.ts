import type { Definition } from '../../engine/definition';
import { makeRle } from '../../formats/patterns/rle-writer';
import { onlyOn, type Pattern } from '../../life/pattern';
import { handOver } from '../page/arrivals';

/** Whether the search is for ships as the extender knows them: moved, and not turned. */
export function seeksShips({ parentsOnly, motion }: Definition): boolean {
  return !parentsOnly && motion.transform === 'Id' && (motion.dx !== 0 || motion.dy !== 0);
}

export function toShipExtender(definition: Definition, partial: Pattern): Promise<unknown> {
  const { motion, generations, rule, symmetry, width, height } = definition;
  const mirrored = (symmetry === 'D2|' && motion.dx === 0) || (symmetry === 'D2-' && motion.dy === 0);
  const parity = (motion.dx === 0 ? width : height) % 2 === 1 ? 'odd' : 'even';
  const document = {
    format: 'lifesmith-ships',
    version: 1,
    velocity: `(${motion.dx},${motion.dy})c/${generations}`,
    rule: rule.name,
    symmetry: mirrored ? parity : 'none',
    partials: [{ rle: makeRle(onlyOn(partial), rule) }],
  };
  return handOver('ships', { document });
}
