import { expect, test } from '@playwright/test';
import fc from 'fast-check';
import { startSearch } from '../../src/lib/engine/search';
import { fromDocument } from '../../src/lib/formats/search/definition';
import { frameRecord, startRecordFile } from '../../src/lib/formats/common/records';
import { progressRecord, saveHeader, solutionsRecord } from '../../src/lib/formats/search/save';
import {
  ENDLESS,
  find,
  finished,
  known,
  openFile,
  openSearch,
  run,
  savedId,
  savedSolutions,
  solutionsOf,
  STILL_LIFES,
  withStore,
} from './search-page.js';
import { button, downloadOf, press, status } from './page.js';

const HIGHLIFE = known('rule-highlife');
const EXACT = { count: HIGHLIFE.expect.count, digest: HIGHLIFE.expect.digest };

let stillLifes;
const allStillLifes = () => (stillLifes ??= solutionsOf(JSON.stringify(STILL_LIFES.definition)));

test('twenty reloads at random moments lose no solution and repeat none', async ({ page }) => {
  test.setTimeout(600_000);
  const checkFinished = async () => {
    await finished(page, STILL_LIFES.count);
    expect(await savedSolutions(page)).toEqual(allStillLifes());
  };
  await run(page, STILL_LIFES.definition);
  for (const delay of fc.sample(fc.noBias(fc.nat(600)), { seed: 1, numRuns: 20 })) {
    await expect(status(page)).toHaveText(/Running|Finished/);
    if ((await status(page).textContent()).includes('Finished')) {
      await checkFinished();
      await run(page, STILL_LIFES.definition);
      await expect(status(page)).toHaveText(/Running|Finished/);
    }
    await page.waitForTimeout(delay);
    await page.reload();
  }
  await checkFinished();
});

test('a second tab does not run the search until the first has closed', async ({ page, context }) => {
  await run(page, ENDLESS);
  await expect(status(page)).toContainText('Running');
  const second = await context.newPage();
  await second.goto(page.url());
  await expect(status(second)).toContainText('open in another tab');
  expect(second.workers()).toEqual([]);
  await page.close();
  await button(second, 'Try again').click();
  await expect(status(second)).toContainText('Running');
});

const DEATHS = {
  silently: () => self.close(),
  'with an error': () => void setTimeout(() => null.fault),
};

for (const [how, die] of Object.entries(DEATHS)) {
  test(`a worker that dies ${how} is replaced, and the solutions are exact`, async ({ page }) => {
    const worker = page.waitForEvent('worker', (worker) => worker.url().includes('/search'));
    // It is doomed during a pause, since a quick machine might otherwise finish first.
    await openSearch(page, STILL_LIFES.definition);
    await find(page, 'The first N');
    await press(page, 'Start');
    await expect(status(page)).toContainText('Paused');
    const doom = `{ let orders = 0; addEventListener('message', () => ++orders === 4 && (${die})()); }`;
    await (await worker).evaluate(doom);
    await find(page, 'All solutions');
    await press(page, 'Continue');
    await expect(page.getByText('A worker stopped and was replaced')).toBeVisible();
    await finished(page, STILL_LIFES.count);
    expect(await savedSolutions(page)).toEqual(allStillLifes());
  });
}

test.describe(() => {
  test.use({ serviceWorkers: 'block' });

  test('workers that never load end in a message, and Continue tries again', async ({ page }) => {
    await page.route('**/workers/search*', (route) => route.abort());
    await run(page, HIGHLIFE.definition);
    await expect(page.getByRole('alert')).toContainText('A worker stopped');
    await page.unrouteAll();
    await button(page, 'Continue').click();
    await finished(page, EXACT.count);
  });
});

const BLOCKS = {
  'storage is blocked': () => {
    IDBFactory.prototype.open = () => {
      throw new DOMException('denied', 'SecurityError');
    };
  },
  'plain HTTP': () => delete Navigator.prototype.locks,
};

