import { expect, test } from '@playwright/test';
import { define, find, finished, openSearch, run } from './search-page.js';
import { button, choose, downloadOf, expectAccessible, press, status } from './page.js';

const cards = (page, name = 'Objects') => page.getByRole('list', { name }).getByRole('listitem');
const notes = (page) => page.getByRole('region', { name: 'Object', exact: true });
const downloaded = async (page, what) => String(await downloadOf(page, button(page, `Download the ${what}`)));

test('the gallery shows objects first, and downloads and keeps what it shows', async ({ page }) => {
  await run(page, define({ width: 4, height: 4, generations: 2 }));
  await expect(status(page)).toContainText('Finished');
  const count = Number(/\d+/.exec(await status(page).textContent())[0]);
  await expect(page.getByRole('heading', { name: `${count} results · 4 distinct objects` })).toBeVisible();
  await choose(page, 'Arrange', 'Population');
  await expect(cards(page).first()).toContainText(/3 cells\s*blinker/);
  await expect(cards(page).first().getByRole('button', { name: 'Object' })).toHaveAttribute('aria-current', 'true');
  await expect(notes(page).getByRole('link')).toHaveAttribute('href', /object\/xp2_7\/b3s23$/);
  await expectAccessible(page);
  expect((await downloaded(page, 'objects')).match(/(?<=Name: ).*/g).sort()).toEqual([
    'beacon',
    'blinker',
    'clock',
    'toad',
  ]);

  await cards(page).first().getByRole('button', { name: 'Show its 8 placements' }).click();
  await page.reload();
  await expect(cards(page, 'Solutions')).toHaveCount(8);
  expect((await downloaded(page, 'solutions')).match(/!/g)).toHaveLength(8);
  await press(page, 'All objects');
  await choose(page, 'Arrange', 'Group by rotor');
  await page.getByRole('button', { name: 'with this rotor' }).first().click();
  await expect(cards(page)).toHaveCount(1);
});

test('a search stops at an object that is in no list, and goes on after a reload', async ({ page }) => {
  await openSearch(page, define({ width: 6, height: 6, generations: 1 }));
  await find(page, 'An object not in the list');
  await press(page, 'Start');
  await expect(status(page)).toContainText('Paused');
  await expect(notes(page)).toContainText('not in the list');

  const apgcode = await notes(page).locator('code').first().textContent();
  const [chooser] = await Promise.all([
    page.waitForEvent('filechooser'),
    choose(page, 'Arrange', /Add a list of names/),
  ]);
  await chooser.setFiles({ name: 'mine.txt', mimeType: 'text/plain', buffer: Buffer.from(`${apgcode} <b>mine`) });
  await expect(notes(page)).toContainText('<b>mine');

  await page.reload();
  await find(page, 'Distinct objects');
  await press(page, 'Continue');
  await expect(status(page)).toContainText('Finished');
  const objects = /\d+/.exec(await status(page).textContent())[0];
  await run(page, define({ width: 6, height: 6, generations: 1 }));
  await finished(page, '\\d+');
  await expect(page.getByRole('heading', { name: `${objects} distinct objects` })).toBeVisible();
});
