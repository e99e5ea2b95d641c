import { expect, test } from '@playwright/test';
import { allShips, allStillLifes, openShips, savedShips, shipsFinished } from './known-answers.js';
import { answersOfWorkers, findMore, found, holdWorkers, releaseWorkers, workUntil } from './pace.js';
import { button, press, status } from './page.js';
import { finished, openSearch, savedSolutions, STILL_LIFES } from './search-page.js';

/** More than a worker sends that is only set up and never given work. */
const ANSWERS_OF_A_BUSY_WORKER = 5;

// Two must come from the setting, and not from the machine.
test.beforeEach(async ({ page }) => {
  await page.addInitScript(() => Object.defineProperty(navigator, 'hardwareConcurrency', { value: 1 }));
  await holdWorkers(page);
});

async function askForTwoWorkers(page) {
  await page.getByLabel('Workers').fill('2');
  await page.getByLabel('Workers').press('Enter');
}

async function workOnBoth(page) {
  const busy = async () => (await answersOfWorkers(page)).filter((count) => count >= ANSWERS_OF_A_BUSY_WORKER);
  await workUntil(page, async () => (await busy()).length >= 2, 'two workers are given work');
  expect(await answersOfWorkers(page)).toHaveLength(2);
}

test('a search on two workers is paused, reloaded and continued, and its solutions are exact', async ({ page }) => {
  await openSearch(page, STILL_LIFES.definition);
  await askForTwoWorkers(page);
  await press(page, 'Start');
  await workOnBoth(page);
  await findMore(page);
  await press(page, 'Pause');
  await expect(status(page)).toHaveText(/^Paused · [1-9]/);
  const paused = await status(page).textContent();
  await page.reload();
  await expect(status(page)).toHaveText(paused);

  await press(page, 'Continue');
  await workOnBoth(page);
  // Both hold work at this reload.
  await expect(status(page)).toContainText('Running');
  await page.reload();
  await expect(status(page)).toContainText('Running');
  await releaseWorkers(page);
  await finished(page, STILL_LIFES.count);
  expect(await savedSolutions(page)).toEqual(allStillLifes());
});

test('a ship search on two workers is paused, reloaded and continued, and its tree is exact', async ({ page }) => {
  const runOnTwo = async (name) => {
    if (await page.getByLabel('Workers').isHidden()) await press(page, 'Effort');
    await askForTwoWorkers(page);
    await press(page, name);
    await workOnBoth(page);
  };
  const nodes = page.locator('dt', { hasText: 'Nodes' }).locator('+ dd');
  await openShips(page);
  await runOnTwo('Start');
  const isAtLastWidth = async () => (await status(page).textContent()).includes('width 16');
  await workUntil(page, isAtLastWidth, 'the last width is begun', 8);
  await press(page, 'Pause');
  // A pause waits for the slices that are under way.
  await workUntil(page, () => button(page, 'Continue').isVisible(), 'it pauses');
  await expect(status(page)).toContainText('Paused at width 16');
  const [ships, size] = [await found(page), await nodes.textContent()];
  await page.reload();
  await expect(status(page)).toContainText('Paused');
  await expect(nodes).toHaveText(size);
  expect(await found(page)).toBe(ships);

  await runOnTwo('Continue');
  await releaseWorkers(page);
  await shipsFinished(page);
  await expect(page.getByRole('list', { name: 'Ships' }).getByRole('listitem')).toHaveCount(allShips().ships.length);
  expect(await savedShips(page)).toEqual(allShips());
});
