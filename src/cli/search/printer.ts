/** Prints the results of a search, as RLE or as JSON lines. */
import { generationOf } from '../../lib/engine/results/check';
import type { Definition } from '../../lib/engine/definition';
import { Packing } from '../../lib/engine/results/packing';
import { makeRle } from '../../lib/formats/patterns/rle-writer';
import { population, toRows } from '../../lib/life/pattern';
import { counted } from '../../lib/life/wording';
import { jsonLine, print } from '../output';

/** So much text is written at once. */
const BATCH_CHARACTERS = 2 ** 16;

export class ResultPrinter {
  printed = 0;

  private readonly packing: Packing;
  private printing: Promise<void> = Promise.resolve();

  constructor(
    private readonly definition: Definition,
    private readonly json: boolean,
    private readonly most = Infinity,
  ) {
    this.packing = new Packing(definition);
  }

  /** Prints after all that was asked before, and only up to the most that is wanted. */
  results(packed: Uint8Array): Promise<void> {
    return (this.printing = this.printing.then(async () => {
      let text = '';
      for (let index = 0; index < this.packing.count(packed) && this.printed < this.most; index++) {
        this.printed++;
        text += this.json ? this.asJson(packed, index) : this.asRle(packed, index);
        if (text.length < BATCH_CHARACTERS) continue;
        await print(text);
        text = '';
      }
      await print(text);
    }));
  }

  done(): Promise<void> {
    return this.printing;
  }

  async combination(cells: Uint8Array): Promise<void> {
    const { definition } = this;
    const planes = Array.from({ length: definition.generations }, (_, each) => generationOf(definition, cells, each));
    const rles = planes.map((plane, each) => makeRle(plane, definition.rule, [`Combination, generation ${each}`]));
    await print(this.json ? jsonLine({ type: 'combination', generations: planes.map(toRows) }) : rles.join(''));
  }

  private asJson(packed: Uint8Array, index: number): string {
    return this.packing.partials
      ? jsonLine({ type: 'partial', generations: this.packing.generations(packed, index).map(toRows) })
      : jsonLine({ type: 'solution', rows: toRows(this.packing.first(packed, index)) });
  }

  private asRle(packed: Uint8Array, index: number): string {
    const first = this.packing.first(packed, index);
    const kind = this.packing.partials ? 'Partial' : 'Solution';
    return makeRle(first, this.definition.rule, [`${kind} ${this.printed}, ${counted(population(first), 'cell')}`]);
  }
}
