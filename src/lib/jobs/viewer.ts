/** The viewer's worker. It holds the pattern, and the page asks it for slices of running, pictures and edits. */
import type { ExportFormat, ImageOptions } from '../formats/patterns/file-types';
import { patternDocument, type PatternDocument } from '../formats/patterns/document';
import { compactText, exportPattern, type Exported } from '../formats/patterns/export';
import { readPatternText } from '../formats/patterns/file';
import { makePatternLink } from '../formats/patterns/link';
import { namesRule } from '../formats/patterns/source';
import { loadPatternText, type LoadedPattern } from '../formats/patterns/text';
import type { PatternTexts, ViewEdit } from '../formats/patterns/view-draft';
import { fitsWorld, foldedIn, gridArea } from '../hashlife/bounded';
import { treeOf } from '../hashlife/builder';
import { clipped, copiedInto, translated } from '../hashlife/edit';
import { identifyTree, type Finding } from '../hashlife/finding';
import { History } from '../hashlife/history';
import { populationOf, squareCount } from '../hashlife/measure';
import {
  cellsOfStates,
  converted,
  fullExtentOf,
  hasMarks,
  mapPlanes,
  overlaid,
  planesOf,
  statesIn,
  type Cells,
} from '../hashlife/planes';
import { patternIn } from '../hashlife/runs';
import { shadeStates, type Shading } from '../hashlife/shading';
import { DEFAULT_MEMORY_MIB, Store } from '../hashlife/store';
import { emptyTree, shrunk, type Area } from '../hashlife/tree';
import type { Moment } from '../hashlife/universe';
import { InputError } from '../life/errors';
import { placeOnGrid, type Bounds } from '../life/grid';
import { fromRows, ON, toRows, transformed } from '../life/pattern';
import { flashes, LIFE } from '../life/rule';
import { randomSoup } from '../life/soup';
import type { States } from '../life/states';
import type { Transform } from '../life/transform';
import { parseWorld, worldName } from '../life/world';
import { SLICE_MS } from './thread';

export interface Figures {
  generation: bigint;
  /** That of the last edit, and the earliest that resets lead back to. */
  startGeneration: bigint;
  firstGeneration: bigint;
  population: bigint;
  extent: Area;
  rule: string;
  bounds?: Bounds;
  states?: States;
  nodes: number;
  bytes: number;
  canUndo: boolean;
  canRedo: boolean;
  /** Whether the last stroke draws or erases. */
  strokeIsOn?: boolean;
}

/** The present pattern and those to which undo and redo lead, as text. Each is there only if it is small. */
export type Sketches = Partial<Record<'present' | 'undo' | 'redo', PatternTexts>>;

export interface Cell {
  x: bigint;
  y: bigint;
}

const DOT = fromRows(['o']);
const MOST_SQUARES_SAVED_MID_RUN = 50_000;
const MOST_SQUARES_SKETCHED = 2000;
const PREVIEW_SIDE = 512n;
const THUMBNAIL_SIDE = 48n;
const MAX_TURNED_SIDE = 4096;

export class ViewerJob {
  private memoryMib = DEFAULT_MEMORY_MIB;
  private history = new History(new Store(), { tree: emptyTree(), world: { rule: LIFE }, generation: 0n });
  private comments: string[] = [];
  /** The start as a file, once there is one. */
  private readonly files = new WeakMap<Moment, Blob>();
  /** What is about to be pasted, in a store of its own, with its top left corner at the origin. */
  private clip?: Cells & { store: Store };
  private strokeIsOn?: boolean;
  private measured?: Pick<Figures, 'population' | 'extent'> & { moment: Moment };

