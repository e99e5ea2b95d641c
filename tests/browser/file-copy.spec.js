/** Only the picker is a stand-in. It gives a real handle, to a file in the origin's private file system. */
import { expect, test } from '@playwright/test';
import { allStillLifes } from './known-answers.js';
import { findMore, found, holdWorkers, releaseWorkers, workUntil } from './pace.js';
import { field, press, status } from './page.js';
import { finished, openSearch, solutionsOf, STILL_LIFES } from './search-page.js';

/** Longer than a test may take, so only the test's clock can make a copy due. */
const MINUTES = 10;

const pass = (page, minutes) => page.clock.fastForward(60_000 * minutes);

/** The chosen file, as base64. A read that overlaps the browser's replacing of the file fails, and is done again. */
async function readCopy(page) {
  let text;
  const read = async () => new Uint8Array(await (await window.chosenFile.getFile()).arrayBuffer()).toBase64();
  await expect(async () => void (text = await page.evaluate(read))).toPass({ timeout: 60_000 });
  return text;
}

async function nextCopy(page, last) {
  await workUntil(page, async () => (await readCopy(page)) !== last, 'a new copy is written');
  return readCopy(page);
}

/** The status of a copy, opened in a browser that has nothing else of the search. */
async function standingOf(copy, browser) {
  const page = await browser.newPage();
  await openSearch(page, Buffer.from(copy, 'base64'));
  const standing = { text: await status(page).textContent(), solutions: await found(page) };
  await page.close();
  return standing;
}

const expectWhole = (copy) => expect(solutionsOf(Buffer.from(copy, 'base64'))).toEqual(allStillLifes());

test.beforeEach(async ({ page }) => {
  await page.clock.install();
  await holdWorkers(page);
  await page.addInitScript(() => {
    window.showSaveFilePicker = async () => {
      const folder = await (await navigator.storage.getDirectory()).getDirectoryHandle('drive', { create: true });
      return (window.chosenFile = await folder.getFileHandle('copy.lifesmith', { create: true }));
    };
  });
  await openSearch(page, STILL_LIFES.definition);
  await press(page, 'Start');
  await findMore(page);
  await field(page).press('F7');
  await page.getByLabel('Minutes between copies').fill(String(MINUTES));
  await press(page, 'Choose a file…');
  await expect(page.getByRole('dialog')).toContainText(/The last copy was made.*Copies go to copy\.lifesmith/s);
  await press(page, 'Close');
});

test('a copy is written when it is due and at the end, and the command line goes on from it', async ({
  page,
  browser,
}) => {
  const first = await readCopy(page);
  await pass(page, MINUTES / 2);
  await findMore(page);
  await findMore(page);
  expect((await readCopy(page)) === first, 'no copy is written early').toBe(true);

  const due = await found(page);
  await pass(page, MINUTES / 2);
  const second = await nextCopy(page, first);
  await expect(status(page)).toContainText('Running');
  const { text, solutions } = await standingOf(second, browser);
  expect(text).toContain('Paused');
  expect(solutions).toBeGreaterThanOrEqual(due);
  expectWhole(second);

  await releaseWorkers(page);
  await finished(page, STILL_LIFES.count);
  const last = await nextCopy(page, second);
  expect((await standingOf(last, browser)).text).toContain(`Finished · ${STILL_LIFES.count} solutions`);
  expectWhole(last);
});

test('a copy that fails is reported, the search runs on, and the next copy is whole', async ({ page }) => {
  await page.evaluate(async () => (await navigator.storage.getDirectory()).removeEntry('drive', { recursive: true }));
  await pass(page, MINUTES);
  await workUntil(page, () => page.getByRole('alert').isVisible(), 'the failure is reported');
  await expect(page.getByRole('alert')).toContainText('Cannot save to copy.lifesmith');
  await findMore(page);
  await expect(status(page)).toContainText('Running');

  // The drive is back, with an empty file.
  await page.evaluate(async () => void (await window.showSaveFilePicker()));
  await pass(page, MINUTES);
  const copy = await nextCopy(page, '');
  await expect(status(page)).toContainText('Running');
  expectWhole(copy);
});

test('a search that ends behind another tool is copied as finished', async ({ page, browser }) => {
  const first = await readCopy(page);
  await page.getByRole('link', { name: 'Arcade' }).click();
  await expect(page).toHaveURL(/arcade/);
  await expect(page.getByRole('link', { name: 'Search 1 running' })).toBeVisible();
  await releaseWorkers(page);
  await expect(page.getByRole('link', { name: 'Search', exact: true })).toBeVisible();
  await pass(page, 2 * MINUTES);
  const last = await nextCopy(page, first);
  expect((await standingOf(last, browser)).text).toContain(`Finished · ${STILL_LIFES.count} solutions`);
});
