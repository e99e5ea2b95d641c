/** Which definitions can be searched at all. Each refusal names the key at fault, as a document spells it. */
import { InputError, within } from '../life/errors';
import { hasB0, isIsotropic, restsOn, totalisticCounts } from '../life/rule';
import { needsSquare, swapsAxes, SYMMETRY_GROUPS, transformCell } from '../life/transform';
import {
  checkSize,
  countedGenerations,
  inField,
  isTiled,
  type CellPlace,
  type Count,
  type Definition,
} from './definition';
import { modulo } from '../life/bits';
import { MAX_SHIFT, Plane } from './plane';

export const MAX_BACKGROUND_SIDE = 64;
export const MAX_TIED_CELLS = 100_000;
export const MAX_COUNTS = 20_000;
/** Over all counts: the area of each rectangle times the number of generations. */
export const MAX_COUNTED_CELLS = 2 ** 18;

/** Refuses settings that do not go together. A drawing that contradicts itself is valid, and has no solution. */
export function checkDefinition(definition: Definition): void {
  for (const check of [checkSize, checkField, checkRange, checkPeriods, checkTies, checkCounts, checkTiling])
    check(definition);
  checkBackground(definition);
}

function checkField(definition: Definition): void {
  const { width, height, symmetry, motion, parentsOnly, limits } = definition;
  const notSquare = `needs a square field, and this one is ${width} by ${height}`;
  if (width !== height && needsSquare(symmetry)) throw new InputError(`symmetry ${symmetry} ${notSquare}`);
  if (width !== height && !parentsOnly && swapsAxes(motion.transform)) {
    throw new InputError(`transform ${motion.transform} ${notSquare}`);
  }
  if ((limits.onInColumn ?? 0) >= width) {
    throw new InputError(`onInColumn is ${limits.onInColumn}, but the columns are 0 to ${width - 1}`);
  }
  if ((limits.onInRow ?? 0) >= height) {
    throw new InputError(`onInRow is ${limits.onInRow}, but the rows are 0 to ${height - 1}`);
  }
}

function checkRange({ rule: min, range, background }: Definition): void {
  if (!range) return;
  const { max, totalistic } = range;
  for (const [key, end] of Object.entries({ min, max })) {
    if (!isIsotropic(end)) throw new InputError(`rule.${key} is ${end.name}, which is not isotropic`);
    if (totalistic && !totalisticCounts(end))
      throw new InputError(`rule.${key} is ${end.name}, which is not totalistic`);
  }
  if (min.table.some((next, each) => next > max.table[each])) {
    throw new InputError(`rule.min, ${min.name}, has a transition that rule.max, ${max.name}, does not contain`);
  }
  if (hasB0(min) !== hasB0(max)) throw new InputError('rule.min and rule.max must agree on B0');
  if (restsOn(min) !== restsOn(max)) throw new InputError('with B0, rule.min and rule.max must agree on S8');
  if (background) throw new InputError('a background needs one rule, and rule is a range');
}

function checkPeriods({ periods, width, height, generations, parentsOnly }: Definition): void {
  if (periods && periods.length !== width * height) throw new InputError('periods does not fit the field');
  const at = parentsOnly || !periods ? -1 : periods.findIndex((period) => period > 0 && generations % period !== 0);
  if (at < 0) return;
  const place = `row ${Math.floor(at / width)}, column ${at % width}`;
  throw new InputError(`periods, ${place}: period ${periods![at]} does not divide the ${generations} generations`);
}

function checkTies(definition: Definition): void {
  const { ties, width, height, generations } = definition;
  const total = ties.reduce((sum, { same, opposite }) => sum + Math.max(same.length + opposite.length, 1), 0);
  if (total > MAX_TIED_CELLS) throw new InputError(`ties name ${total} cells, past the limit of ${MAX_TIED_CELLS}`);
  const isStray = ({ x, y, generation }: CellPlace): boolean =>
    !inField(definition, x, y) || generation < 0 || generation >= generations;
  ties.forEach(({ same, opposite }, index) => {
    const stray = same.find(isStray) ?? opposite.find(isStray);
    if (!stray) return;
    const field = `x is 0 to ${width - 1}, y 0 to ${height - 1} and the generation 0 to ${generations - 1}`;
    throw new InputError(
      `ties.${index}: [${stray.x}, ${stray.y}, ${stray.generation}] is outside the field, where ${field}`,
    );
  });
}

function checkCounts(definition: Definition): void {
  const { counts, width, height } = definition;
  if (counts.length > MAX_COUNTS)
    throw new InputError(`counts has ${counts.length} entries, past the limit of ${MAX_COUNTS}`);
  let total = 0;
  counts.forEach((count, index) => {
    within(`counts.${index}`, () => checkCount(definition, count));
    const area = count.in?.reduce((sum, box) => sum + box.width * box.height, 0) ?? width * height;
    total += area * countedGenerations(definition, count).length;
  });
  if (total > MAX_COUNTED_CELLS)
    throw new InputError(`counts cover ${total} cells in all, past the limit of ${MAX_COUNTED_CELLS}`);
}

