/** The size of a result, by each thing that can be minimised. */
import { boundingBox, emptyPattern } from '../../life/pattern';
import { counted } from '../../life/wording';
import { cycleOf, type Definition } from '../definition';
import type { Objective } from '../goal';
import { countOf, livePopulation, liveState } from './measures';

/** `cells` holds every generation. */
export function sizeOf(definition: Definition, objective: Objective, cells: Uint8Array): number {
  if (objective === 'population') return livePopulation(definition, cells);
  if (objective === 'rotor') return countOf(definition, { of: 'changes' }, cells).least;
  const reached = emptyPattern(definition.width, definition.height);
  const area = reached.cells.length;
  for (let cell = 0; cell < area * boxedGenerations(definition); cell++) {
    reached.cells[cell % area] |= liveState(definition, cells, cell);
  }
  const { width, height } = boundingBox(reached);
  return width * height;
}

/** An oscillator's box holds all its phases. That of a ship or a parent holds generation 0. */
export function boxedGenerations(definition: Definition): number {
  const { dx, dy } = cycleOf(definition);
  return definition.parentsOnly || dx !== 0 || dy !== 0 ? 1 : definition.generations;
}

export function describeSize(objective: Objective, size: number): string {
  if (objective === 'box') return `a bounding box of ${counted(size, 'cell')}`;
  return counted(size, objective === 'rotor' ? 'rotor cell' : 'cell');
}
