// HashLife beside bgolly, the memory ceiling, large and oversized files, and the viewer in Chromium.
// The argument is the folder of Golly's patterns, if that is not where Debian puts it.
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { gzipSync } from 'node:zlib';
import { withPage } from './support/browser.js';
import { geometricMean, measure, measureLifesmith, median, PROGRAM } from './support/measure.js';
import { printTable, printTarget } from './support/report.js';

const PATTERNS = process.argv[2] ?? '/usr/share/golly/Patterns';
const CASES = JSON.parse(readFileSync('bench/hashlife-cases.json', 'utf8')).filter(({ bgollyArgs }) => bgollyArgs);
const scratch = mkdtempSync(join(tmpdir(), 'lifesmith-'));

function scratchFile(name, content) {
  writeFileSync(join(scratch, name), content);
  return join(scratch, name);
}

function runCase({ pattern, generations, population }, flags = []) {
  const run = measureLifesmith(['run', join(PATTERNS, pattern), '--generations', generations, ...flags]);
  if (run.summary.population !== population) throw new Error(`${pattern} ended with the wrong population`);
  return run;
}

function raceGolly() {
  const rows = CASES.map((each) => {
    const ours = median(() => runCase(each));
    const golly = median(() => measure('bgolly', [...each.bgollyArgs, join(PATTERNS, each.pattern)]));
    if (golly.code !== 0) throw new Error(`bgolly failed: ${golly.stderr}`);
    return {
      pattern: each.pattern.split('/').at(-1),
      Lifesmith: ours.cpu,
      bgolly: golly.cpu,
      share: ours.cpu / golly.cpu,
      MiB: Math.round(ours.mebibytes),
      'bgolly MiB': Math.round(golly.mebibytes),
    };
  });
  printTable('HashLife, in CPU seconds', rows);
  const shares = rows.map(({ share }) => share);
  printTarget("share of bgolly's time, geometric mean", geometricMean(shares), { atMost: 0.6 });
  printTarget("share of bgolly's time, worst case", Math.max(...shares), { atMost: 1.75 });
}

/** Patterns that repeat themselves much, and some that hardly do. */
const GENERATIONS_CASES = {
  'Delta.rle': 2 ** 12,
  'Sawfish.rle': 2 ** 12,
  'MeteorGuns.mcl': 2 ** 11,
  'Transers.mcl': 2 ** 11,
  'Lava.mcl': 2 ** 9,
};

function raceGenerations() {
  const rows = Object.entries(GENERATIONS_CASES).map(([pattern, generations]) => {
    const path = join(PATTERNS, 'Generations', pattern);
    const ours = median(() => measureLifesmith(['run', path, '--generations', generations]));
    const golly = median(() =>
      measure('bgolly', ['-a', 'Generations', '-M', 4000, '-m', generations, '-i', generations, path]),
    );
    const population = golly.stdout.trim().split(' ').at(-1).replaceAll(',', '');
    if (population !== ours.summary.population)
      throw new Error(`${pattern} ended with another population than in bgolly`);
    return { pattern, Lifesmith: ours.cpu, bgolly: golly.cpu, share: ours.cpu / golly.cpu };
  });
  printTable('Generations, in CPU seconds', rows);
  printTarget("share of bgolly's time, geometric mean", geometricMean(rows.map(({ share }) => share)), { atMost: 1 });
}

function checkCeiling() {
  const { cpu, mebibytes } = runCase(
    CASES.find(({ pattern }) => pattern.includes('ark2')),
    ['--memory', 64],
  );
  printTarget(`peak MiB of ark2 with --memory 64 (${cpu.toFixed(2)} CPU seconds)`, mebibytes, { atMost: 64 + 150 });
}

/** Random runs, so that no two squares are alike. */
function soupRle(megabytes) {
  const random = xoroshiro128plus(megabytes);
  const run = (letter) => ['', '', '2', '3'][uniformInt(random, 0, 3)] + letter;
  const row = () => Array.from({ length: 2500 }, () => run('o') + run('b')).join('');
  return `x = 0, y = 0, rule = B3/S23\n${Array.from({ length: (megabytes * 1e6) / 7500 }, row).join('$\n')}!\n`;
}

