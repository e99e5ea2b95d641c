/** What a person drew, named or computed is never replaced or deleted unless they ask. */
import { expect, test } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { makeLink } from '../../src/lib/formats/common/link';
import { button, choose, copiedBy, downloadOf, drop, field, press, status } from './page.js';
import { C3_FRONT, define, ENDLESS, find, openFile, openSearch, run } from './search-page.js';

const COIN_RUN = JSON.parse(readFileSync('tests/fixtures/game-v1.json', 'utf8'));

const box = (page, label) => page.getByLabel(label, { exact: true });
const figure = (page, name) => page.locator(`dt:text-is("${name}") + dd`);
const header = (page) => page.getByRole('main').locator('header').first();
const dialog = (page) => page.getByRole('dialog');

async function enter(page, label, text) {
  await box(page, label).fill(text);
  await box(page, label).press('Enter');
}

async function inSaved(page, action) {
  await press(page, 'Saved');
  await action();
  await button(dialog(page), 'Close').click();
  await expect(dialog(page)).toBeHidden();
}

const expectSaved = (page, names) =>
  inSaved(page, () =>
    expect
      .poll(async () => (await dialog(page).locator('li .ellipsis').allTextContents()).sort())
      .toEqual(names.toSorted()),
  );

async function openSaved(page, name) {
  await press(page, 'Saved');
  await dialog(page).getByText(name, { exact: true }).click();
  await expect(dialog(page)).toBeHidden();
}

async function rename(page, from, to, key = 'Enter') {
  await press(page, `Rename ${from}`);
  await box(page, 'New name').fill(to);
  await page.keyboard.press(key);
  await expect(button(page, `Rename ${key === 'Enter' ? to : from}`)).toBeVisible();
}

async function visit(page, route) {
  await page.goto(route);
  await expect(field(page)).toBeVisible();
}

async function killWorker(page, name) {
  const worker = page.workers().findLast((each) => each.url().includes(`/${name}`));
  await worker.evaluate(() => void setTimeout(() => self.close()));
}

const expectReplaced = (page) => expect(page.getByText('A worker stopped and was replaced')).toBeVisible();

test.beforeEach(({ page }) => void page.on('pageerror', (error) => expect.soft(error).toBeUndefined()));

test('the viewer keeps what was renamed, duplicated or drawn, and lets go of what was only looked at', async ({
  page,
}) => {
  await visit(page, '/view/');
  await choose(page, 'Examples', /^\s*Glider/);
  await inSaved(page, async () => {
    await rename(page, 'Glider', 'Not this', 'Escape');
    await press(page, 'Duplicate Glider');
    await rename(page, 'Glider', 'Mine');
  });
  await page.reload();
  await expect(header(page)).toContainText('Mine');
  await openSaved(page, 'Glider (copy)');
  await drop(page, '#O Somebody\nx = 3, y = 1\n3o!', 'row.rle');
  await expect(status(page)).toContainText('population 3');
  for (const key of ['d', 'ArrowDown', 'ArrowDown', 'Enter']) await field(page).press(key);
  await expect(status(page)).toContainText('population 4');
  await press(page, 'Random soup');
  await expect(header(page)).toContainText('Random soup');
  await expect(page.getByText('Somebody')).toBeHidden();
  await expectSaved(page, ['Mine', 'Glider (copy)', 'row', 'Random soup']);
  await openSaved(page, 'row');
  await expect(status(page)).toContainText('population 4');
});

test('a partial takes the place of neither a finished ship search nor earlier partials', async ({ page }) => {
  await visit(page, '/ships/');
  await enter(page, 'Velocity', 'c/3');
  await enter(page, 'Maximum width', '5');
  await press(page, 'Start');
  await expect(status(page)).toContainText('Finished');
  const verdict = await status(page).textContent();
  await drop(page, C3_FRONT);
  await expect(status(page)).toHaveText('Ready');
  await drop(page, `x = 16, y = 14, rule = B3/S238\n${C3_FRONT}`);
  await press(page, 'Use the partial’s rule');
  await drop(page, 'x = 3, y = 3, rule = B3/S238\nbo$2bo$3o!');
  await press(page, 'Use c/4d');
  const names = ['c/3 ships from a partial', 'c/3 ships from a partial, B3/S238', 'c/4d ships from a partial, B3/S238'];
  await expectSaved(page, ['c/3 ships', ...names]);
  await openSaved(page, 'c/3 ships');
  await expect(status(page)).toHaveText(verdict);
  await openSaved(page, names[0]);
  await expect(page.getByText('A front heading north')).toBeVisible();
});