function checkCount(definition: Definition, { of, in: boxes = [], generations, min, max }: Count): void {
  if (min === undefined && max === undefined) throw new InputError('it needs "min" or "max"');
  for (const { x, y, width, height } of boxes) {
    const rectangle = `the rectangle [${x}, ${y}, ${width}, ${height}] under "in"`;
    if (width < 1 || height < 1) throw new InputError(`${rectangle} is empty; it is [x, y, width, height]`);
    if (inField(definition, x, y) && inField(definition, x + width - 1, y + height - 1)) continue;
    throw new InputError(`${rectangle} reaches outside the field of ${definition.width} by ${definition.height}`);
  }
  if (!generations) return;
  if (of === 'fullPeriod') throw new InputError('fullPeriod takes no "generations"');
  if (generations.length === 0) throw new InputError('"generations" is empty');
  const stray = generations.find((each) => each < 0 || each >= definition.generations);
  if (stray !== undefined)
    throw new InputError(`"generations" lists ${stray}, but they are 0 to ${definition.generations - 1}`);
  if (new Set(generations).size < generations.length) throw new InputError('"generations" lists one twice');
}

function checkTiling(definition: Definition): void {
  const { tiling, parentsOnly, motion } = definition;
  const seams = [tiling.x, tiling.y].filter((seam) => seam !== undefined);
  const shifts = seams.filter(({ shift }) => shift !== 0).length;
  const delays = seams.some(({ delay }) => delay !== 0);
  const transform = parentsOnly ? 'Id' : motion.transform;
  const refuse = (when: boolean, cause: string): void => {
    if (when) throw new InputError(`tiling: ${cause}`);
  };
  refuse(shifts > 1, 'only one axis may have a shift');
  refuse(
    seams.some(({ shift }) => Math.abs(shift) > MAX_SHIFT),
    `a shift is past the limit of ${MAX_SHIFT}`,
  );
  refuse(
    transform !== 'Id' && (shifts > 0 || delays),
    `a ${delays ? 'delay' : 'shift'} cannot go with the transform ${transform}`,
  );
  refuse(delays && parentsOnly, 'a delay cannot go with parentsOnly');
  refuse(delays && (motion.dx !== 0 || motion.dy !== 0), 'a delay cannot go with a motion by dx or dy');
  refuse(
    seams.length === 1 && swapsAxes(transform),
    `the transform ${transform} swaps the axes, and only one is tiled`,
  );
  const isFar = !parentsOnly && Math.max(Math.abs(motion.dx), Math.abs(motion.dy)) > MAX_SHIFT;
  if (isFar && (isTiled(definition) || definition.background)) {
    throw new InputError(`motion: with a tiling or a background, dx and dy are limited to ${MAX_SHIFT}`);
  }
}

function checkBackground(definition: Definition): void {
  const { background, width, height, generations, symmetry, tiling, parentsOnly, rule } = definition;
  if (background && Math.max(background.width, background.height) > MAX_BACKGROUND_SIDE) {
    throw new InputError(
      `background is ${background.width} by ${background.height}, past the limit of ${MAX_BACKGROUND_SIDE} a side`,
    );
  }
  const plane = new Plane(definition);
  if (plane.isEmpty) return;
  const name = background ? 'background: it' : `rule ${rule.name} has B0 and no S8, so the background flashes, and it`;
  const all = Array.from({ length: generations }, (_, each) => each);
  for (const transform of SYMMETRY_GROUPS[symmetry].slice(1)) {
    const image = (x: number, y: number, generation: number): number =>
      plane.backgroundAt(...transformCell(transform, x, y, width, height), generation);
    // An isotropic rule keeps a symmetry that generation 0 has.
    if (!isBackground(plane, isIsotropic(rule) ? [0] : all, image)) {
      throw new InputError(`${name} does not have the symmetry ${symmetry} about the centre of the field`);
    }
  }
  for (const [axis, seam] of Object.entries(tiling)) {
    if (!seam) continue;
    const [across, down] = axis === 'x' ? [width, seam.shift] : [seam.shift, height];
    const image = (x: number, y: number): number =>
      plane.backgroundAt(x + across, y + down, modulo(seam.delay, generations));
    if (!isBackground(plane, [0], image)) throw new InputError(`${name} does not repeat as tiling.${axis} says`);
  }
  if (parentsOnly || isBackground(plane, [0], (x, y) => plane.backgroundAt(...plane.moved(x, y), generations))) return;
  const cause = background
    ? `as the motion says after ${generations} generations`
    : `after ${generations} generations: they must be even in number`;
  throw new InputError(`${name} does not come back ${cause}`);
}

/** Two periodic patterns are the same if they agree on a square as wide as both periods together. */
function isBackground(
  plane: Plane,
  generations: number[],
  image: (x: number, y: number, generation: number) => number,
): boolean {
  const side = plane.tiles[0].width + plane.tiles[0].height;
  return generations.every((generation) => {
    for (let y = 0; y < side; y++) {
      for (let x = 0; x < side; x++) if (image(x, y, generation) !== plane.backgroundAt(x, y, generation)) return false;
    }
    return true;
  });
}