function checkFiles(large) {
  const load = (path) => measure(process.execPath, [PROGRAM, 'run', path, '--generations', 0, '--json']);
  const oversized = {
    'RLE that claims 10^12 cells': scratchFile('claim.rle', 'x = 1000000, y = 1000000\n1000000000000o!'),
    'gzip that unpacks to 4 GiB': scratchFile(
      'bomb.gz',
      Buffer.concat(Array(256).fill(gzipSync(Buffer.alloc(2 ** 24, 'b')))),
    ),
  };
  for (const [name, path] of Object.entries(oversized)) {
    const { code, wall } = load(path);
    printTarget(`seconds to refuse ${name}`, code === 2 ? wall : Infinity, { atMost: 1 });
  }
  const [small, big] = [scratchFile('small.rle', soupRle(10)), large].map(load);
  if (small.code !== 0 || big.code !== 0) throw new Error(small.stderr + big.stderr);
  const figures = `${big.cpu.toFixed(2)} CPU seconds, ${Math.round(big.mebibytes)} MiB`;
  printTarget(`time for a 50 MB RLE (${figures}) over that for 10 MB`, big.cpu / small.cpu, { atMost: 6 });
  printTarget('its memory over that for 10 MB', big.mebibytes / small.mebibytes, { atMost: 6 });
}

/** In the page: zooms and pans in every frame, and counts the frames and the new pictures from the worker. */
async function wander(canvas, seconds) {
  const pictures = new Set();
  const { drawImage } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.drawImage = function (image, ...place) {
    pictures.add(image);
    drawImage.call(this, image, ...place);
  };
  const { x, y, width, height } = canvas.getBoundingClientRect();
  let frames = 0;
  for (const start = performance.now(); performance.now() - start < 1000 * seconds; frames++) {
    const deltaY = frames % 120 < 60 ? -40 : 40;
    canvas.dispatchEvent(
      new WheelEvent('wheel', { deltaY, clientX: x + width / 2, clientY: y + height / 3, cancelable: true }),
    );
    canvas.dispatchEvent(
      new KeyboardEvent('keydown', { key: frames % 4 < 2 ? 'ArrowLeft' : 'ArrowRight', bubbles: true }),
    );
    await new Promise(requestAnimationFrame);
  }
  CanvasRenderingContext2D.prototype.drawImage = drawImage;
  return { frames: frames / seconds, pictures: pictures.size / seconds };
}

/** In the page: the milliseconds from a click on Pause until a frame shows Continue. */
async function pauseDelay(button) {
  const start = performance.now();
  button.click();
  do await new Promise(requestAnimationFrame);
  while (!button.textContent.includes('Continue'));
  return performance.now() - start;
}

async function checkPage(page, large) {
  const status = page.getByRole('status', { name: 'Status' });
  const open = async (path, name) => {
    await page.getByLabel('Open file').setInputFiles(path);
    await page.waitForFunction((title) => document.querySelector('main header').textContent.includes(title), name);
    await status.getByText('Generation 0').waitFor();
  };
  page.setDefaultTimeout(120_000);
  await status.getByText('Generation 0').waitFor();
  await open(join(PATTERNS, 'HashLife/metapixel-galaxy.mc.gz'), 'galaxy');
  await page.getByLabel('Step size').fill('9');
  await page.getByRole('button', { name: 'Start' }).click();
  const { frames, pictures } = await page.getByLabel('Field').evaluate(wander, 8);
  printTarget(`frames a second over metapixel-galaxy (${pictures.toFixed(1)} new pictures)`, frames, { atLeast: 30 });

  await open(join(PATTERNS, 'Life/Methuselahs/ark2.rle'), 'ark2');
  await page.getByLabel('Go to generation').fill('10^100');
  await page.getByLabel('Go to generation').press('Enter');
  await page.waitForTimeout(1000);
  printTarget(
    'milliseconds for Pause in a huge step',
    await page.getByRole('button', { name: 'Pause' }).evaluate(pauseDelay),
    { atMost: 100 },
  );

  await page.evaluate(() => {
    window.longestTask = 0;
    const note = ({ duration }) => (window.longestTask = Math.max(window.longestTask, duration));
    new PerformanceObserver((tasks) => tasks.getEntries().forEach(note)).observe({ type: 'longtask' });
  });
  await open(large, 'large');
  printTarget('longest freeze in milliseconds while a 50 MB RLE opens', await page.evaluate(() => window.longestTask), {
    atMost: 200,
  });
}

try {
  const large = scratchFile('large.rle', soupRle(50));
  raceGolly();
  raceGenerations();
  checkCeiling();
  checkFiles(large);
  await withPage('view/', (page) => checkPage(page, large));
} finally {
  rmSync(scratch, { recursive: true });
}