  /** Nothing changes unless it succeeds. `later` is a later generation of the same pattern. */
  async open(file: Blob, memoryMib: number, later?: Blob): Promise<Pick<LoadedPattern, 'comments' | 'notices'>> {
    const { store, tree, marks, world, generation, comments, notices } = await load(file, memoryMib);
    const history = new History(store, { tree, marks, world, generation });
    if (later) {
      const now = await load(later, memoryMib);
      const copy = history.universe.withRoom(() => mapPlanes(now, (plane) => copiedInto(store, now.store, plane)));
      history.universe.jumpTo({ ...copy, world, generation: now.generation });
    }
    Object.assign(this, { history, comments, memoryMib });
    // A file on disk may change or go, so the bytes are kept.
    this.files.set(history.start, new Blob([await file.arrayBuffer()]));
    return { comments, notices };
  }

  /** Moves the pattern and its history to a store of another size, leaving the caches behind. */
  setMemory(memoryMib: number): void {
    Object.assign(this, { history: this.history.copiedInto(new Store(memoryMib)), memoryMib });
  }

  /** A generation that is past has to be reached from the start. */
  rewindFor(target: bigint): void {
    if (target < this.now.generation && this.now !== this.history.start) this.history.reset();
  }

  /** Runs for a slice, and says whether it has arrived. */
  runTo(target: bigint): boolean {
    return this.history.runTo(target, performance.now() + SLICE_MS);
  }

  figures(): Figures {
    const { store, now, history } = this;
    if (this.measured?.moment !== now) {
      this.measured = {
        moment: now,
        population: populationOf(store, now.tree.node),
        extent: fullExtentOf(store, now),
      };
    }
    return {
      generation: now.generation,
      startGeneration: history.start.generation,
      firstGeneration: history.firstGeneration,
      population: this.measured.population,
      extent: this.measured.extent,
      rule: worldName(now.world),
      bounds: now.world.bounds,
      states: now.world.states,
      nodes: store.size - 1,
      bytes: store.bytesInUse,
      canUndo: history.canUndo,
      canRedo: history.canRedo,
      strokeIsOn: this.strokeIsOn,
    };
  }

  picture(area: Area, pixelLevel: number): Shading {
    return shadeStates(this.store, this.now, this.now.world.states, area, pixelLevel);
  }

  /** Gives what the user should know of it, if anything. */
  apply(edit: ViewEdit): string | undefined {
    if (edit.do === 'rule') return this.setRule(edit.spelling);
    if (edit.do === 'paste') {
      this.pickUp(edit.text, edit.turns);
      return this.putDown(edit.at);
    }
    if (edit.do === 'draw') {
      this.strokeIsOn ??= edit.wasOn ?? true;
      this.draw(edit.cells, edit.stroke);
    } else if (edit.do === 'clear') this.clear(edit.area, edit.keep);
    else this.travel(edit.do);
    return undefined;
  }

  travel(where: 'reset' | 'undo' | 'redo'): void {
    this.history[where]();
  }

  /** The first cell of a stroke decides whether all of it draws or erases. */
  draw(cells: Cell[], stroke: 'toggle' | 'erase' | 'continue'): void {
    const { store } = this;
    const areas = cells.map((cell) => ({ ...this.onGrid(cell), width: 1n, height: 1n }));
    if (stroke !== 'continue')
      this.strokeIsOn = stroke === 'toggle' && patternIn(store, this.now.tree, areas[0]).cells[0] !== ON;
    const paint = (below: Cells, area: Area): Cells =>
      this.strokeIsOn
        ? overlaid(store, below, { tree: translated(store, treeOf(store, DOT), area.x, area.y) }, this.now.world.states)
        : mapPlanes(below, (tree) => clipped(store, tree, area, 'outside'));
    this.change(() => areas.reduce<Cells>(paint, this.now), stroke === 'continue');
  }

  clear(area: Area, keep: 'inside' | 'outside'): void {
    this.change(() => mapPlanes(this.now, (tree) => clipped(this.store, tree, area, keep)));
  }

  soup(side: number, density: number, seed: number): void {
    this.change(() => ({ tree: treeOf(this.store, randomSoup(side, density, seed)) }), false, 0n);
  }