test('a ship search keeps its width, its workers and its name', async ({ page, browser }) => {
  await visit(page, '/ships/');
  await press(page, 'Effort');
  await enter(page, 'Workers', '1');
  await enter(page, 'Name', 'My Turtles');
  await enter(page, 'Velocity', 'c/3');
  await page.getByLabel('Symmetry').selectOption('odd');
  await enter(page, 'Maximum width', '9');
  await press(page, 'Start');
  await expect(status(page)).toContainText('Finished');
  await page.reload();
  await expect(figure(page, 'Width')).toHaveText('9');
  await press(page, 'Effort');
  await expect(box(page, 'Workers')).toHaveValue('1');
  const other = await browser.newPage();
  await visit(other, '/ships/');
  await openFile(other, await downloadOf(page, button(page, 'Checkpoint')));
  await expect(box(other, 'Name')).toHaveValue('My Turtles');
  await other.close();
});

test('the filler keeps a picture, its strokes and its cells', async ({ page }) => {
  await visit(page, '/fill/');
  await drop(page, `P1 20 20 ${'1'.repeat(300)}${'0'.repeat(100)}`, 'mine.pbm');
  await expect(figure(page, 'Mask')).toHaveText('300 cells');
  await page.getByLabel('Time limit').selectOption('1 second');
  await expect(status(page)).toContainText('A still life');
  const cells = async () => String(await downloadOf(page, button(page, 'RLE')));
  const before = await cells();
  await press(page, 'Erase');
  await field(page).press('Space');
  await expect(figure(page, 'Mask')).toHaveText('279 cells');
  await press(page, 'Undo');
  await expect(figure(page, 'Mask')).toHaveText('300 cells');
  expect(await cells()).toBe(before);
  await press(page, 'Redo');
  await page.getByLabel('Invert').check();
  await expect(figure(page, 'Mask')).toHaveText('121 cells');
  await expect(status(page)).toContainText('A still life');
  const finished = await cells();

  await press(page, 'square');
  await expect(figure(page, 'Mask')).toHaveText('0 cells');
  await press(page, 'Undo');
  await expect(figure(page, 'Mask')).toHaveText('121 cells');
  await openSaved(page, 'mine.pbm');
  await expect(header(page).getByText('mine.pbm', { exact: true })).toBeVisible();
  await press(page, 'Fuzzy');
  await expect(header(page)).toContainText('mine.pbm (3)');
  await page.reload();
  await openSaved(page, 'mine.pbm');
  await expect(status(page)).toContainText('A still life');
  expect(await cells()).toBe(finished);
});

test('a filling that is still only on a torus says so', async ({ page }) => {
  const square = JSON.parse(readFileSync('tests/fixtures/fill-v1.json', 'utf8'));
  const bits = (byte) => Buffer.alloc(2, byte).toString('base64');
  // Every other row of 4 by 4 is full.
  const stripes = { ...square, method: 'fuzzy', width: 4, height: 4, mask: bits(0xff), cells: bits(0xf0) };
  await visit(page, makeLink('/fill/', stripes));
  await press(page, 'Auto');
  await expect(status(page)).toHaveText('Settled: still only on a torus · 8 cells');
  expect(String(await downloadOf(page, button(page, 'RLE')))).toContain(':T4,4');
});

