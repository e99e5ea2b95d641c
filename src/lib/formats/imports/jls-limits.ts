/**
 * JavaLifeSearch's three limits: on the cells of generation 0, and on the live and the active positions of each layer.
 * None of them counts unchecked cells, each can leave out the given ones, and a limit below 1 is no limit.
 */
import { BLANK, givenState, HIDDEN, ON, UNCHECKED, type Count, type Definition } from '../../engine/definition';
import type { Box } from '../../life/pattern';
import { hasB0, restsOn } from '../../life/rule';
import { inexpressible } from './common';
import type { JdfEntries } from './jdf';
import type { Field } from './jls-field';

interface Limit {
  /** The key that switches it on. */
  key: string;
  max: number;
  variablesOnly: boolean;
}

/** The number of a position's layer, from how far right of and below the start it lies. */
const LAYERS: Record<string, (x: number, y: number) => number> = {
  Columns: (x) => x,
  Rows: (_, y) => y,
  Diagonals: (x, y) => x - y,
  'Back-Diagonals': (x, y) => x + y,
  Boxes: (x, y) => Math.max(Math.abs(x), Math.abs(y)),
  Diamonds: (x, y) => Math.abs(x) + Math.abs(y),
  Circles: (x, y) => Math.round(Math.hypot(x, y)),
};

export function addLimits(definition: Definition, field: Field, entries: JdfEntries): void {
  const cells = readLimit(
    entries,
    'limit_generation_0',
    'limit_generation_0_cells',
    'limit_generation_0_variables_only',
  );
  const [live, active] = ['layers_live', 'layers_active'].map((name) =>
    readLimit(entries, `${name}_constraint`, `${name}_cells`, `${name}_cells_variables_only`),
  );
  const layers = readLayers(definition, field, entries);
  const refuse = (feature: string, { key }: Limit): never => {
    throw inexpressible(`${feature} (${key})`, entries.lineOf(key));
  };
  // Our counts of on cells are of those that differ from the background.
  if (cells && restsOn(definition.rule)) refuse('a limit on the on cells in a rule with B0 and S8', cells);
  if (live && hasB0(definition.rule)) refuse('a limit on live cells in a rule with B0', live);
  if (cells) limitGeneration0(definition, field, cells);
  for (const [of, limit] of [
    ['everOn', live],
    ['changes', active],
  ] as const) {
    if (!limit) continue;
    for (const layer of layers) {
      const counts = countsOf(definition, field, of, layer, limit);
      if (counts.length > 1)
        refuse(
          'a limit on a layer whose positions count in different generations, as some cells are unchecked or given',
          limit,
        );
      definition.counts.push(...counts);
    }
  }
}

function readLimit(entries: JdfEntries, key: string, maxKey: string, variablesKey: string): Limit | undefined {
  const [isOn, variablesOnly] = [entries.flag(key), entries.flag(variablesKey)];
  const max = entries.number(maxKey, isOn ? undefined : 0);
  return isOn && max > 0 ? { key, max, variablesOnly } : undefined;
}

/** The positions of each layer. */
function readLayers({ width, height }: Definition, { rim }: Field, entries: JdfEntries): number[][] {
  const layerAt = Object.values(LAYERS)[entries.choice('layers_type', Object.keys(LAYERS))];
  const [left, top] = [rim.x + entries.number('layers_start_column', 0), rim.y + entries.number('layers_start_row', 0)];
  const layers = new Map<number, number[]>();
  for (let position = 0; position < width * height; position++) {
    const layer = layerAt((position % width) - left, Math.floor(position / width) - top);
    if (!layers.has(layer)) layers.set(layer, []);
    layers.get(layer)!.push(position);
  }
  return [...layers.values()];
}

function isCounted(kind: number, { variablesOnly }: Limit): boolean {
  return variablesOnly ? kind === BLANK || kind === HIDDEN : kind !== UNCHECKED;
}

function limitGeneration0(definition: Definition, field: Field, limit: Limit): void {
  const { width, height } = definition;
  const kinds = [...field.kinds.subarray(0, width * height)];
  if (!kinds.includes(UNCHECKED)) {
    const exempt = limit.variablesOnly ? kinds.filter((kind) => givenState(kind) === ON).length : 0;
    definition.limits.maxCells = limit.max + exempt;
    return;
  }
  const positions = [...kinds.keys()].filter((position) => isCounted(kinds[position], limit));
  if (positions.length > limit.max) definition.counts.push({ of: 'on', in: boxesOf(positions, width), max: limit.max });
}

/** A count for each set of generations in which positions of the layer are counted. None if the limit cannot be passed. */
function countsOf(definition: Definition, { kinds }: Field, of: Count['of'], layer: number[], limit: Limit): Count[] {
  const { width, height } = definition;
  const all = Array.from({ length: definition.generations }, (_, generation) => generation);
  const groups = new Map<string, { generations: number[]; positions: number[] }>();
  let total = 0;
  for (const position of layer) {
    const kindIn = (generation: number): number => kinds[generation * width * height + position];
    const generations = all.filter((generation) => isCounted(kindIn(generation), limit));
    if (generations.filter((each) => kindIn(each) !== HIDDEN).length < (of === 'changes' ? 2 : 1)) continue;
    const key = generations.join();
    if (!groups.has(key)) groups.set(key, { generations, positions: [] });
    groups.get(key)!.positions.push(position);
    total++;
  }
  if (total <= limit.max) return [];
  return [...groups.values()].map(({ generations, positions }) => ({
    of,
    in: boxesOf(positions, width),
    ...(generations.length < all.length && { generations }),
    max: limit.max,
  }));
}

/** Rectangles that cover just these positions, which are in order: runs along rows, joined where one lies on another. */
function boxesOf(positions: number[], width: number): Box[] {
  const runs: Box[] = [];
  for (const position of positions) {
    const [x, y, run] = [position % width, Math.floor(position / width), runs.at(-1)];
    if (run?.y === y && run.x + run.width === x) run.width++;
    else runs.push({ x, y, width: 1, height: 1 });
  }
  const latest = new Map<number, Box>();
  return runs.filter((run) => {
    const above = latest.get(run.x);
    const joins = above?.width === run.width && above.y + above.height === run.y;
    if (joins) above.height++;
    else latest.set(run.x, run);
    return !joins;
  });
}
