import { expect, test } from '@playwright/test';
import { readFileSync } from 'node:fs';
import {
  define,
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
import { button, choose, clipboard, copiedBy, downloadOf, drop, expectAccessible, status } from './page.js';

const GLIDERS = known('shift-glider');
const BLINKERS = define({ width: 3, height: 3, generations: 2 });
const cards = (page) => page.getByRole('list', { name: 'Solutions' }).getByRole('listitem');

test('the first visit shows an example, with Start in view, that gives a gallery', async ({ page }) => {
  await page.goto('/');
  await expect(button(page, 'Start')).toBeInViewport();
  await button(page, 'Start').click();
  await expect(status(page)).toContainText('Finished');
  expect(
    await copiedBy(page, page.getByRole('list', { name: 'Objects' }).getByRole('button', { name: 'Copy RLE' }).first()),
  ).toMatch(/^x = \d+, y = \d+, rule = B3\/S23\n[\dbo$\n]+!\n$/);
  expect(await copiedBy(page, button(page, 'Copy the statement'))).toMatch(
    /exhaustively.*Rule B3\/S23, 15 by 15.*\nExactly \d+ solutions.*\nhttp.*#v1\./,
  );
  await expectAccessible(page);
});

test('a drawn cell narrows the search, and outlasts a reload', async ({ page }) => {
  await openSearch(page, BLINKERS);
  const field = page.getByLabel('Field', { exact: true });
  const { width, height } = await field.boundingBox();
  const before = await withStore(page);
  await field.click({ position: { x: width / 2 - 40, y: height / 2 } });
  await expect.poll(() => withStore(page)).not.toBe(before);
  await page.reload();
  await button(page, 'Start').click();
  await finished(page, 1);
  expect(await copiedBy(page, button(page, 'Copy RLE'))).toContain('3o!');
});

test('a link opens as a new saved search in another browser', async ({ page, browser }) => {
  await openSearch(page, GLIDERS.definition);
  await button(page, 'Share').click();
  const link = await page.getByRole('textbox', { name: 'Link' }).inputValue();
  await expect.poll(() => clipboard(page)).toBe(link);
  const friend = await (await browser.newContext()).newPage();
  await friend.goto(link);
  await expect(friend).toHaveURL(/#saved=/);
  await expect(status(friend)).toHaveText('Ready · 0 solutions');
  await button(friend, 'Start').click();
  await finished(friend, GLIDERS.expect.count);
  await friend.reload();
  await finished(friend, GLIDERS.expect.count);
  expect(await savedSolutions(friend)).toEqual({ count: GLIDERS.expect.count, digest: GLIDERS.expect.digest });
  await friend.context().close();
});

test('a paused search goes on from its file, on the command line and on the page', async ({ page }) => {
  const {
    definition,
    expect: { count, digest },
  } = known('rule-highlife');
  await openSearch(page, definition);
  await find(page, 'The first N');
  await button(page, 'Start').click();
  await expect(status(page)).toHaveText('Paused · 10 solutions');
  const file = await downloadOf(page, button(page, 'Save file'));
  expect(solutionsOf(file)).toEqual({ count, digest });
  await openSearch(page, file);
  await expect(page.getByLabel('N', { exact: true })).toHaveValue('10');
  await find(page, 'All solutions');
  await button(page, 'Continue').click();
  await finished(page, count);
  expect(await savedSolutions(page)).toEqual({ count, digest });
});

test('each Continue shows exactly one more solution, also after a reload, and the file holds all', async ({ page }) => {
  const expectShown = async (count) => {
    await expect(status(page)).toHaveText(new RegExp(`^Paused · ${count} solution`));
    await expect(cards(page)).toHaveCount(count);
  };
  // The gliders of a box are shifts and phases of each other, so they are found together.
  await openSearch(page, GLIDERS.definition);
  await find(page, 'The first, then each next');
  await button(page, 'Start').click();
  await expectShown(1);
  await button(page, 'Continue').click();
  await expectShown(2);
  await page.reload();
  await expectShown(2);
  await button(page, 'Continue').click();
  await expectShown(3);
  expect(String(await downloadOf(page, button(page, 'Download the solutions'))).match(/!/g)).toHaveLength(3);
  expect(await savedSolutions(page)).toEqual({ count: GLIDERS.expect.count, digest: GLIDERS.expect.digest });
});

test('Reset and an edit go on in copies, and the list renames, duplicates and deletes', async ({ page }) => {
  const name = await run(page, BLINKERS);
  await finished(page, 2);
  const first = page.url();
  await button(page, 'Reset').click();
  await expect(status(page)).toHaveText('Ready · 0 solutions');
  await button(page, 'Start').click();
  await finished(page, 2);
  await page.getByLabel('Width', { exact: true }).fill('4');
  await page.keyboard.press('Enter');
  await expect(status(page)).toHaveText('Ready · 0 solutions');
  await button(page, 'Saved').click();
  const rows = page.getByRole('dialog').getByRole('listitem');
  await expect(rows).toHaveCount(3);
  await button(page, `Duplicate ${name}`).click();
  await button(page, `Rename ${name}`).click();
  await page.getByLabel('New name').fill('<b>kept</b>');
  await page.keyboard.press('Enter');
  await button(page, `Delete ${name} (2)`).click();
  await button(page, 'Delete for good').click();
  await expect(rows).toHaveCount(3);
  await rows.getByText('<b>kept</b>').click();
  await finished(page, 2);
  await expect(page).toHaveURL(first);
});

test('a search runs on behind another route, and through a reload of it', async ({ page }) => {
  await run(page, ENDLESS);
  await expect(status(page)).toContainText('Running');
  const address = page.url();
  await page.getByRole('link', { name: 'Arcade' }).click();
  await expect(page).toHaveURL(/arcade/);
  await page.reload();
  await page.getByRole('link', { name: 'Search 1 running' }).click();
  await expect(page).toHaveURL(address);
  await button(page, 'Pause').click();
  await expect(status(page)).toContainText('Paused');
  await page.reload();
  await expect(status(page)).toContainText('Paused');
});

test('bad input gets one message that names the cause, and changes nothing', async ({ page }) => {
  await run(page, GLIDERS.definition);
  await finished(page, GLIDERS.expect.count);
  const save = await downloadOf(page, button(page, 'Save file'));
  await button(page, 'Share').click();
  const link = await page.getByRole('textbox', { name: 'Link' }).inputValue();
  const [address, before] = [page.url(), await withStore(page)];
  const size = { width: 2, height: 3, generations: 1 };
  const cases = [
    ['{"format": "lifesmith-search",\n"version": 1 "width": 3}', /line 2: not valid JSON/],
    [define({ ...size, symetry: 'C1' }), /unknown key "symetry"/],
    [define({ ...size, cells: { 0: ['??', '?', '??'] } }), /row 1: 1 character, but width is 2/],
    [define({ ...size, symmetry: 'D8' }), /D8 needs a square field/],
    [define({ width: 500, height: 500, generations: 9 }), /past the limit/],
    [Buffer.from(save.with(40, save[40] ^ 1)), /damaged/],
    [Buffer.from(save.with(10, 2)), /newer Lifesmith/],
    ['', /empty/],
  ];
  for (const [content, cause] of cases) {
    await openFile(page, content);
    await expect(page.getByRole('alert')).toHaveText(cause);
  }
  await page.goto(link.slice(0, -9));
  await expect(page.getByRole('alert')).toHaveText(/cut short/);
  await finished(page, GLIDERS.expect.count);
  await expect(page).toHaveURL(address);
  expect(await withStore(page)).toBe(before);
});

test('a drawing that contradicts its symmetry is not passed off as a proof', async ({ page }) => {
  await run(page, define({ width: 3, height: 1, generations: 1, symmetry: 'D2|', cells: { 0: ['o?.'] } }));
  await finished(page, 0);
  await expect(page.getByRole('region', { name: 'Run' })).toContainText(/contradicts itself.*cell \(0, 0\)/);
});

test('it counts, combines and minimises', async ({ page }) => {
  await openSearch(page, known('still-c1-5x4').definition);
  await find(page, 'Only the count');
  await button(page, 'Start').click();
  await finished(page, known('still-c1-5x4').expect.count);
  await expect(cards(page)).toHaveCount(0);
  await find(page, 'The smallest');
  await button(page, 'Start').click();
  await expect(page.getByText('4 cells is the smallest in this box and symmetry')).toBeVisible();
  await openSearch(page, BLINKERS);
  await find(page, 'Only the combination');
  await button(page, 'Start').click();
  await expect(status(page)).toContainText('Finished');
  expect(await copiedBy(page, button(page, 'Copy what is shown'))).toContain('b?$?o?$b?!');
});

test('Backup asks once, and the search then never says that it finished', async ({ page }) => {
  await openSearch(page, { ...known('still-c1-5x4').definition, options: { order: 'lines' } });
  for (let step = 0; step < 3; step++) await button(page, 'Single step').click();
  await expect(status(page)).toContainText('Paused');
  await choose(page, 'Run', 'Backup');
  await button(page, 'Back up').click();
  await expect(status(page)).toContainText('work was skipped');
  await button(page, 'Continue').click();
  await expect(status(page)).toHaveText(/^Ended · \d+ solutions? · work was skipped/);
});

test('the engine can be overruled while it runs, and one that cannot take the search is refused', async ({ page }) => {
  await run(page, ENDLESS);
  await button(page, 'Search settings').click();
  await page.getByLabel('greatest impact first').check();
  await expect(page.getByText('Average impact')).toBeVisible();
  await page.getByLabel('Engine').selectOption('line');
  await expect(page.getByRole('alert')).toContainText('line engine cannot take this search');
  await expect(page.getByLabel('Engine')).toHaveValue('');
  await page.getByLabel('Engine').selectOption('learning');
  await button(page, 'Done').click();
  await expect(page.getByRole('definition').filter({ hasText: 'learning' })).toBeVisible();
});

test('the gallery reaches the last of many solutions with few cards', async ({ page }) => {
  await run(page, STILL_LIFES.definition);
  await finished(page, STILL_LIFES.count);
  await button(page, 'Placements').click();
  await page.reload();
  await page.getByRole('list', { name: 'Solutions' }).evaluate((list) => list.parentElement.scrollTo(0, 1e9));
  await expect(button(page, `Solution ${STILL_LIFES.count}`)).toBeInViewport();
  expect(await cards(page).count()).toBeLessThan(40);
});

test('results with unchecked cells are called partials', async ({ page }) => {
  await run(page, define({ width: 4, height: 3, generations: 1, cells: { 0: ['??xx', '??xx', '??xx'] } }));
  await expect(status(page)).toHaveText(/Finished · \d+ solutions \(partial\)/);
  await expect(button(page, 'Partial 1')).toBeVisible();
});

test('a library of version 1, dropped on another route, brings back a paused search', async ({ page }) => {
  await page.goto('/arcade/');
  await expect(page.getByLabel('Field', { exact: true })).toBeVisible();
  await drop(page, readFileSync('tests/fixtures/search-session-v1.lifesmith'), 'library.lifesmith');
  await expect(page.getByText('1 item added')).toBeVisible();
  await button(page, 'Library').click();
  await page.getByRole('dialog').getByText('Paused').click();
  await find(page, 'All solutions');
  await button(page, 'Continue').click();
  const { count, digest } = known('rule-highlife').expect;
  await finished(page, count);
  expect(savedId(page)).toBeTruthy();
  expect(await savedSolutions(page)).toEqual({ count, digest });
});

test('an opened file leaves the running search paused, and is what the next visit shows', async ({ page }) => {
  await run(page, ENDLESS);
  await expect(status(page)).toContainText('Running');
  const first = page.url();
  const name = await openSearch(page, BLINKERS);
  await page.goto('about:blank');
  await page.goto('/');
  await expect(page.getByLabel('Name', { exact: true })).toHaveValue(name);
  await page.goto(first);
  await expect(status(page)).toContainText('Paused');
});