test('the arcade keeps its example and typed text, follows a rename, and saves a link once', async ({ page }) => {
  await visit(page, '/arcade/');
  await choose(page, 'Examples', 'Crates and pits');
  await expect(header(page)).toContainText('Crates and pits');
  await page.reload();
  await expect(header(page)).toContainText('Crates and pits');
  await press(page, 'Name, size and speed');
  await box(page, 'What the player should do').pressSequentially('Half a sen');
  await page.reload();
  await expect(page.getByText('Half a sen')).toBeVisible();
  await inSaved(page, () => rename(page, 'Crates and pits', 'Boxes'));
  expect(JSON.parse(await downloadOf(page, button(page, 'Save file'))).name).toBe('Boxes');
  for (let visits = 0; visits < 2; visits++) {
    await page.goto('about:blank');
    await page.goto(makeLink('/arcade/', COIN_RUN));
    await expect(page).toHaveURL(/#saved=/);
  }
  await expectSaved(page, ['Boxes', 'Coin run']);
});

/** For each route: an edit as an event on a control, and how to tell that it is there. */
const EDITS = {
  '/': [['Width', 'change', '11'], (page) => expect(box(page, 'Width')).toHaveValue('11')],
  '/ships/': [['Velocity', 'change', 'c/5'], (page) => expect(box(page, 'Velocity')).toHaveValue('c/5')],
  '/fill/': [['Text', 'input', 'Hi'], (page) => expect(header(page)).toContainText('Hi')],
  '/view/': [['Rule', 'change', 'B36/S23'], (page) => expect(box(page, 'Rule')).toHaveValue('B36/S23')],
  '/arcade/': [['Game name', 'change', 'Mine'], (page) => expect(header(page)).toContainText('Mine')],
};

const OTHER_WORK = {
  '/': 'definition-v1.json',
  '/ships/': 'ships-v1.json',
  '/fill/': 'fill-v1.json',
  '/view/': 'pattern-link-v1.txt',
  '/arcade/': 'game-v1.json',
};

/** In the page. From now on no write reaches IndexedDB, as if the page went before any could. */
function editAndReload(control, [type, value]) {
  IDBObjectStore.prototype.put = function () {
    this.transaction.abort();
  };
  control.value = value;
  control.dispatchEvent(new Event(type, { bubbles: true }));
  location.reload();
}

async function visitToEdit(page, route) {
  await visit(page, route);
  if (route === '/') await openSearch(page, define({ width: 3, height: 3, generations: 2 }));
  if (route === '/arcade/') await press(page, 'Name, size and speed');
}

for (const [route, [[label, ...event], isThere]] of Object.entries(EDITS)) {
  test(`on ${route} an edit outlasts a reload in the same tick, and a second tab leaves it alone`, async ({
    page,
    context,
  }) => {
    await visitToEdit(page, route);
    page.on('dialog', (question) => question.accept());
    await Promise.all([page.waitForEvent('load'), box(page, label).evaluate(editAndReload, event)]);
    await isThere(page);
    await expect(page).toHaveURL(/#saved=/);
    const second = await context.newPage();
    await second.goto(page.url());
    await expect(status(second)).toContainText('open in another tab');
    await press(second, 'Open a copy');
    await isThere(second);
  });

  test(`on ${route} work that storage will not take is offered as a file`, async ({ page, browser }) => {
    await page.addInitScript(() => {
      IDBObjectStore.prototype.put = () => {
        throw new DOMException('', 'QuotaExceededError');
      };
    });
    await visitToEdit(page, route);
    await box(page, label).fill(event[1]);
    await box(page, label).blur();
    await isThere(page);
    await expect(page.getByRole('alert')).toContainText('not being saved: the browser’s storage is full');
    const file = await downloadOf(page, button(page, 'Download the file'));
    await drop(page, readFileSync(`tests/fixtures/${OTHER_WORK[route]}`), 'other');
    await expect(page.getByText('could not be saved, and is lost unless').last()).toBeVisible();
    const other = await browser.newPage();
    await visit(other, route);
    await openFile(other, file);
    await isThere(other);
    await other.close();
  });
}

test('a ship search runs on through a reload of another tool, and outlives a worker', async ({ page }) => {
  await visit(page, '/ships/');
  await enter(page, 'Velocity', 'c/7');
  await press(page, 'Start');
  await expect(status(page)).toContainText('Searching');
  await page.getByRole('link', { name: 'Arcade' }).click();
  await expect(page).toHaveURL(/arcade/);
  await page.reload();
  await page.getByRole('link', { name: 'Ships 1 running' }).click();
  await expect(figure(page, 'Nodes')).not.toHaveText('0');
  await killWorker(page, 'ships');
  await expectReplaced(page);
  await expect(figure(page, 'Nodes')).not.toHaveText(await figure(page, 'Nodes').textContent());
  await expect(status(page)).toContainText('Searching');
});

test('the viewer and the filler outlive their workers', async ({ page }) => {
  await visit(page, '/view/');
  await choose(page, 'Examples', /^\s*Blank/);
  await expect(button(page, 'Draw')).toHaveAttribute('aria-pressed', 'true');
  for (const key of ['Enter', 'ArrowRight', 'Enter']) await field(page).press(key);
  await expect(status(page)).toContainText('population 2');
  await killWorker(page, 'viewer');
  for (const key of ['ArrowRight', 'Enter']) await field(page).press(key);
  await expectReplaced(page);
  await expect(status(page)).toContainText('population 3');

  await visit(page, '/fill/');
  await page.getByLabel('Time limit').selectOption('Until stopped');
  await expect(status(page)).toContainText(/Improving · \d{4}/);
  const population = async () => Number(await figure(page, 'Population').textContent());
  const before = await population();
  await killWorker(page, 'fill');
  await expectReplaced(page);
  await press(page, 'Pause');
  await expect(status(page)).toContainText('A still life');
  expect(await population()).toBeGreaterThanOrEqual(before);
});

test('a running search is not paused without a word, and its copy is not listed as running', async ({ page }) => {
  const name = await run(page, ENDLESS);
  await expect(status(page)).toContainText('Running');
  await press(page, 'Share');
  await box(page, 'Link').press('Escape');
  await expect(box(page, 'Link')).toBeHidden();
  await inSaved(page, async () => {
    await press(page, `Duplicate ${name}`);
    await expect(dialog(page).getByRole('listitem').filter({ hasText: '(copy)' })).toContainText('Paused');
  });
  await expect(status(page)).toContainText('Running');
  await openSaved(page, `${name} (copy)`);
  await expect(page.getByText(`“${name}” is paused`)).toBeVisible();
  await press(page, 'Continue');
  await expect(status(page)).toContainText('Running');
  await field(page).click();
  await expect(page.getByText(`“${name} (copy)” is paused`)).toBeVisible();
});

test('a link, a statement and a file carry what to find', async ({ page, browser }) => {
  await visit(page, '/');
  await choose(page, 'Examples', /^\s*The smallest stator/);
  await expect(box(page, 'Name')).toHaveValue('The smallest stator');
  const file = await downloadOf(page, button(page, 'Save file'));
  await press(page, 'Share');
  const friend = await (await browser.newContext({ permissions: ['clipboard-read', 'clipboard-write'] })).newPage();
  const finds = (goal) => expect(friend.getByLabel('Find').and(friend.locator('select'))).toHaveValue(goal);
  await friend.goto(await box(page, 'Link').inputValue());
  await press(friend, 'Start');
  await expect(friend.getByText(/18 cells is the smallest/)).toBeVisible();
  const link = /http\S+/.exec(await copiedBy(friend, button(friend, 'Copy the statement')))[0];

  await drop(friend, readFileSync('tests/fixtures/link-v1.txt', 'utf8'));
  await finds('list');
  await drop(friend, link);
  await finds('minimise');
  await find(friend, 'The first, then each next');
  await press(friend, 'Start');
  await expect(status(friend)).toHaveText('Paused · 1 solution');
  const save = await downloadOf(friend, button(friend, 'Save file'));
  await openSearch(friend, file);
  await finds('minimise');
  await openSearch(friend, save);
  await finds('first');
  await friend.context().close();
});
