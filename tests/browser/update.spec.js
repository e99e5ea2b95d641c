import { test as base, expect } from '@playwright/test';
import { once } from 'node:events';
import { cpSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import sirv from 'sirv';
import { allStillLifes } from './known-answers.js';
import { findMore, found, holdWorkers, releaseWorkers } from './pace.js';
import { choose, press, status } from './page.js';
import { finished, run, savedSolutions, STILL_LIFES } from './search-page.js';

/**
 * A second build, made from the first without compiling it again. It has another version, another name in the
 * navigation, and no script in common with the first: each has another address and says which build it is of.
 */
function makeNextBuild(folder) {
  const { version } = JSON.parse(readFileSync('build/_app/version.json', 'utf8'));
  cpSync('build', folder, { recursive: true });
  renameSync(join(folder, '_app/immutable'), join(folder, '_app/next'));
  for (const file of readdirSync(folder, { recursive: true }).filter((name) => /\.(html|js|json)$/.test(name))) {
    const text = readFileSync(join(folder, file), 'utf8')
      .replaceAll('/immutable/', '/next/')
      .replaceAll(version, 'next')
      .replaceAll('>Lifesmith</span>', '>Nextsmith</span>');
    writeFileSync(join(folder, file), file.endsWith('.js') ? `globalThis.isNextBuild = true;${text}` : text);
  }
  return folder;
}

const test = base.extend({
  /** A static host that serves one build at a time. */
  async host({ page }, use) {
    let site = sirv('build');
    const server = createServer((request, response) => site(request, response)).listen(0, '127.0.0.1');
    await once(server, 'listening');
    await use({
      address: `http://127.0.0.1:${server.address().port}/`,
      async deploy(folder) {
        site = sirv(folder);
        // The browser's own cache must not be what keeps the old files.
        await (await page.context().newCDPSession(page)).send('Network.clearBrowserCache');
      },
    });
    server.close().closeAllConnections();
  },
});

const announcement = (page) => page.getByText('A newer Lifesmith is ready');
const navigation = (page) => page.getByRole('navigation', { name: 'Tools' });

/** The builds whose code runs in the page and in the workers of its search. */
async function buildsRunningIn(page) {
  const workers = page.workers().filter((worker) => worker.url().includes('/search'));
  expect(workers).not.toEqual([]);
  const builds = [page, ...workers].map((each) => each.evaluate(() => (globalThis.isNextBuild ? 'next' : 'first')));
  return [...new Set(await Promise.all(builds))];
}

test('an update waits for a running search, is never mixed in, and then finishes it', async ({ page, host }) => {
  await holdWorkers(page);
  await page.goto(host.address);
  await page.waitForFunction(() => navigator.serviceWorker.controller !== null);
  const name = await run(page, STILL_LIFES.definition);
  await findMore(page);
  await expect(announcement(page)).toBeHidden();
  const address = page.url();
  await page.evaluate(() => (window.wasNotReloaded = true));

  await host.deploy(makeNextBuild(test.info().outputPath('next')));
  await page.evaluate(async () => void (await navigator.serviceWorker.ready).update());
  await expect(announcement(page)).toBeVisible();
  await findMore(page);
  await expect(status(page)).toContainText('Running');

  // A dialog, a route and a worker that had not been loaded, and that the server no longer has.
  await choose(page, 'Set up', 'New stator…');
  await press(page, 'Cancel');
  await page.getByRole('link', { name: 'View' }).click();
  await expect(status(page)).toContainText('population 36');
  await page.getByRole('link', { name: 'Search 1 running' }).click();
  expect(await page.evaluate(() => window.wasNotReloaded)).toBe(true);
  expect(await buildsRunningIn(page)).toEqual(['first']);
  await expect(page).toHaveURL(address);

  await page.reload();
  await expect(announcement(page)).toBeVisible();
  await expect(status(page)).toContainText('Running');
  await findMore(page);
  expect(await buildsRunningIn(page)).toEqual(['first']);
  await expect(navigation(page)).toContainText('Lifesmith');

  // A pause is saved before it is shown, so at least this much must reach the next build.
  await press(page, 'Pause');
  await expect(status(page)).toContainText('Paused');
  const saved = await found(page);
  await press(page, 'Continue');
  await expect(status(page)).toContainText('Running');

  // The browser changes builds some time after the last tab has gone, and a visit before that keeps the first.
  // So each absence is longer than the last.
  let absenceMs = 250;
  await expect(async () => {
    await page.goto('about:blank');
    await page.waitForTimeout((absenceMs *= 2));
    await page.goto(address);
    await expect(status(page)).toContainText('Running');
    expect(await navigation(page).textContent()).toContain('Nextsmith');
  }).toPass();
  await expect(page.getByLabel('Name', { exact: true })).toHaveValue(name);
  expect(await found(page)).toBeGreaterThanOrEqual(saved);
  await findMore(page);
  expect(await buildsRunningIn(page)).toEqual(['next']);
  await expect(announcement(page)).toBeHidden();
  expect(await page.evaluate(() => caches.keys())).toEqual([expect.stringContaining('next')]);
  await releaseWorkers(page);
  await finished(page, STILL_LIFES.count);
  expect(await savedSolutions(page)).toEqual(allStillLifes());
});
