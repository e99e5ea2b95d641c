/** What a new user runs into, one test for each kind. */
import { expect, test } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { parsePattern } from '../../src/lib/formats/patterns/file';
import { sameShape } from '../../src/lib/life/pattern';
import { LIFE } from '../../src/lib/life/rule';
import { evolve } from '../../src/lib/life/step';
import { drawingOf } from '../support/drawings.js';
import { definitionOn, drag, enter, expectDrawing, openDrawing, paste, pixelOf } from './editor-support.js';
import { button, choose, field, press, status } from './page.js';
import { shownSolution } from './search-page.js';

const HI = 'o2bob3o$o2bo2bo$4o2bo$o2bo2bo$o2bob3o!';
const dialog = (page) => page.getByRole('dialog');
const messages = (page) => page.getByRole('region', { name: 'Messages' });
const patternOf = (text) => parsePattern(text).pattern;
const onCells = ({ cells }) => cells.filter((kind) => kind === 1).length;

async function create(page) {
  await press(page, 'Create the search');
  await expect(dialog(page)).toBeHidden();
}

async function setUpParent(page) {
  await paste(page, HI);
  await press(page, 'Find a predecessor');
  await create(page);
}

async function expectParent(page, generations) {
  await press(page, 'Start');
  await expect(status(page)).toHaveText('Paused · 1 solution');
  await expect(page.getByText('Generation 0', { exact: true })).toBeVisible();
  const parent = patternOf(await shownSolution(page));
  expect(sameShape(parent, patternOf(HI))).toBe(false);
  expect(sameShape(evolve(parent, LIFE, generations), patternOf(HI))).toBe(true);
}

test('a search for a parent keeps its meaning in another size, and shows the parent', async ({ page }) => {
  await page.goto('/');
  await setUpParent(page);
  for (const [label, value] of Object.entries({ Width: 14, Height: 11, Generations: 3 }))
    await enter(page, label, value);
  await expect(page.getByText('Generation 2', { exact: true })).toBeVisible();
  await expectParent(page, 2);
  await press(page, 'Later');
  await expect(page.getByLabel('Shown', { exact: true })).toContainText('Solution 1 after 1 generation');
});

test('a word placed on the first page stays a word, and can be taken as the pattern on show', async ({ page }) => {
  await page.goto('/');
  await paste(page, '#  # ###\n#  #  #\n####  #\n#  #  #\n#  # ###');
  await expect(messages(page)).toContainText('each # an on cell');
  await press(page, 'Place');
  const placed = await definitionOn(page);
  expect([onCells(placed), placed.symmetry]).toEqual([21, 'C1']);
  await choose(page, 'Set up', 'Find a predecessor…');
  await press(page, 'Use the pattern on show');
  await create(page);
  await expectParent(page, 1);
});

test('a partial has its own motion or none', async ({ page }) => {
  await page.goto('/');
  await paste(page, 'b3o$o2bo$3bo!');
  await press(page, 'Complete this partial');
  await expect(dialog(page).getByLabel('Moves down')).toHaveValue('-2');
  await dialog(page).getByLabel('Pattern').fill('obo!');
  await expect(dialog(page)).toContainText('could not be guessed');
  await expect(button(page, 'Create the search')).toBeDisabled();
});

test('keys reach the field after a list, a box or a button was used', async ({ page }) => {
  const size = await openDrawing(page, '???/???/???');
  await page.getByLabel('Symmetry').focus();
  await page.getByLabel('Symmetry').selectOption('D2|');
  await page.mouse.move(...(await pixelOf(page, size, 0, 0)));
  await page.keyboard.press('a');
  await enter(page, 'Period', 2);
  await page.mouse.move(...(await pixelOf(page, size, 1, 0)));
  await page.keyboard.press('s');
  await expectDrawing(page, '.o./???/??? ???/???/???');

  await paste(page, '3o!');
  await press(page, 'Turn');
  await page.keyboard.press('Enter');
  await expectDrawing(page, '.o./?o?/?o? ???/???/???');
});

test('Undo of a set-up brings back the name and the goal, and no view carries over', async ({ page }) => {
  await page.goto('/');
  await setUpParent(page);
  await press(page, 'Undo');
  await expect(page.getByLabel('Name')).toHaveValue(/^Period-3 oscillators/);
  await expect(page.getByRole('combobox', { name: 'Find' })).toHaveValue('list');
  await expect(page.getByText('Generation 0', { exact: true })).toBeVisible();
  await press(page, 'Redo');
  await expect(page.getByLabel('Name')).toHaveValue(/^Find a predecessor/);
  await expect(page.getByRole('combobox', { name: 'Find' })).toHaveValue('first');

  await drag(page, await definitionOn(page), [0, 0], [2, 2]);
  await expect(page.getByTestId('readout')).toContainText('selected');
  await choose(page, 'Examples', 'A blank search');
  await expect(page.getByText('Generation 0', { exact: true })).toBeVisible();
  await expect(page.getByTestId('readout')).not.toContainText('selected');
});

