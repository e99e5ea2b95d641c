import { expect, test } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { button, copiedBy, expectAccessible, press, status } from './page.js';
import { C3_FRONT } from './search-page.js';

const rleIn = (rule) => `x = 16, y = 14, rule = ${rule}\n${C3_FRONT}\n`;

const figure = (page, name) => page.locator('dt', { hasText: name }).locator('+ dd');
const openFile = (page, buffer) =>
  page.getByLabel('Open file').setInputFiles({ name: 'mine.rle', mimeType: 'text/plain', buffer: Buffer.from(buffer) });

async function enter(page, label, text) {
  await page.getByLabel(label, { exact: true }).fill(text);
  await page.getByLabel(label, { exact: true }).press('Enter');
}

async function exhaustTurtleWidth(page, width) {
  await enter(page, 'Velocity', 'c/3');
  await page.getByLabel('Symmetry').selectOption('even');
  await enter(page, 'Maximum width', width);
  await press(page, 'Start');
  await expect(status(page)).toContainText('Finished');
}

test.beforeEach(({ page }) => page.goto('/ships/'));

test('a width is exhausted, the tree goes on wider, and a ship opens in the viewer', async ({ page }) => {
  await exhaustTurtleWidth(page, '10');
  await expect(status(page)).toContainText('No c/3 ship with even symmetry in B3/S23 has width 10 or less');
  await enter(page, 'Maximum width', '12');
  await press(page, 'Continue');
  await expect(status(page)).toContainText(/Finished, [1-9]/);
  await expect(page.getByRole('img', { name: 'Nodes by depth' })).toBeVisible();
  await page.getByRole('button', { name: /^Ship 1,/ }).click();
  await expectAccessible(page);
  await press(page, 'Lattice rows');
  expect(await copiedBy(page, button(page, 'Copy RLE'))).toMatch(/^#C Lattice rows of c\/3, symmetry even/);
  await press(page, 'Open in viewer');
  await expect(page).toHaveURL(/\/view\//);
  await expect(status(page)).toContainText(/population [1-9]/);
});

test('a running search carries on after a reload, and a paused one stays as it was', async ({ page }) => {
  await enter(page, 'Velocity', 'c/7');
  await press(page, 'Start');
  await expect(figure(page, 'Nodes')).not.toHaveText('0');
  await page.reload();
  await expect(status(page)).toContainText('Searching');
  await expect(figure(page, 'Nodes')).not.toHaveText('0');
  await press(page, 'Pause');
  await expect(status(page)).toContainText('Paused');
  const nodes = await figure(page, 'Nodes').textContent();
  await page.reload();
  await expect(status(page)).toContainText('Paused');
  await expect(figure(page, 'Nodes')).toHaveText(nodes);
});

test('bad input is named, and the tree is kept', async ({ page }) => {
  await exhaustTurtleWidth(page, '12');
  const nodes = await figure(page, 'Nodes').textContent();
  for (const [act, message] of [
    [() => enter(page, 'Velocity', 'warp 9'), 'Cannot read the velocity "warp 9"'],
    [() => enter(page, 'Velocity', '2c/3'), 'faster than the rule B3/S23 allows'],
    [() => enter(page, 'Velocity', 'c/4d'), 'Even symmetry does not suit c/4d'],
    [() => enter(page, 'First width', '13'), 'must be even, not 13'],
    [() => openFile(page, '2o$2o!'), 'no valid front at c/3'],
  ]) {
    await act();
    await expect(page.getByText(message)).toBeVisible();
  }
  await expect(page.getByLabel('Velocity')).toHaveValue('c/3');
  await expect(page.getByLabel('Maximum width')).toHaveValue('12');
  await expect(figure(page, 'Nodes')).toHaveText(nodes);
});

test('a pasted partial is offered its velocity, trimmed, shared and completed', async ({ page, context }) => {
  await press(page, 'Add partials');
  await page.getByLabel('One or more patterns').fill(rleIn('B3/S23'));
  await press(page, 'Add');
  await expect(page.getByText('no valid front at c/4')).toBeVisible();
  await press(page, 'Use c/3');
  await expect(page.getByText(/A front heading north; kept 1\d rows/)).toBeVisible();
  await enter(page, 'Rows to trim', '5');
  await expect(page.getByText(/kept \d rows/)).toBeVisible();
  await press(page, 'Share');
  const other = await context.newPage();
  await other.goto(await page.getByLabel('Link').inputValue());
  await expect(other.getByLabel('Rows to trim')).toHaveValue('5');
  await press(other, 'Start');
  await expect(other.getByRole('button', { name: /^Ship 1,/ })).toBeVisible();
});

test('a partial in another rule asks which to use, and opens in the search editor', async ({ page }) => {
  await enter(page, 'Velocity', 'c/3');
  await openFile(page, rleIn('B3/S238'));
  await press(page, 'Use the partial’s rule');
  await expect(page.getByLabel('Rule', { exact: true })).toHaveValue('B3/S238');
  await press(page, 'Open in search editor');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Search');
  await expect(page.getByLabel('Rule', { exact: true })).toHaveValue('B3/S238');
});

test('a search can be steered, and a double click on Start starts it', async ({ page }) => {
  await enter(page, 'Velocity', '2c/4');
  await page.getByLabel('Symmetry').selectOption('glide-odd');
  await page.getByText('Kind of ship').click();
  await enter(page, 'Most cells, in the smallest phase', '9');
  await page.getByLabel('Full period only').check();
  await enter(page, 'Maximum width', '6');
  await page.getByRole('button', { name: 'Start', exact: true }).dblclick({ delay: 150 });
  await expect(status(page)).toContainText('Width 5 is exhausted, among 2c/4 ships of period exactly 4 with at most 9');
  await page.reload();
  await press(page, 'Ship 1, 9 cells');
  await expect(page.getByRole('region', { name: 'Object', exact: true })).toContainText('lightweight spaceship');
  await expect(page.getByLabel('Full period only')).toBeChecked();
});

test('a checkpoint file brings the tree back after Reset', async ({ page }) => {
  await exhaustTurtleWidth(page, '12');
  const finished = await status(page).textContent();
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, 'Checkpoint')]);
  await press(page, 'Reset');
  await expect(status(page)).toHaveText('Ready');
  await openFile(page, readFileSync(await download.path()));
  await expect(status(page)).toHaveText(finished);
  await page.reload();
  await expect(status(page)).toHaveText(finished);
});

test('at the memory ceiling the search stops with a message', async ({ page }) => {
  await press(page, 'Effort');
  await enter(page, 'Memory, MiB', '1');
  await press(page, 'Start');
  await expect(page.getByText('memory ceiling of 1 MiB')).toBeVisible();
  await expect(status(page)).toContainText('Paused');
});
