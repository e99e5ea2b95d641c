import { randomInt } from 'node:crypto';
import { basename } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { FONT_NAMES } from '../../lib/fill/fonts';
import { DEFAULT_FUZZY } from '../../lib/fill/fuzzy-settings';
import { COLOURING_NAMES, DEFAULT_LOOK, TEXTURE_NAMES } from '../../lib/fill/look';
import { DEFAULT_MASK_OPTIONS, makeMask, MAX_SIZE, SCALES } from '../../lib/fill/mask';
import { METHODS, whyEmpty } from '../../lib/fill/methods';
import { provenOptimum } from '../../lib/fill/optimum';
import { SHAPE_NAMES } from '../../lib/fill/shapes';
import { FILL_EXTENSIONS, FILL_FORMATS, fillFormatOf, fillingRle } from '../../lib/formats/fill/export';
import type { FillSummary } from '../../lib/formats/lines';
import { FillJob } from '../../lib/jobs/fill';
import { SLICE_MS } from '../../lib/jobs/thread';
import { refusal } from '../../lib/life/errors';
import { population, toRows, type Pattern } from '../../lib/life/pattern';
import { counted } from '../../lib/life/wording';
import type { Command, Shell } from '../command';
import { encodePixels, readImage } from '../files/images';
import { inputOf, readInput } from '../files/input';
import { checkFolderOf, replaceFile } from '../files/output';
import { FILE, JSON_FLAG, numberBetween, oneOf, PATH, SECONDS, SWITCH, TEXT, wholeNumber } from '../flags';
import type { FillOptions } from '../options';

const MAX_SEED = 2 ** 32 - 1;
const FUZZY_SECONDS = 60;
/** By default the optimiser gets a second for this many cells of the mask, and never less than one. */
const CELLS_PER_SECOND = 100_000;

const DEFAULTS = {
  ...DEFAULT_MASK_OPTIONS,
  font: FONT_NAMES[0],
  method: METHODS[0],
  texture: DEFAULT_LOOK.texture,
  colouring: 'ink',
} satisfies FillOptions;

type Options = FillOptions & Required<Pick<FillOptions, Exclude<keyof typeof DEFAULTS, 'size'>>>;

export const command: Command<unknown, FillOptions, FillSummary> = {
  about: 'fill an image, a text or a shape with a dense still life',
  flags: {
    mask: { value: 'IMAGE', kind: FILE, group: 'mask', about: 'a PNG, JPEG or PBM image, or - for standard input' },
    text: { value: 'TEXT', kind: TEXT, group: 'mask', about: 'one or more lines of text' },
    shape: { value: 'NAME', kind: oneOf(SHAPE_NAMES), group: 'mask', about: 'a built-in shape' },
    font: { value: 'NAME', kind: oneOf(FONT_NAMES), about: `the font for --text (default: ${DEFAULTS.font})` },
    size: { value: 'N', kind: wholeNumber(1, MAX_SIZE), about: 'the longer side of the grid, in cells' },
    scale: {
      value: 'X',
      kind: numberBetween(SCALES.min, SCALES.max),
      about: `the size of the figure within the grid (default: ${DEFAULTS.scale})`,
    },
    threshold: {
      value: 'X',
      kind: numberBetween(0, 1),
      about: `pixels darker than this, from 0 to 1, are inside (default: ${DEFAULTS.threshold})`,
    },
    invert: { kind: SWITCH, about: 'swap inside and outside' },
    method: { value: 'METHOD', kind: oneOf(METHODS), about: `how to fill (default: ${DEFAULTS.method})` },
    seconds: { value: 'S', kind: SECONDS, group: 'limit', about: 'stop after this many seconds' },
    steps: {
      value: 'N',
      kind: wholeNumber(0),
      group: 'limit',
      about: 'stop after this many steps; with --seed, a run repeats exactly',
    },
    seed: { value: 'N', kind: wholeNumber(0, MAX_SEED), about: 'for the random choices (default: a new one each run)' },
    noHoldOutside: { kind: SWITCH, about: 'let the fuzzy method spill out of the mask' },
    out: { value: 'F', kind: PATH, about: `write to this file, by its extension: ${FILL_EXTENSIONS.join(', ')}` },
    texture: {
      value: 'NAME',
      kind: oneOf(TEXTURE_NAMES),
      about: `how pictures draw cells (default: ${DEFAULTS.texture})`,
    },
    colouring: {
      value: 'NAME',
      kind: oneOf(COLOURING_NAMES),
      about: `how pictures are coloured (default: ${DEFAULTS.colouring})`,
    },
    ...JSON_FLAG,
  },
  run: (_, options, shell) => fill({ ...DEFAULTS, ...options }, shell),
};

