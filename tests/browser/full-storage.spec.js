/** The quota is the browser's own, so every write here fails or succeeds as it would on a full disk. */
import { expect, test } from '@playwright/test';
import { allShips, allStillLifes, openShips, savedShips, shipsFinished, shipsOf } from './known-answers.js';
import { findMore, found, holdWorkers, releaseWorkers, workUntil } from './pace.js';
import { button, downloadOf, press, status } from './page.js';
import { finished, openFile, openSearch, run, savedSolutions, solutionsOf, STILL_LIFES } from './search-page.js';

/** Room for a search to start and to save some of its work, but far from all of it. */
const SMALL_QUOTA = 100_000;

// The offline copy of the site would count against the quota, at a moment of its own.
test.use({ serviceWorkers: 'block' });

const warning = (page) => page.getByRole('alert').filter({ hasText: /not being saved.*storage is full/ });
const offeredFile = (page) => downloadOf(page, button(page, 'Download the file'));

/** Chromium remembers the room that it last found, so this comes before the first write. It gives the way back. */
async function limitStorage(page, origin) {
  const devTools = await page.context().newCDPSession(page);
  await devTools.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: SMALL_QUOTA });
  return () => devTools.send('Storage.overrideQuotaForOrigin', { origin });
}

test('while storage is full, the offered file holds the whole search, and leaving asks first', async ({
  page,
  baseURL,
}) => {
  const makeRoom = await limitStorage(page, baseURL);
  await run(page, STILL_LIFES.definition);
  await finished(page, STILL_LIFES.count);
  await expect(warning(page)).toBeVisible();
  const file = await offeredFile(page);
  await expect(warning(page)).toBeVisible();
  expect(solutionsOf(file)).toEqual(allStillLifes());

  // What storage took before it was full is a sound save, from which the rest is found again.
  const questions = [];
  page.on('dialog', (dialog) => questions.push(dialog.type()) && dialog.accept());
  await holdWorkers(page);
  await page.reload();
  expect(questions).toEqual(['beforeunload']);
  await expect(status(page)).toContainText('Running');
  expect(await found(page)).toBeLessThan(STILL_LIFES.count);
  await makeRoom();
  await releaseWorkers(page);
  await finished(page, STILL_LIFES.count);
  expect(await savedSolutions(page)).toEqual(allStillLifes());

  // The command line would have made up for missing work. The page shows that there is none.
  await openSearch(page, file);
  await finished(page, STILL_LIFES.count);
});

test('a running search saves again by itself once there is room, with all that it found meanwhile', async ({
  page,
  baseURL,
}) => {
  const makeRoom = await limitStorage(page, baseURL);
  // The clock makes a save due at every slice, so that most of the search is still ahead when storage fills up.
  const workUntilWarning = (shown, message) => {
    const isReached = async () => {
      await page.clock.fastForward(2000);
      return (await warning(page).isVisible()) === shown;
    };
    return workUntil(page, isReached, message);
  };
  await page.clock.install();
  await holdWorkers(page);
  await run(page, STILL_LIFES.definition);
  await workUntilWarning(true, 'storage fills up');
  await findMore(page);
  await expect(status(page)).toContainText('Running');
  const unsaved = await found(page);

  await makeRoom();
  await workUntilWarning(false, 'the warning goes');
  await page.reload();
  await expect(status(page)).toContainText('Running');
  expect(await found(page)).toBeGreaterThanOrEqual(unsaved);
  await releaseWorkers(page);
  await finished(page, STILL_LIFES.count);
  expect(await savedSolutions(page)).toEqual(allStillLifes());
});

test('a ship search offers its whole tree while storage is full, and saves it once there is room', async ({
  page,
  baseURL,
}) => {
  const makeRoom = await limitStorage(page, baseURL);
  await openShips(page);
  await press(page, 'Start');
  await shipsFinished(page);
  await expect(warning(page)).toBeVisible();
  const file = await offeredFile(page);
  await expect(warning(page)).toBeVisible();
  expect(shipsOf(file)).toEqual(allShips());

  await makeRoom();
  await page.getByLabel('Name', { exact: true }).fill('With room');
  await page.keyboard.press('Enter');
  await expect(warning(page)).toBeHidden();
  await holdWorkers(page);
  await page.reload();
  await shipsFinished(page);
  expect(await savedShips(page)).toEqual(allShips());

  await press(page, 'Reset');
  await expect(status(page)).toHaveText('Ready');
  await openFile(page, file, 'offered.lifesmith');
  await shipsFinished(page);
});
