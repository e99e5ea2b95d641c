/** Version 2 in the editor, and four walks from a paste to a result that is checked here by plain stepping. */
import { expect, test } from '@playwright/test';
import { parsePattern } from '../../src/lib/formats/patterns/file';
import { toDocument } from '../../src/lib/formats/search/definition';
import { identify } from '../../src/lib/life/identify';
import { crop, fromRows, population, samePattern, sameShape, toRows } from '../../src/lib/life/pattern';
import { LIFE } from '../../src/lib/life/rule';
import { evolve } from '../../src/lib/life/step';
import { definitionOn, drag, enter, openDrawing, paste, pixelOf } from './editor-support.js';
import { button, choose, expectAccessible, field, press, status } from './page.js';
import { shownSolution } from './search-page.js';

const dialog = (page) => page.getByRole('dialog');
const documentOn = async (page) => toDocument(await definitionOn(page));

async function openBlank(page) {
  await choose(page, 'Examples', 'A blank search');
  await expect(page.getByLabel('Name')).toHaveValue('New search');
}

/** Starts, and gives the first result as the Copy button writes it. */
async function firstResult(page) {
  await expect(dialog(page)).toBeHidden();
  await page.getByRole('combobox', { name: 'Find' }).selectOption('first');
  await press(page, 'Start');
  await expect(status(page)).toContainText(/(Paused|Finished) · 1 solution/);
  return shownSolution(page);
}

test.describe('from a paste to', () => {
  test.beforeEach(({ page }) => page.goto('/'));

  test('an eater', async ({ page }) => {
    await paste(page, 'bo$2bo$3o!');
    await press(page, 'Find a catalyst');
    await expectAccessible(page);
    await press(page, 'Create the search');
    const { pattern } = parsePattern(await firstResult(page));
    const eater = evolve(pattern, LIFE, 10);
    expect(identify(eater, LIFE).kind).toBe('still life');
    expect([samePattern(crop(pattern, eater), eater), population(pattern) - population(eater)]).toEqual([true, 5]);
  });

  test('a period-4 domino sparker', async ({ page }) => {
    await paste(page, '2o!');
    await press(page, 'Find a sparker');
    await press(page, 'Create the search');
    const { pattern } = parsePattern(await firstResult(page));
    expect(identify(pattern, LIFE)).toMatchObject({ kind: 'oscillator', period: 4 });
    expect(toRows(pattern)[0]).toMatch(/^\.+oo\.+$/);
    for (const later of [1, 2, 3]) expect(evolve(pattern, LIFE, later).y).toBeGreaterThan(pattern.y);
  });

  test('a wick', async ({ page }) => {
    await openBlank(page);
    await enter(page, 'Width', 6);
    await enter(page, 'Height', 7);
    await press(page, 'Tiling and background');
    await page.getByLabel('Repeats across').check();
    await paste(page, '4o!');
    await press(page, 'Place');
    const rle = await firstResult(page);
    expect(rle).toMatch(/rule = B3\/S23:T6,/);
    const { pattern, frame } = parsePattern(rle.replace(/:T\d+,\d+/, ''));
    const long = fromRows(toRows(crop(pattern, frame)).map((row) => row.repeat(3)));
    const middle = (generations) => toRows(crop(evolve(long, LIFE, generations), { ...long, x: 6, width: 6 }));
    expect(middle(0).join()).toContain('oooo');
    expect(middle(1)).not.toEqual(middle(0));
    expect(middle(2)).toEqual(middle(0));

    await press(page, 'Open in the viewer');
    await expect(page.getByRole('textbox', { name: 'Rule' })).toHaveValue(/:T\d+,/);
  });

  test('a ship in a rule that the search chose', async ({ page }) => {
    await openBlank(page);
    await paste(page, 'x = 7, y = 7\n2$3b2o$2b2o$3bo!');
    await expect(button(page, 'Place')).toBeVisible();
    await enter(page, 'Width', 7);
    await enter(page, 'Height', 7);
    await press(page, 'Place');
    await enter(page, 'Period', 4);
    await enter(page, 'Moves right', -1);
    await page.getByLabel('Let the search choose').check();
    await enter(page, 'At least', 'B3/S');
    const { pattern, rule } = parsePattern(await firstResult(page));
    expect(sameShape(pattern, fromRows(['.oo', 'oo.', '.o.']))).toBe(true);
    expect(identify(pattern, rule)).toMatchObject({ kind: 'spaceship', period: 4, dx: -1, dy: 0 });
  });
});

test('all of version 2 is drawn, undone, saved and shared', async ({ page }) => {
  const size = await openDrawing(page, Array(2).fill(Array(4).fill('??????').join('/')).join(' '));
  const before = await documentOn(page);
  await press(page, 'More brushes');
  await press(page, 'Draw hidden');
  await drag(page, size, [5, 0], [5, 3]);
  await press(page, 'Draw period');
  await drag(page, size, [0, 3], [2, 3]);
  await press(page, 'Draw a new tie');
  await page.mouse.click(...(await pixelOf(page, size, 4, 2)));
  await press(page, 'Later');
  await page.mouse.click(...(await pixelOf(page, size, 4, 3)), { button: 'right' });
  await press(page, 'Click and select');
  await drag(page, size, [0, 0], [1, 0]);
  await choose(page, 'Cells', 'Tie to a copy…');
  await dialog(page).getByLabel('Flipped or turned').selectOption('F|');
  await dialog(page).getByLabel('In all generations').uncheck();
  await press(page, 'Tie');
  await press(page, 'Count the selection');
  await enter(page, 'Most', 2);
  await press(page, 'Tiling and background');
  await page.getByLabel('Repeats down').check();
  await page.getByLabel('Background').selectOption('Zebra stripes');
  await expectAccessible(page);

  const drawn = await documentOn(page);
  expect(drawn).toMatchObject({
    version: 2,
    cells: { 0: Array(4).fill('?????u') },
    periods: ['......', '......', '......', '111...'],
    ties: [
      { same: [[4, 2, 0]], opposite: [[4, 3, 1]] },
      {
        same: [
          [0, 0, 1],
          [3, 0, 1],
        ],
      },
      {
        same: [
          [1, 0, 1],
          [2, 0, 1],
        ],
      },
    ],
    counts: [{ of: 'on', in: [[0, 0, 2, 1]], generations: [1], min: 1, max: 2 }],
    tiling: { y: { shift: 0, delay: 0 } },
    background: ['o', '.'],
  });

  await page.getByLabel('Let the search choose').click();
  await expect(page.getByRole('alert').filter({ hasText: 'A background needs one rule' })).toBeVisible();
  await expect(page.getByLabel('Let the search choose')).not.toBeChecked();

  while (await button(page, 'Undo').isEnabled()) await field(page).press('Control+z');
  expect(await documentOn(page)).toEqual(before);
  while (await button(page, 'Redo').isEnabled()) await field(page).press('Control+y');
  await page.reload();
  expect(await documentOn(page)).toEqual(drawn);
});
