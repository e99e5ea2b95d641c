// The search page in Chromium: its speed beside Node's, in a hidden tab, Pause, the gallery and its memory.
// Arguments: `memory` or `workers` runs only that part, and a number gives the first its minutes, which are 20 unless told.
import { chromium } from '@playwright/test';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import { define, ENDLESS, finished, openSearch, STILL_LIFES } from '../tests/browser/search-page.js';
import { chromiumPath } from '../tests/support/chromium.js';
import { withSite } from './support/browser.js';
import { geometricMean, measureLifesmith } from './support/measure.js';
import { printTable, printTarget } from './support/report.js';
import { button, status } from '../tests/browser/page.js';

const ONLY_MEMORY = process.argv.includes('memory');
const ONLY_WORKERS = process.argv.includes('workers');
const MEMORY_MINUTES = process.argv.slice(2).map(Number).find(Number.isFinite) ?? 20;
const PAUSES = 20;
const HIDDEN_ROUNDS = 4;
const HIDE_AFTER_MS = 1000;

const benchCase = (name) => JSON.parse(readFileSync(`bench/search-cases/${name}.json`, 'utf8')).definition;
/** Each takes some seconds. The engine is fixed, so that both sides do the same work. */
const SEARCHES = {
  cell: define({ width: 14, height: 13, generations: 4, symmetry: 'D4+' }),
  line: { ...benchCase('2c5-long-odd-11-none'), height: 15 },
  learning: { ...benchCase('p6-d4-10x8-none'), width: 11, height: 10 },
};
const LONG = {
  'p4 9x7': define({ width: 9, height: 7, generations: 4 }),
  'p5 15x12 D4+': define({ width: 15, height: 12, generations: 5, symmetry: 'D4+' }),
  'p5 9x7': define({ width: 9, height: 7, generations: 5 }),
  'c/4 diagonal 16x16': define({ width: 16, height: 16, generations: 4, symmetry: 'D2\\', motion: { dx: -1, dy: -1 } }),
  'c/4 odd 17, 28 long': define({ width: 28, height: 17, generations: 4, symmetry: 'D2-', motion: { dx: -1, dy: 0 } }),
};
const withEngine = (engine) => ({ ...SEARCHES[engine], options: { engine } });