test('stepping through sizes leaves no trace, and tells what it drops', async ({ page }) => {
  await openDrawing(page, '???oo???', { symmetry: 'D2|' });
  for (const width of [9, 10]) await enter(page, 'Width', width);
  await expectDrawing(page, '????oo????');

  await openDrawing(page, '??o ?o?');
  await enter(page, 'Width', 2);
  await expect(messages(page)).toContainText('Dropped 1 on cell');
  await enter(page, 'Period', 1);
  await expectDrawing(page, '??');
  await expect(messages(page)).toContainText('Dropped 1 on cell');
  await enter(page, 'Period', 2);
  await enter(page, 'Width', 3);
  await expectDrawing(page, '??o ?o?');
});

test('a tight box is called that, and a contradiction off screen can be reached', async ({ page }) => {
  await page.goto('/');
  await paste(page, '2o$o$3bo$2b2o!');
  await press(page, 'New stator');
  for (const side of ['Left', 'Top']) await dialog(page).getByLabel(side).fill('-1');
  await create(page);
  await press(page, 'Start');
  await expect(page.getByRole('region', { name: 'Run' })).toContainText('No stator fits in this box');

  const rows = ['o.', '..', ...Array(60).fill('??')].map((row) => row.padEnd(60, '?'));
  await openDrawing(page, rows.join('/'));
  for (let times = 0; times < 3; times++) await press(page, 'Zoom in');
  await press(page, 'Show it');
  const { x, y, width, height } = await field(page).boundingBox();
  await page.mouse.move(x + width / 2, y + height / 2);
  await expect(page.getByTestId('readout')).toContainText(/\([01], [01]\)/);
});

test('a paste outlasts a change of size, and is offered the set-ups however large', async ({ page }) => {
  await openDrawing(page, '?? ?? ?? ??');
  await paste(page, 'o!');
  await expect(button(page, 'Place')).toBeVisible();
  await enter(page, 'Width', 3);
  await press(page, 'Place');
  await expectDrawing(page, '?o? ??? ??? ???');
  await press(page, 'Undo');

  await paste(page, 'o299$299bo!');
  await expect(page.getByText('The box cannot grow to hold it')).toBeVisible();
  await press(page, 'Find a predecessor');
  await expect(button(page, 'Create the search')).toBeEnabled();
  await press(page, 'Cancel');
  await paste(page, 'o509bo!');
  await press(page, 'Place');
  await expect(page.getByLabel('Width')).toHaveValue('513');
});

test('the Paste dialog takes whatever Ctrl+V does, and keeps a text that it refuses', async ({ page }) => {
  await openDrawing(page, '?');
  await choose(page, 'Edit', 'Paste a pattern…');
  await dialog(page).getByLabel('Pattern').fill('no pattern here');
  await press(page, 'Next');
  await expect(messages(page)).toContainText('no pattern was found');
  await dialog(page).getByLabel('Pattern').fill(readFileSync('tests/cases/imports/wls071j-glider-dump.txt', 'utf8'));
  await press(page, 'Next');
  await expect(dialog(page)).toBeHidden();
  await expect(page.getByLabel('Period', { exact: true })).toHaveValue('2');
});

test('a double click creates one search, and draws nothing', async ({ page }) => {
  await page.goto('/');
  await paste(page, HI);
  await press(page, 'Find a predecessor');
  await button(page, 'Create the search').dblclick({ delay: 60 });
  await expect(dialog(page)).toBeHidden();
  expect(drawingOf(await definitionOn(page))).toMatch(/^[?/]+ [.o/]+$/);
  await press(page, 'Saved');
  await expect(dialog(page).getByRole('listitem')).toHaveCount(1);
});

test('a message names a setting by its label, and covers no control', async ({ page }) => {
  await openDrawing(page, '??');
  await press(page, 'Start');
  await press(page, 'Limits');
  await enter(page, 'On in column', 5);
  await expect(messages(page)).toContainText('“On in column” is 5');
  const notice = await messages(page).boundingBox();
  expect(notice.y + notice.height).toBeLessThanOrEqual((await button(page, 'Zoom in').boundingBox()).y);
});