async function fill(options: Options, shell: Shell<FillSummary>): Promise<void> {
  const { method, out, seed = randomInt(MAX_SEED) } = options;
  const format = out === undefined ? undefined : FILL_FORMATS[fillFormatOf(out)];
  if (out !== undefined) await checkFolderOf(out);
  const mask = await maskFrom(options, shell);
  const maskCells = population(mask);
  const job = new FillJob({ mask, method, seed, fuzzy: { ...DEFAULT_FUZZY, holdOutside: !options.noHoldOutside } });
  const reason = await runToLimit(job, options, maskCells, shell);

  const filling = job.result();
  const { ending, steps } = job.progress();
  const { pattern, rule } = filling;
  const cells = population(pattern);
  if (method === 'fuzzy' && !ending)
    shell.tell('the fuzzy method had not settled, so only the part that was still is kept');
  if (cells === 0) shell.tell(whyEmpty(ending));
  if (out !== undefined && format) {
    await replaceFile(out, await format.write({ ...filling, title: titleOf(options), look: options }, encodePixels));
  }
  const figures = { population: cells, maskCells, optimum: provenOptimum(mask), rule, seed, steps };
  await shell.print({
    lines: () => [{ type: 'summary', status: 'stopped', reason, ...figures, rows: toRows(pattern) }],
    text: () => (out === undefined ? [fillingRle(filling)] : []),
  });
}

function maskFrom(options: Options, { spell }: Shell<FillSummary>): Promise<Pattern> {
  const { mask, text, font, shape } = options;
  if (text !== undefined) return makeMask({ kind: 'text', text, font }, options);
  if (shape !== undefined) return makeMask({ kind: 'shape', shape }, options);
  if (mask === undefined) {
    throw refusal('invalid-option', `give one of ${spell('mask')}, ${spell('text')} and ${spell('shape')}`);
  }
  return readInput(inputOf(mask), async (file) => makeMask({ kind: 'image', image: await readImage(file) }, options));
}

function titleOf({ text, shape, mask }: Options): string {
  return text ?? shape ?? (typeof mask === 'string' ? basename(mask) : '');
}

/** Resolves to the reason why it stopped. */
async function runToLimit(
  job: FillJob,
  options: Options,
  maskCells: number,
  shell: Shell<FillSummary>,
): Promise<FillSummary['reason']> {
  const deadline = deadlineOf(options, maskCells, shell.startedAt);
  const mostSteps = options.steps ?? Infinity;
  const signal = shell.stopSignal();
  let progress = job.progress();
  while (!progress.ending && !signal.aborted && progress.steps < mostSteps && performance.now() < deadline) {
    progress = job.run(SLICE_MS, mostSteps - progress.steps);
    shell.progress?.show(
      `${counted(progress.population, 'cell')} in ${maskCells} after ${counted(progress.steps, 'step')}`,
    );
    await setImmediate();
  }
  return progress.ending ?? (signal.aborted ? 'interrupted' : progress.steps < mostSteps ? 'time-limit' : 'steps');
}

/** Seconds that were asked for include reading the mask, and the usual time does not. */
function deadlineOf({ seconds, steps, method }: Options, maskCells: number, startedAt: number): number {
  if (seconds !== undefined) return startedAt + 1000 * seconds;
  if (steps !== undefined) return Infinity;
  return performance.now() + 1000 * (method === 'fuzzy' ? FUZZY_SECONDS : Math.max(1, maskCells / CELLS_PER_SECOND));
}
