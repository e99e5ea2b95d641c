import { expect, test } from '@playwright/test';
import { drawingOf } from '../support/drawings.js';
import { definitionOn, expectDrawing, openDrawing, paste } from './editor-support.js';
import { button, choose, copiedBy, expectAccessible, field, status } from './page.js';

const dialog = (page) => page.getByRole('dialog');
const blank = (side, generations) =>
  Array(generations)
    .fill(Array(side).fill('?'.repeat(side)).join('/'))
    .join(' ');

async function createAndStart(page) {
  await button(page, 'Create the search').click();
  await expect(dialog(page)).toBeHidden();
  await button(page, 'Start').click();
}

/** Generation 0 of the result on show. */
async function shownRle(page) {
  await expect(page.getByLabel('Shown', { exact: true })).toHaveValue('solution');
  return copiedBy(page, field(page), 'Control+c');
}

test.describe('set-ups', () => {
  test.beforeEach(({ page }) => openDrawing(page, '?'));

  test('New stator finds the smallest stator below the pasted one', async ({ page }) => {
    await paste(page, 'x = 8, y = 4, rule = B3/S23\n2o4b2o$o5b2o$3bo$2b2o!');
    await button(page, 'New stator').click();
    await expect(dialog(page)).toContainText('Period 2, 10 cells, with a rotor of 2');
    await dialog(page).getByLabel('Right').fill('-4');
    await dialog(page).getByLabel('Left').fill('0');
    await expectAccessible(page);
    await createAndStart(page);
    await expect(status(page)).toContainText('Finished');
    await expect(page.getByText(/smallest with .*frozen cells.*, in this box and symmetry/i)).toContainText('6');
    expect(await definitionOn(page)).toMatchObject({ width: 4, height: 6, generations: 2, limits: { maxCells: 9 } });
  });

  test('New stator says what is wrong with a pattern that it cannot take', async ({ page }) => {
    await choose(page, 'Set up', 'New stator…');
    await dialog(page).getByLabel('Pattern').fill('3o!');
    await expect(dialog(page)).toContainText('Period 2');
    await dialog(page).getByLabel('Pattern').fill('bo$2bo$3o!');
    await expect(dialog(page)).toContainText('c/4 diagonal spaceship, not an oscillator');
    await expect(button(page, 'Create the search')).toBeDisabled();
  });

  test('Complete this partial finds the rest of a ship, and stops there', async ({ page }) => {
    await paste(page, 'x = 4, y = 3, rule = B3/S23\n3o$o2bo$o!');
    await button(page, 'Complete this partial').click();
    for (const [label, value] of Object.entries({ Period: 4, 'Moves right': 0, 'Moves down': -2, 'Lines to add': 2 })) {
      await dialog(page).getByLabel(label).fill(String(value));
    }
    await createAndStart(page);
    await expect(status(page)).toContainText('1 solution');
    await expect.poll(() => shownRle(page)).toContain('4$4b3o$4bo2bo$4bo$4bo$5bobo!');
  });

  test('Find a predecessor stops at the first, and says when there is none within the box', async ({ page }) => {
    await paste(page, 'x = 5, y = 1\no3bo!');
    await button(page, 'Find a predecessor').click();
    await createAndStart(page);
    await expect(status(page)).toHaveText('Paused · 1 solution');

    await paste(page, 'x = 5, y = 1\no3bo!');
    await button(page, 'Find a predecessor').click();
    await dialog(page).getByLabel('Margin').fill('0');
    await dialog(page).getByLabel('Generations back').fill('2');
    await createAndStart(page);
    await expect(page.getByText('none within this box')).toBeVisible();
  });

  test('the Garden of Eden test leaves the surroundings of the target free', async ({ page }) => {
    await paste(page, 'x = 1, y = 1, rule = B/S\no!');
    await button(page, 'Find a predecessor').click();
    await dialog(page).getByLabel('Garden of Eden test').check();
    await createAndStart(page);
    await expect(page.getByText('it is a Garden of Eden')).toBeVisible();
    await expectDrawing(page, '...../.???./.???./.???./..... ?????/?????/??o??/?????/?????');
  });
});

test('keys start, pause, continue, back up and reset a search', async ({ page }) => {
  await openDrawing(page, blank(20, 7), { options: { engine: 'cell' } });
  for (const [key, next] of [
    ['Control+g', 'Pause'],
    ['Escape', 'Continue'],
    ['Space', 'Pause'],
    ['Escape', 'Continue'],
  ]) {
    await field(page).press(key);
    await expect(button(page, next)).toBeVisible();
  }
  for (const [key, title] of Object.entries({
    b: 'Skip part',
    y: 'Skip part',
    F6: 'Search settings',
    F7: 'Output settings',
  })) {
    await field(page).press(key);
    await expect(dialog(page)).toContainText(title);
    await button(page, 'Close').click();
    await expect(dialog(page)).toBeHidden();
  }
  await field(page).press('R');
  await expect(button(page, 'Start')).toBeVisible();
});

test('d saves a file and l asks for one', async ({ page }) => {
  await openDrawing(page, '??');
  for (const [key, event] of Object.entries({
    d: 'download',
    'Control+s': 'download',
    l: 'filechooser',
    'Control+o': 'filechooser',
  })) {
    const [happened] = await Promise.all([page.waitForEvent(event), field(page).press(key)]);
    expect(happened.page()).toBe(page);
  }
});

test('Copy result and Copy combination go to the drawing, and can be undone', async ({ page }) => {
  const drawing = '?o?/o.o/???';
  await openDrawing(page, drawing);
  const run = async () => {
    await button(page, 'Start').click();
    await expect(status(page)).toContainText('Finished');
  };
  await run();
  await expect.poll(() => shownRle(page)).not.toContain('?');
  await button(page, 'Copy result').click();
  expect(drawingOf(await definitionOn(page))).toMatch(/^[.o]o[.o]\/o\.o\/[.o]o[.o]$/);
  await field(page).press('Control+z');
  await expectDrawing(page, drawing);

  await run();
  await choose(page, 'Run', 'Copy combination');
  await expectDrawing(page, '?o?/o.o/?o?');
});

test('another program’s search opens afresh, and one that is refused changes nothing', async ({ page }) => {
  await openDrawing(page, 'o?');
  await page.getByLabel('Open file').setInputFiles('tests/cases/imports/wls061-cut-short.wdf');
  await expect(page.getByText('cut short')).toBeVisible();
  await expectDrawing(page, 'o?');
  await page.getByLabel('Open file').setInputFiles('tests/cases/imports/wls061-lwss-running.wdf');
  await expect(page.getByText('the search starts afresh')).toBeVisible();
  await button(page, 'Start').click();
  await expect(status(page)).toContainText('6 solutions');
});
