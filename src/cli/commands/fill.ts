import { Option, type Command } from 'commander';
import { randomInt } from 'node:crypto';
import { basename } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { FONT_NAMES, type FontName } from '../../lib/fill/fonts';
import { DEFAULT_FUZZY } from '../../lib/fill/fuzzy-settings';
import { COLOURING_NAMES, DEFAULT_LOOK, TEXTURE_NAMES, type Look } from '../../lib/fill/look';
import { DEFAULT_MASK_OPTIONS, makeMask, MAX_SIZE, SCALES, type MaskOptions } from '../../lib/fill/mask';
import { METHODS, whyEmpty, type Method } from '../../lib/fill/methods';
import { provenOptimum } from '../../lib/fill/optimum';
import { SHAPE_NAMES, type ShapeName } from '../../lib/fill/shapes';
import { FILL_EXTENSIONS, FILL_FORMATS, fillFormatOf, fillingRle } from '../../lib/formats/fill/export';
import { FillJob } from '../../lib/jobs/fill';
import { SLICE_MS } from '../../lib/jobs/thread';
import { InputError } from '../../lib/life/errors';
import { population, toRows, type Pattern } from '../../lib/life/pattern';
import { counted } from '../../lib/life/wording';
import { jsonOption, numberBetween, seconds, wholeNumber } from '../arguments';
import { encodePixels, readImage } from '../images';
import { readInput } from '../input';
import { onInterrupt } from '../interrupt';
import { checkFolderOf, jsonLine, print, replaceFile, tell } from '../output';
import { openProgressLine } from '../progress';

interface Flags extends MaskOptions, Look {
  mask?: string;
  text?: string;
  shape?: ShapeName;
  font: FontName;
  method: Method;
  seconds?: number;
  steps?: number;
  seed?: number;
  holdOutside: boolean;
  out?: string;
  json?: boolean;
}

const MAX_SEED = 2 ** 32 - 1;
const FUZZY_SECONDS = 60;
/** By default the optimiser gets a second for this many cells of the mask, and never less than one. */
const CELLS_PER_SECOND = 100_000;

const choice = (flag: string, description: string, choices: readonly string[]): Option =>
  new Option(flag, description).choices(choices);

export function define(command: Command): void {
  const { scale, threshold } = DEFAULT_MASK_OPTIONS;
  command
    .description('fill an image, a text or a shape with a dense still life')
    .addOption(new Option('--mask <IMAGE>', 'a PNG, JPEG or PBM image, or - for standard input').conflicts('text'))
    .option('--text <TEXT>', 'one or more lines of text')
    .addOption(choice('--shape <NAME>', 'a built-in shape', SHAPE_NAMES).conflicts(['mask', 'text']))
    .addOption(choice('--font <NAME>', 'the font for --text', FONT_NAMES).default(FONT_NAMES[0]))
    .option('--size <N>', 'the longer side of the grid, in cells', wholeNumber(1, MAX_SIZE))
    .option('--scale <X>', 'the size of the figure within the grid', numberBetween(SCALES.min, SCALES.max), scale)
    .option('--threshold <X>', 'pixels darker than this, from 0 to 1, are inside', numberBetween(0, 1), threshold)
    .option('--invert', 'swap inside and outside', false)
    .addOption(choice('--method <METHOD>', 'how to fill', METHODS).default(METHODS[0]))
    .addOption(new Option('--seconds <S>', 'stop after this many seconds').argParser(seconds).conflicts('steps'))
    .option('--steps <N>', 'stop after this many steps; with --seed, a run repeats exactly', wholeNumber(0))
    .option('--seed <N>', 'for the random choices (default: a new one each run)', wholeNumber(0, MAX_SEED))
    .option('--no-hold-outside', 'let the fuzzy method spill out of the mask')
    .option('--out <F>', `write to this file, by its extension: ${FILL_EXTENSIONS.join(', ')}`)
    .addOption(choice('--texture <NAME>', 'how pictures draw cells', TEXTURE_NAMES).default(DEFAULT_LOOK.texture))
    .addOption(choice('--colouring <NAME>', 'how pictures are coloured', COLOURING_NAMES).default('ink'))
    .addOption(jsonOption())
    .action(fill);
}

async function fill(flags: Flags): Promise<void> {
  const { method, holdOutside, out, seed = randomInt(MAX_SEED) } = flags;
  const format = out === undefined ? undefined : FILL_FORMATS[fillFormatOf(out)];
  if (out !== undefined) await checkFolderOf(out);
  const mask = await maskFrom(flags);
  const maskCells = population(mask);
  const job = new FillJob({ mask, method, seed, fuzzy: { ...DEFAULT_FUZZY, holdOutside } });
  const reason = await runToLimit(job, flags, maskCells);

  const filling = job.result();
  const { ending, steps } = job.progress();
  const cells = population(filling.pattern);
  if (method === 'fuzzy' && !ending) tell('the fuzzy method had not settled, so only the part that was still is kept');
  if (cells === 0) tell(whyEmpty(ending));
  if (out !== undefined && format) {
    const title = flags.text ?? flags.shape ?? basename(flags.mask!);
    const content = await format.write({ ...filling, title, look: flags }, encodePixels);
    await replaceFile(out, content);
  }
  if (flags.json) {
    const figures = { population: cells, maskCells, optimum: provenOptimum(mask), rule: filling.rule, seed, steps };
    await print(jsonLine({ type: 'summary', status: 'stopped', reason, ...figures, rows: toRows(filling.pattern) }));
  } else if (out === undefined) await print(fillingRle(filling));
}

function maskFrom(flags: Flags): Promise<Pattern> {
  const { mask, text, font, shape } = flags;
  if (text !== undefined) return makeMask({ kind: 'text', text, font }, flags);
  if (shape !== undefined) return makeMask({ kind: 'shape', shape }, flags);
  if (mask === undefined) throw new InputError('give one of --mask, --text and --shape');
  return readInput(mask, async (file) => makeMask({ kind: 'image', image: await readImage(file) }, flags));
}

/** Resolves to the reason why it stopped. Time counts from the start of the process. */
async function runToLimit(job: FillJob, flags: Flags, maskCells: number): Promise<string> {
  const usual = flags.method === 'fuzzy' ? FUZZY_SECONDS : Math.max(1, maskCells / CELLS_PER_SECOND);
  const deadline = 1000 * (flags.seconds ?? (flags.steps === undefined ? performance.now() / 1000 + usual : Infinity));
  const mostSteps = flags.steps ?? Infinity;
  const line = await openProgressLine();
  let interrupted = false;
  onInterrupt(() => (interrupted = true));
  let progress = job.progress();
  while (!progress.ending && !interrupted && progress.steps < mostSteps && performance.now() < deadline) {
    progress = job.run(SLICE_MS, mostSteps - progress.steps);
    line.show(`${counted(progress.population, 'cell')} in ${maskCells} after ${counted(progress.steps, 'step')}`);
    await setImmediate();
  }
  line.clear();
  return progress.ending ?? (interrupted ? 'interrupted' : progress.steps < mostSteps ? 'time-limit' : 'steps');
}
