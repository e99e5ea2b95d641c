/**
 * Finds a new end for the sound middle of a partial, by direct completions toward what is missing. Each pattern that comes of
 * it has a valid end, so it grows the other way like any partial. Those patterns are kept in the notes.
 */
import type { Point } from '../../life/transform';
import type { Lattice } from '../geometry/lattice';
import { fromCells, fromPicture, onCells } from '../geometry/picture';
import type { Notes } from '../notes';
import type { GivenPartial } from '../settings';
import type { Front } from './front';

/** All new ends of one middle lead to the same last rows, so a few are enough. */
const MOST_ENDS = 4;

export class Mending {
  /** `name` tells its notes from those of other partials. */
  constructor(
    private readonly partial: GivenPartial,
    private readonly middles: Front[],
    private readonly notes: Notes,
    private readonly name: string,
  ) {}

  /** The middles without the cells that lie before them, which have no say in the new end. */
  get fronts(): Front[] {
    return this.middles.map((middle) => ({ ...middle, given: middle.given.filter(([row]) => row >= middle.first) }));
  }

  get mended(): GivenPartial[] {
    const lists = Array.from({ length: MOST_ENDS }, (_, at) => this.notes.get(`${this.name} mended ${at}`));
    return lists.flatMap((places) => (places ? this.partialOf(places) : []));
  }

  get isDone(): boolean {
    return this.notes.get(`${this.name} mended ${MOST_ENDS - 1}`) !== undefined;
  }

  /** Takes the picture of a middle with a new end. Gives the partial that it makes, unless that was had before. */
  add(picture: Point[], lattice: Lattice): GivenPartial | undefined {
    const { first, given } = this.middles.find((middle) => middle.lattice === lattice)!;
    const before = given.flatMap(([row, column]): Point[] => (row < first ? [[column, lattice.sign * row]] : []));
    const pattern = fromPicture(fromCells([...picture, ...before]), lattice);
    const places = onCells({ ...pattern, x: 0, y: 0 }).flat();
    for (let at = 0; at < MOST_ENDS; at++) {
      const known = this.notes.get(`${this.name} mended ${at}`);
      if (String(known) === String(places)) return undefined;
      if (known) continue;
      this.notes.set(`${this.name} mended ${at}`, places);
      return this.partialOf(places);
    }
    return undefined;
  }

  private partialOf(places: number[]): GivenPartial {
    const cells = Array.from({ length: places.length / 2 }, (_, at): Point => [places[2 * at], places[2 * at + 1]]);
    return { pattern: fromCells(cells), end: this.partial.end, trim: 0 };
  }
}
