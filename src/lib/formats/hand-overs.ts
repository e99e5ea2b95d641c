/** From one tool's work to the document with which another takes it up. */
import type { Definition } from '../engine/definition';
import { fittingSymmetries } from '../engine/editing/symmetries';
import { completePartial, DEFAULT_ROOM } from '../engine/setups/partial';
import { onlyOn, type Pattern } from '../life/pattern';
import type { Rule } from '../life/rule';
import type { Lattice } from '../ships/geometry/lattice';
import { makeRle } from './patterns/rle-writer';
import { toDocument, type DefinitionDocument } from './search/definition';
import type { ShipDocument } from './ships/settings';

/** Whether the search is for ships as the extender knows them: moved, and not turned. */
export function seeksShips({ parentsOnly, motion }: Definition): boolean {
  return !parentsOnly && motion.transform === 'Id' && (motion.dx !== 0 || motion.dy !== 0);
}

/** The ship search that extends a partial of a boxed search. */
export function extensionOf(definition: Definition, partial: Pattern): ShipDocument {
  const { motion, generations, rule, symmetry, width, height } = definition;
  const mirrored = (symmetry === 'D2|' && motion.dx === 0) || (symmetry === 'D2-' && motion.dy === 0);
  const parity = (motion.dx === 0 ? width : height) % 2 === 1 ? 'odd' : 'even';
  return {
    format: 'lifesmith-ships',
    version: 1,
    velocity: `(${motion.dx},${motion.dy})c/${generations}`,
    rule: rule.name,
    symmetry: mirrored ? parity : 'none',
    partials: [{ rle: makeRle(onlyOn(partial), rule) }],
  };
}

/** The boxed search that completes a partial of the ship extender, with so many of its last lines blank. */
export function completionOf(partial: Pattern, lattice: Lattice, rule: Rule, redo: number): DefinitionDocument {
  const { forward, sideways, period } = lattice.velocity;
  const velocity = { period, dx: -sideways | 0, dy: -forward };
  const isBack = lattice.end !== 'head';
  const definition = completePartial(partial, rule, { ...velocity, ...DEFAULT_ROOM, redo, isBack });
  return toDocument({ ...definition, symmetry: fittingSymmetries(definition).at(-1)! });
}
