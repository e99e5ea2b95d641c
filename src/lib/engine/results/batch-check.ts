/**
 * The check of check.ts for a whole batch, on the empty plane. It only says which results it cannot pass: check.ts then
 * judges those, and names the fault. The generations are laid out as in simulation.ts.
 */
import { cellIndex, givenState, inField, type Definition } from '../definition';
import { supportFor } from '../features';
import { gathered, lanesAgainst, lanesUnlike, lanesWithAny, lanesWithUnequal, type Batch } from './batch';
import { batchStepFor, type BatchStep } from './batch-step';
import { checklistOf } from './check';

export const BATCH_FEATURES = {
  ...supportFor('anisotropicRule', 'shift', 'symmetry', 'subperiods'),
  ...supportFor('offCells', 'onCells', 'frozenCells'),
};

/** In a larger field one batch could outlast a slice. */
export const MAX_BATCHED_CELLS = 2 ** 14;

const MARGIN = 2;

export class BatchCheck {
  private readonly given: Uint8Array;
  private readonly equalPairs: Int32Array;
  private readonly firstCells: Int32Array;
  /** The cells that the motion takes beyond the ring in which cells can be born. */
  private readonly outrunning: Int32Array;
  /** For each generation that may not be a copy of the first, the pairs of cells that would then be equal. */
  private readonly repeats: Int32Array[];

  private readonly step: BatchStep;
  private readonly planeSize: number;
  /** The cell at each place of the planes, and its word. */
  private readonly layout: Int32Array;
  private readonly planes: Int32Array;
  private readonly next: Int32Array;

  constructor(definition: Definition) {
    const { width, height, generations, motion, cells } = definition;
    this.given = cells.map(givenState);
    this.equalPairs = Int32Array.from(checklistOf(definition).pairs.flatMap((pairs) => [...pairs.cells]));
    this.firstCells = Int32Array.from({ length: width * height }, (_, cell) => cell);
    this.outrunning = this.firstCells.filter((cell) => {
      const [x, y] = [(cell % width) + motion.dx, Math.floor(cell / width) + motion.dy];
      return x < -1 || y < -1 || x > width || y > height;
    });
    this.repeats = definition.subperiods ? [] : earlyRepeats(definition);
    const stride = width + 2 * MARGIN;
    this.step = batchStepFor(definition.rule, stride);
    this.planeSize = stride * (height + 2 * MARGIN);
    this.planes = new Int32Array(this.planeSize * (generations + 1));
    this.next = new Int32Array(this.planeSize * generations);
    this.layout = this.planes.map((_, place) => {
      const generation = Math.floor(place / this.planeSize);
      const x = (place % stride) - MARGIN;
      const y = Math.floor((place % this.planeSize) / stride) - MARGIN;
      return generation < generations
        ? cellAt(definition, x, y, generation)
        : cellAt(definition, x - motion.dx, y - motion.dy, 0);
    });
  }

  /** Works out the later generations from the first, as far as they lie in the field. */
  evolve({ cells, lanes }: Batch): void {
    const { layout, planeSize } = this;
    const [plane, next] = [this.planes.subarray(0, planeSize), this.next.subarray(0, planeSize)];
    for (let start = planeSize; start < this.next.length; start += planeSize) {
      this.step(gathered(cells, layout.subarray(start - planeSize, start), plane), lanes, next);
      for (let place = 0; place < planeSize; place++) {
        if (layout[start + place] >= 0) cells[layout[start + place]] = next[place];
      }
    }
  }

  /** The lanes whose results are wrong or unwanted. */
  failing(batch: Batch): number {
    let wanted = lanesWithAny(batch, this.firstCells);
    for (const pairs of this.repeats) wanted &= lanesWithUnequal(batch, pairs);
    const broken = lanesAgainst(batch, this.given) | lanesWithUnequal(batch, this.equalPairs);
    return (batch.lanes & ~wanted) | broken | lanesWithAny(batch, this.outrunning) | this.misevolving(batch);
  }

  private misevolving({ cells, lanes }: Batch): number {
    const { next, planeSize } = this;
    const planes = gathered(cells, this.layout, this.planes);
    this.step(planes, lanes, next);
    return lanesUnlike({ cells: next, lanes }, planes.subarray(planeSize));
  }
}

function cellAt(definition: Definition, x: number, y: number, generation: number): number {
  return inField(definition, x, y) ? cellIndex(definition, x, y, generation) : -1;
}

/** A pattern that comes back early has moved by the same share of its shift as of its period. */
function earlyRepeats(definition: Definition): Int32Array[] {
  const { width, height, generations, motion } = definition;
  const repeats: Int32Array[] = [];
  for (let generation = 1; generation < generations; generation++) {
    const [dx, dy] = [(motion.dx * generation) / generations, (motion.dy * generation) / generations];
    if (!Number.isInteger(dx) || !Number.isInteger(dy)) continue;
    const pairs: number[] = [];
    for (let y = Math.min(0, -dy); y < Math.max(height, height - dy); y++) {
      for (let x = Math.min(0, -dx); x < Math.max(width, width - dx); x++) {
        pairs.push(cellAt(definition, x, y, 0), cellAt(definition, x + dx, y + dy, generation));
      }
    }
    repeats.push(Int32Array.from(pairs));
  }
  return repeats;
}