for (const [cause, block] of Object.entries(BLOCKS)) {
  test(`${cause}: the search runs unsaved, says why and offers its file`, async ({ page }) => {
    await page.addInitScript(block);
    await run(page, HIGHLIFE.definition);
    await finished(page, EXACT.count);
    await expect(page.getByRole('alert')).toHaveText(new RegExp(`not being saved.*${cause}`));
    expect(solutionsOf(await downloadOf(page, button(page, 'Download the file')))).toEqual(EXACT);
  });
}

test('storage that fills up is reported, and catches up once there is room', async ({ page, baseURL }) => {
  await page.goto('/');
  const devTools = await page.context().newCDPSession(page);
  await devTools.send('Storage.overrideQuotaForOrigin', { origin: baseURL, quotaSize: 200_000 });
  await run(page, STILL_LIFES.definition);
  await finished(page, STILL_LIFES.count);
  await expect(page.getByRole('alert')).toContainText('not being saved: the browser’s storage is full');
  await devTools.send('Storage.overrideQuotaForOrigin', { origin: baseURL });
  expect(solutionsOf(await downloadOf(page, button(page, 'Download the file')))).toEqual(allStillLifes());
  await expect(page.getByRole('alert')).toHaveCount(0);
  await page.reload();
  await finished(page, STILL_LIFES.count);
});

test('a damaged record gives a message, and harms no other search', async ({ page }) => {
  const ids = [];
  for (let each = 0; each < 4; each++) {
    await run(page, HIGHLIFE.definition);
    await finished(page, EXACT.count);
    ids.push(savedId(page));
  }
  const damage = (store, [entry, progress, chunk]) => {
    store.put('rubbish', ['entry', entry]);
    store.put(new Uint8Array(30), [progress, 'tail']);
    store.delete([chunk, 'chunk', 0]);
  };
  await withStore(page, damage, ids);
  const visit = async (id) => {
    await page.goto('about:blank');
    await page.goto(`/#saved=${id}`);
  };
  for (const id of ids.slice(0, 3)) {
    await visit(id);
    await expect(page.getByRole('alert')).toContainText('damaged');
  }
  await visit(ids[3]);
  await finished(page, EXACT.count);
  await expect(page.getByRole('alert')).toHaveCount(0);
  expect(await savedSolutions(page)).toEqual(EXACT);
});

test('a damaged file is refused, with the offer to go on from its last whole record', async ({ page }) => {
  const search = { definition: fromDocument(HIGHLIFE.definition).definition, goal: 'list' };
  const progress = () => frameRecord(progressRecord(startSearch(search, {})));
  const file = Buffer.concat([startRecordFile(saveHeader(search)), progress(), progress().fill(7, 20, 30), progress()]);
  await page.goto('/');
  await openFile(page, file, 'hurt.lifesmith');
  await expect(page.getByRole('alert')).toContainText('damaged');
  await press(page, 'Go on from the last whole record');
  await expect(button(page, 'Go on from the last whole record')).toHaveCount(0);
  await press(page, 'Continue');
  await finished(page, EXACT.count);
});

test('at the cap it pauses and offers a download, and Continue goes on', async ({ page }) => {
  const solutions = 999_990;
  const search = { definition: fromDocument(HIGHLIFE.definition).definition, goal: 'list' };
  // A save that has all its work ahead, and is padded with copies of one blinker.
  const padding = solutionsRecord([Buffer.alloc(5 * solutions, Uint8Array.of(0xc0, 1, 0, 0, 0))]);
  const records = [padding, progressRecord({ ...startSearch(search, {}), solutions })].map(frameRecord);
  await openSearch(page, Buffer.concat([startRecordFile(saveHeader(search)), ...records]));
  await button(page, 'Continue').click();
  await expect(status(page)).toHaveText(/Paused · 1000\d{3} solutions/);
  await expect(button(page, 'Download the search')).toBeVisible();
  await button(page, 'Continue').click();
  await finished(page, solutions + EXACT.count);
  await button(page, 'Placements').click();
  await page.getByRole('list', { name: 'Solutions' }).evaluate((list) => list.parentElement.scrollTo(0, 1e9));
  await expect(button(page, `Solution ${solutions + EXACT.count}`)).toBeInViewport();
});
