/** What the filler's page asks of its worker: masks, one run at a time, and exports of that run. */
import type { FuzzySettings } from '../fill/fuzzy-settings';
import type { Look } from '../fill/look';
import { makeMask, type MaskOptions, type MaskSource } from '../fill/mask';
import { withStrokes, type Brushed } from '../fill/strokes';
import { FILL_FORMATS, type FillFormat, type PixelEncoder } from '../formats/fill/export';
import type { Pattern } from '../life/pattern';
import { FillJob, type FillProgress, type FillRequest, type FillView } from './fill';

export class FillStudio {
  private job!: FillJob;

  constructor(private readonly encode: PixelEncoder) {}

  async mask(source: MaskSource, options: MaskOptions, brushed?: Brushed): Promise<Pattern> {
    const mask = await makeMask(source, options);
    return brushed ? withStrokes(mask, options, brushed, await makeMask(source, brushed.options)) : mask;
  }

  /** Replaces the run. It comes before any of the calls below. */
  load(request: FillRequest): FillView {
    this.job = new FillJob(request);
    return this.job.view();
  }

  run(milliseconds: number, steps: number): FillProgress {
    return this.job.run(milliseconds, steps);
  }

  adjust(settings: FuzzySettings): void {
    this.job.adjust(settings);
  }

  view(): FillView {
    return this.job.view();
  }

  async write(format: FillFormat, title: string, look: Look): Promise<string | Uint8Array<ArrayBuffer>> {
    return FILL_FORMATS[format].write({ ...this.job.result(), title, look }, this.encode);
  }
}