/** Playwright's own launch turns off the throttling of hidden tabs, so this starts a plain browser. */
async function launch(profile) {
  const flags = ['--headless', '--no-sandbox', '--remote-debugging-port=0', '--window-size=1366,900'];
  const child = spawn(chromiumPath(), [...flags, '--no-first-run', `--user-data-dir=${profile}`, 'about:blank'], {
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  const lines = createInterface(child.stderr);
  const address = await new Promise((found) =>
    lines.on('line', (line) => /ws:\S+/.test(line) && found(/ws:\S+/.exec(line)[0])),
  );
  return { child, devTools: `http://${new URL(address).host}` };
}

async function attach(devTools) {
  const browser = await chromium.connectOverCDP(devTools);
  const [context] = browser.contexts();
  return context.pages().find((page) => page.url().startsWith('http')) ?? context.newPage();
}

/** Milliseconds from a click on the button until Status matches. */
function timeUntil(page, name, pattern) {
  return button(page, name).evaluate((control, source) => {
    const status = document.querySelector('[role=status]');
    const start = performance.now();
    control.click();
    return new Promise((done) => {
      const check = () => new RegExp(source).test(status.textContent) && done(performance.now() - start);
      new MutationObserver(check).observe(status, { subtree: true, characterData: true, childList: true });
    });
  }, pattern.source);
}

async function setWorkers(page, workers) {
  await page.getByLabel('Workers').fill(String(workers));
  await page.keyboard.press('Enter');
}

async function compareWithNode(page) {
  const rows = [];
  for (const engine of Object.keys(SEARCHES)) {
    const node = measureLifesmith(['search', '-', '--all', '--workers', 1], {
      input: JSON.stringify(withEngine(engine)),
    });
    await openSearch(page, withEngine(engine));
    const seconds = (await timeUntil(page, 'Start', /Finished/)) / 1000;
    await finished(page, node.summary.solutions);
    rows.push({ engine, 'Node s': node.summary.seconds, 'Chromium s': seconds, speed: node.summary.seconds / seconds });
  }
  printTable('One worker, wall time from start to finish', rows);
  printTarget('least speed in Chromium, as a share of that in Node', Math.min(...rows.map(({ speed }) => speed)), {
    atLeast: 0.75,
  });
}

/** Each time is the median of three, taken in turns. */
async function compareWorkers(page) {
  const rows = [];
  for (const [search, definition] of Object.entries(LONG)) {
    const runs = [];
    for (const workers of [1, 2, 1, 2, 1, 2]) {
      await openSearch(page, definition);
      await setWorkers(page, workers);
      const seconds = (await timeUntil(page, 'Start', /Finished/)) / 1000;
      runs.push({ workers, seconds, verdict: await status(page).textContent() });
    }
    runs.sort((a, b) => a.seconds - b.seconds);
    const [one, two] = [1, 2].map((count) => runs.filter(({ workers }) => workers === count)[1]);
    if (runs.some(({ verdict }) => verdict !== one.verdict)) throw new Error(`${search}: the verdicts differ`);
    rows.push({ search, 'one, s': one.seconds, 'two, s': two.seconds, gain: one.seconds / two.seconds });
  }
  printTable('Two workers against one, wall time', rows);
  const long = rows.filter((row) => row['one, s'] >= 10);
  printTarget('gain from 10 s on (geometric mean)', geometricMean(long.map(({ gain }) => gain)), { atLeast: 1.8 });
}

/** A tab counts as visible while Playwright is attached to it, so this leaves the page to time itself. */
async function timeHidden(page, devTools, visibleSeconds, { startsHidden }) {
  await openSearch(page, withEngine('cell'));
  await button(page, 'Start').evaluate((control, startsHidden) => {
    const status = document.querySelector('[role=status]');
    const timeSearch = () => {
      const start = performance.now();
      const report = () =>
        history.replaceState(history.state, '', `#${document.visibilityState}-${performance.now() - start}`);
      const check = () => status.textContent.includes('Finished') && report();
      new MutationObserver(check).observe(status, { subtree: true, characterData: true, childList: true });
      control.click();
    };
    if (startsHidden) document.addEventListener('visibilitychange', timeSearch, { once: true });
    else timeSearch();
  }, startsHidden);
  await sleep(HIDE_AFTER_MS);
  await page.context().browser().close();
  const other = await (await fetch(`${devTools}/json/new`, { method: 'PUT' })).json();
  let reported;
  for (let second = 0; !reported && second < 30 + 5 * visibleSeconds; second++) {
    await sleep(1000);
    reported = /#hidden-([\d.]+)/.exec(await (await fetch(`${devTools}/json/list`)).text());
  }
  await fetch(`${devTools}/json/close/${other.id}`);
  return reported?.[1] / 1000;
}

/** Visible and hidden runs take turns, so that a slow spell of the machine falls on both. Resolves to the page. */
async function measureHidden(page, devTools) {
  const ways = { 'hidden after Start': { startsHidden: false }, 'hidden before Start': { startsHidden: true } };
  const rows = [];
  while (rows.length < HIDDEN_ROUNDS) {
    await openSearch(page, withEngine('cell'));
    const visible = (await timeUntil(page, 'Start', /Finished/)) / 1000;
    const row = { visible };
    for (const [way, options] of Object.entries(ways)) {
      row[way] = await timeHidden(page, devTools, visible, options);
      page = await attach(devTools);
    }
    rows.push(row);
  }
  printTable('Seconds with one worker, in a visible and in a hidden tab', rows);
  for (const way of Object.keys(ways)) {
    const share = geometricMean(rows.map((row) => row.visible / row[way]));
    printTarget(`speed when ${way}, as a share of that when visible`, share, { atLeast: 0.8 });
  }
  return page;
}

async function measurePauses(page) {
  await openSearch(page, ENDLESS);
  const times = [];
  while (times.length < PAUSES) {
    await timeUntil(page, times.length === 0 ? 'Start' : 'Continue', /Running/);
    await page.waitForTimeout(300 + 13 * times.length);
    times.push(await timeUntil(page, 'Pause', /Paused/));
  }
  printTarget(`slowest of ${PAUSES} pauses, saving included, in ms`, Math.max(...times), { atMost: 100 });
}

async function measureGallery(page) {
  await openSearch(page, STILL_LIFES.definition);
  await timeUntil(page, 'Start', /Finished/);
  await page.getByRole('button', { name: 'Placements', exact: true }).click();
  const rate = await page.getByRole('list', { name: 'Solutions' }).evaluate(async ({ parentElement: scroller }) => {
    const start = performance.now();
    for (let frame = 0; frame < 300; frame++) {
      scroller.scrollTop += frame % 100 === 0 ? 1e6 : 40;
      await new Promise(requestAnimationFrame);
    }
    return 300_000 / (performance.now() - start);
  });
  printTarget(`frames a second while scrolling ${STILL_LIFES.count} solutions`, rate, { atLeast: 55 });
}

async function measureMemory(page) {
  const devTools = await page.context().newCDPSession(page);
  await openSearch(page, ENDLESS);
  await button(page, 'Start').click();
  const rows = [];
  for (let part = 1; part <= 5; part++) {
    await page.waitForTimeout(MEMORY_MINUTES * 12_000);
    await devTools.send('HeapProfiler.collectGarbage');
    const { usedSize, backingStorageSize = 0 } = await devTools.send('Runtime.getHeapUsage');
    rows.push({ minutes: (part * MEMORY_MINUTES) / 5, MiB: (usedSize + backingStorageSize) / 2 ** 20 });
  }
  printTable('The memory of the page, without its workers', rows);
  printTarget('memory at the end, as a share of that after a fifth', rows[4].MiB / rows[0].MiB, { atMost: 1.2 });
}

/** Resolves to the page, which has been attached to anew. */
async function measureSpeeds(page, devTools) {
  const cores = await page.getByLabel('Workers').inputValue();
  printTarget('ms from Start to the first solution of the first example', await timeUntil(page, 'Start', /· [1-9]/), {
    atMost: 1000,
  });
  await compareWorkers(page);
  await setWorkers(page, 1);
  await compareWithNode(page);
  page = await measureHidden(page, devTools);
  await setWorkers(page, cores);
  await measurePauses(page);
  await measureGallery(page);
  return page;
}

const profile = mkdtempSync(join(tmpdir(), 'lifesmith-'));
const { child, devTools } = await launch(profile);
try {
  await withSite(async (site) => {
    const page = await attach(devTools);
    await page.goto(site);
    await page.waitForFunction(() => navigator.serviceWorker.controller !== null);
    if (ONLY_WORKERS) return compareWorkers(page);
    await measureMemory(ONLY_MEMORY ? page : await measureSpeeds(page, devTools));
  });
} finally {
  child.kill();
  await once(child, 'exit');
  await rm(profile, { recursive: true, maxRetries: 5 });
}
