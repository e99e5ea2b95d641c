import { expect, test } from '@playwright/test';
import { followNotifications, shownNotifications } from './notifications.js';
import { choose, downloadOf, field, press, status } from './page.js';
import { define, ENDLESS, finished, openSearch, run } from './search-page.js';

test('the title and the navigation show what runs, also on another route', async ({ page }) => {
  await run(page, { ...ENDLESS, options: { engine: 'cell' } });
  await expect(page).toHaveTitle(/^▶ \d+% · Search · Lifesmith$/);
  await page.getByRole('link', { name: 'View' }).click();
  await expect(page).toHaveTitle(/^▶ \d+% · Viewer/);
  await page.getByRole('link', { name: 'Search 1 running' }).click();
  await press(page, 'Pause');
  await expect(page).toHaveTitle('Search · Lifesmith');
});

test('the screen is kept awake only on request, and only while work runs', async ({ page, context }) => {
  await context.grantPermissions(['screen-wake-lock']);
  await page.addInitScript(() => {
    const { request } = WakeLock.prototype;
    window.locks = [];
    WakeLock.prototype.request = async function () {
      window.locks.push(await request.call(this));
      return window.locks.at(-1);
    };
  });
  const held = () => page.evaluate(() => window.locks.filter((lock) => !lock.released).length);
  await run(page, ENDLESS);
  await expect(status(page)).toContainText('Running');
  expect(await held()).toBe(0);
  await choose(page, 'Preferences', 'Keep the screen awake');
  await expect.poll(held).toBe(1);
  await page.reload();
  await expect.poll(held).toBe(1);
  await press(page, 'Pause');
  await expect.poll(held).toBe(0);
});

test('a search that ends while the user is away sends a notification', async ({ page, context }) => {
  await context.grantPermissions(['notifications']);
  await page.addInitScript(followNotifications);
  await page.goto('/');
  await choose(page, 'Preferences', 'Notify me when it stops');
  // A page under test always has the focus.
  await page.evaluate(() => (document.hasFocus = () => false));
  const name = await run(page, define({ width: 3, height: 3, generations: 2 }));
  await finished(page, 2);
  await expect
    .poll(() => page.evaluate(shownNotifications))
    .toEqual([[`Lifesmith: ${name}`, 'Finished · 2 solutions']]);
});

test('a running search gives periodic partials, and keeps a chosen file up to date', async ({ page }) => {
  await page.addInitScript(() => {
    window.showSaveFilePicker = async () =>
      (await navigator.storage.getDirectory()).getFileHandle('copy', { create: true });
  });
  const savedText = () => page.evaluate(async () => (await (await window.showSaveFilePicker()).getFile()).text());
  await openSearch(page, { ...ENDLESS, options: { engine: 'cell' } });
  await field(page).press('F7');
  await page.getByLabel('Seconds between partial results').fill('1');
  await press(page, 'Choose a file…');
  await expect(async () => expect(await savedText()).toMatch(/^\{/)).toPass();
  await press(page, 'Close');
  await press(page, 'Start');
  await field(page).press('F7');
  const partials = await downloadOf(page, page.getByRole('button', { name: /^[1-9]\d* partial/ }));
  expect(String(partials)).toMatch(/^#C Partial after/);
  await press(page, 'Close');
  await press(page, 'Pause');
  await expect(async () => expect(await savedText()).toMatch(/^LIFESMITH/)).toPass();
});