  /** A grid is centred on the origin, so a pattern that lies elsewhere is moved there. */
  setRule(spelling: string): string | undefined {
    const { store, now } = this;
    const world = parseWorld(spelling);
    const { universe } = this.history;
    const kept = (): Cells => converted(store, now, now.world.states, world.states);
    const fits = universe.withRoom(() => fitsWorld(store, kept(), world));
    const cells = universe.withRoom(() => (fits ? kept() : centred(store, kept())));
    if (!fitsWorld(store, cells, world)) {
      const { width, height } = fullExtentOf(store, cells);
      throw new InputError(`the pattern is ${width} by ${height}, too large for the grid of ${worldName(world)}`);
    }
    this.history.edit({ ...cells, world, generation: now.generation });
    if (hasMarks(now) && !hasMarks(cells)) return 'this rule lacks the other states, so only the on cells are kept';
    return fits ? undefined : 'the pattern was moved to the middle of the grid';
  }

  textOf(file: Blob): Promise<string> {
    return readPatternText(file);
  }

  /** Takes up a pattern to paste, and turns it. Gives a picture of it, and its rule if that is another. */
  pickUp(text: string, turns: Transform[] = []): { picture: Shading; rule?: string } {
    const loaded = loadPatternText(text, { memoryMib: this.memoryMib });
    const { store, world } = loaded;
    const cells = converted(store, loaded, world.states, this.now.world.states);
    const picture = turns.reduce((_, turn) => this.turnClip(turn), this.hold(store, cells));
    const here = worldName({ ...this.now.world, bounds: world.bounds && this.now.world.bounds });
    return { picture, rule: namesRule(text, world) && worldName(world) !== here ? worldName(world) : undefined };
  }

  turnClip(transform: Transform): Shading {
    const { store, ...cells } = this.clip!;
    const { states } = this.now.world;
    const area = fullExtentOf(store, cells);
    if (area.width > MAX_TURNED_SIDE || area.height > MAX_TURNED_SIDE) {
      throw new InputError(
        `the pattern is ${area.width} by ${area.height}, past the limit of ${MAX_TURNED_SIDE} cells a side`,
      );
    }
    return this.hold(store, cellsOfStates(store, transformed(statesIn(store, cells, states, area), transform), states));
  }

  putDown({ x, y }: Cell): string | undefined {
    const { store } = this;
    const { world } = this.now;
    const clip = this.clip!;
    // Two states that came to one cell would make a third.
    if (world.bounds?.wraps && hasMarks(clip) && !fitsWorld(clip.store, centred(clip.store, clip), world))
      throw new InputError('a pattern with more than two states may not be larger than the grid');
    let isCut = false;
    this.change(() => {
      const placed = mapPlanes(clip, (tree) => translated(store, copiedInto(store, clip.store, tree), x, y));
      isCut = !world.bounds?.wraps && !fitsWorld(store, placed, world);
      return overlaid(
        store,
        this.now,
        mapPlanes(placed, (tree) => foldedIn(store, tree, world)),
        world.states,
      );
    });
    return isCut ? 'the cells beyond the wall were left out' : undefined;
  }

  /** It needs no open pattern. */
  identify(text: string): Finding {
    return identifyTree(loadPatternText(text));
  }

  /** RLE, or macrocell if it is large. */
  text(selection?: Area): string {
    return compactText(this.part(selection));
  }

  async export(format: ExportFormat, options: ImageOptions, selection?: Area): Promise<Blob> {
    return new Blob([...(await exportPattern(this.part(selection), format, options))] as BlobPart[]);
  }

  linkDocument(): PatternDocument {
    makePatternLink('', this.part());
    return patternDocument(this.text());
  }

