/** The results of a search as they are printed: as JSON lines, or as RLE. */
import { generationOf } from '../../engine/results/check';
import { objectiveOf } from '../../engine/goal';
import { describeSize, sizeOf } from '../../engine/results/objective';
import { Packing } from '../../engine/results/packing';
import type { Search } from '../../engine/search';
import { toRows } from '../../life/pattern';
import type { Description } from '../../objects/object';
import type { FoundLine, PictureLine, ResultLine } from '../lines';
import type { Census } from '../objects/census';
import type { Output } from '../output';
import { makeRle } from '../patterns/rle-writer';
import { Digest, textOf } from './digest';
import { blankLine, hasBareLines, resultLine, resultRle } from './results';
import { fitsRleStencil, RleStencil } from './rle-stencil';
import { Stencil } from './stencil';

/** The results in so many packed bytes make one output. */
const BATCH_BYTES = 2 ** 11;

/** What prints the results of a search, be they solutions or objects. */
export interface Lister {
  readonly most: number;
  readonly listed: number;
  readonly isFull: boolean;
  /** How many results were given to it that are not wanted. */
  readonly passedOver: number;
  readonly digest?: Digest;
  readonly census?: Census;
  /** Objects may come with their descriptions, which spares working them out. */
  results(packed: Uint8Array, descriptions?: Description[]): Iterable<Output<ResultLine | FoundLine>>;
}

export class Listing implements Lister {
  readonly passedOver = 0;
  listed = 0;
  /** Of the lines made so far. Only a unit of a split has one. */
  readonly digest?: Digest;
  private readonly packing: Packing;
  private stencils: { line: Stencil; digested: Stencil } | undefined;
  private rleStencil: RleStencil | undefined;

  constructor(
    private readonly search: Search,
    readonly most = Infinity,
  ) {
    this.packing = new Packing(search.definition);
    if (search.part) this.digest = new Digest();
  }

  get isFull(): boolean {
    return this.listed >= this.most;
  }

  /** The next results, in batches, and only up to the most that is wanted. */
  *results(packed: Uint8Array): Generator<Output<ResultLine>> {
    const total = this.packing.count(packed);
    const { size } = this.packing;
    const batch = Math.ceil(BATCH_BYTES / size);
    const isBare = hasBareLines(this.packing);
    const isStencilled =
      fitsRleStencil(this.packing) && (objectiveOf(this.search.goal) ?? 'population') === 'population';
    for (let start = 0; start < total && !this.isFull; start += batch) {
      const length = Math.min(batch, total - start, this.most - this.listed);
      const firstNumber = this.listed + 1;
      this.listed += length;
      const own = packed.subarray(start * size, (start + length) * size);
      const quickRle = (): Uint8Array =>
        (this.rleStencil ??= new RleStencil(this.search.definition)).fill(own, firstNumber);
      const anyRle = (): string => Array.from({ length }, (_, i) => this.rleOf(own, i, firstNumber + i)).join('');
      yield {
        lines: () => Array.from({ length }, (_, i) => this.lineOf(own, i)),
        json: isBare ? () => this.jsonOf(own) : undefined,
        text: () => [isStencilled ? quickRle() : anyRle()],
      };
    }
  }

  private lineOf(packed: Uint8Array, index: number): ResultLine {
    const line = resultLine(this.packing, packed, index);
    this.digest?.add(line);
    return line;
  }

  private jsonOf(packed: Uint8Array): Uint8Array {
    const { line, digested } = (this.stencils ??= this.cutStencils());
    this.digest?.addTexts(digested.fill(packed), digested.length);
    return line.fill(packed);
  }

  private cutStencils(): { line: Stencil; digested: Stencil } {
    const blank = blankLine(this.packing);
    return { line: new Stencil(`${JSON.stringify(blank)}\n`), digested: new Stencil(textOf(blank)) };
  }

  private rleOf(packed: Uint8Array, index: number, number: number): string {
    const { packing } = this;
    const { definition, goal } = this.search;
    const objective = objectiveOf(goal) ?? 'population';
    const cells = objective === 'population' ? packing.read(packed, index) : packing.allCells(packed, index);
    const size = describeSize(objective, sizeOf(definition, objective, cells));
    return resultRle(packing, packed, index, [`${packing.partials ? 'Partial' : 'Solution'} ${number}, ${size}`]);
  }
}

const TITLES = { combination: 'Combination', 'best-partial': 'Best partial' };

/** Every generation of cells of which some are undecided. */
export function pictureOutput(
  { definition }: Search,
  type: PictureLine['type'],
  cells: Uint8Array,
): Output<PictureLine> {
  const planes = Array.from({ length: definition.generations }, (_, each) => generationOf(definition, cells, each));
  return {
    lines: () => [{ type, generations: planes.map(toRows) }],
    text: () => planes.map((plane, each) => makeRle(plane, definition.rule, [`${TITLES[type]}, generation ${each}`])),
  };
}