  snapshot(): { start: Blob; now?: Blob; thumbnail: string[] } {
    const { store, now } = this;
    const { start } = this.history;
    const fileOf = (moment: Moment): Blob => new Blob([this.textAt(moment)]);
    if (!this.files.has(start)) this.files.set(start, fileOf(start));
    const savesNow = now !== start && squaresIn(store, now) <= MOST_SQUARES_SAVED_MID_RUN;
    const { cells, width, height } = overview(store, { tree: now.tree }, undefined, THUMBNAIL_SIDE);
    return {
      start: this.files.get(start)!,
      now: savesNow ? fileOf(now) : undefined,
      thumbnail: toRows({ x: 0, y: 0, width, height, cells: cells.map(Math.sign) }),
    };
  }

  sketches(): Sketches {
    const { store, history } = this;
    const sketch = (state?: { start: Moment; now: Moment }): PatternTexts | undefined => {
      if (!state) return undefined;
      const { start, now } = state;
      if ([start, now].some((moment) => squaresIn(store, moment) > MOST_SQUARES_SKETCHED)) return undefined;
      return { start: this.textAt(start), now: now === start ? undefined : this.textAt(now) };
    };
    const [undo, redo] = [history.neighbour('undo'), history.neighbour('redo')];
    return { present: sketch({ start: history.start, now: this.now }), undo: sketch(undo), redo: sketch(redo) };
  }

  /** The pattern as it was opened or last edited. */
  startText(): string {
    return this.textAt(this.history.start);
  }

  private textAt(moment: Moment): string {
    return compactText({ ...moment, store: this.store, comments: this.comments });
  }

  private get store(): Store {
    return this.history.universe.store;
  }

  private get now(): Moment {
    return this.history.universe.now;
  }

  private part(selection?: Area): Exported {
    const { store, now, comments } = this;
    if (!selection) return { ...now, store, comments };
    const { universe } = this.history;
    const cells = universe.withRoom(() => mapPlanes(now, (tree) => clipped(store, tree, selection, 'inside')));
    const generation = flashes(now.world.rule) ? now.generation % 2n : 0n;
    return { ...cells, store, world: { ...now.world, bounds: undefined }, generation, comments: [] };
  }

  /** The copies round a torus can be drawn on too. */
  private onGrid(cell: Cell): Cell {
    const { bounds } = this.now.world;
    if (!bounds?.wraps) return cell;
    const [x, y] = placeOnGrid(bounds, Number(cell.x), Number(cell.y));
    return { x: BigInt(x), y: BigInt(y) };
  }

  private hold(store: Store, cells: Cells): Shading {
    const { x, y } = fullExtentOf(store, cells);
    this.clip = { store, ...mapPlanes(cells, (tree) => translated(store, tree, -x, -y)) };
    return overview(store, this.clip, this.now.world.states, PREVIEW_SIDE);
  }

  /** Cells that fall outside a bounded grid are dropped. */
  private change(make: () => Cells, continues = false, generation = this.now.generation): void {
    const { store } = this;
    const { world } = this.now;
    const cells = this.history.universe.withRoom(() => {
      const made = make();
      const grid = world.bounds && gridArea(fullExtentOf(store, made), world);
      return mapPlanes(made, (tree) => (grid ? clipped(store, tree, grid, 'inside') : shrunk(store, tree)));
    });
    this.history.edit({ ...cells, world, generation }, continues);
  }
}

function centred(store: Store, cells: Cells): Cells {
  const { x, y, width, height } = fullExtentOf(store, cells);
  return mapPlanes(cells, (tree) => translated(store, tree, -x - width / 2n, -y - height / 2n));
}

function squaresIn(store: Store, cells: Cells): number {
  return planesOf(cells).reduce((sum, tree) => sum + squareCount(store, tree), 0);
}

async function load(file: Blob, memoryMib: number): Promise<LoadedPattern> {
  return loadPatternText(await readPatternText(file), { memoryMib });
}

/** The whole pattern in about `side` pixels at most. */
function overview(store: Store, cells: Cells, states: States | undefined, side: bigint): Shading {
  const extent = fullExtentOf(store, cells);
  let level = 0n;
  while (extent.width >> level > side || extent.height >> level > side) level++;
  return shadeStates(store, cells, states, extent, Number(level));
}
