import { expect, test } from '@playwright/test';
import { strFromU8, unzipSync } from 'fflate';
import { makeLink } from '../../src/lib/formats/common/link';
import { faultOfProof } from '../support/drat.js';
import { button, copiedBy, downloadOf, expectAccessible, press, status } from './page.js';

const box = (settings) => ({ format: 'lifesmith-search', version: 1, ...settings });
const cells = (page) => page.getByRole('table', { name: 'Results' }).getByRole('button');

async function setValues(page, key, text) {
  await page.getByLabel(key, { exact: true }).fill(text);
  await page.getByLabel(key, { exact: true }).press('Enter');
}

async function finish(page, link) {
  await page.goto(link);
  await press(page, 'Start');
  await expect(status(page)).toContainText('Finished');
}

test('a search becomes a table that is filled in, extended, reloaded, exported and shared', async ({
  page,
  context,
}) => {
  await page.goto(makeLink('/', box({ width: 2, height: 3, generations: 2 })));
  await expect(page).toHaveURL(/#saved=/);
  await press(page, 'Survey');
  await press(page, 'Stop varying height');
  await setValues(page, 'width', '1..x');
  await expect(page.getByLabel('width', { exact: true })).toHaveAttribute('aria-invalid', 'true');
  await setValues(page, 'width', '2..3');
  await press(page, 'Start');
  await expect(status(page)).toHaveText('Finished · 2 entries: 1 found, 1 none');
  await setValues(page, 'width', '2..4');
  await expect(cells(page)).toHaveText(['none', 'found', 'open']);
  await press(page, 'Continue');
  await expect(status(page)).toContainText('Finished');
  await page.reload();
  await expect(cells(page)).toHaveText(['none', 'found', '(found)']);
  await cells(page).nth(1).click();
  await page.keyboard.press('ArrowDown');
  await expect(page.getByText('It follows from')).toContainText('width=3');
  await expectAccessible(page);

  await press(page, 'Export');
  expect(String(await downloadOf(page, page.getByRole('menuitem', { name: 'CSV' })))).toMatch(/^4,found,width=3,/m);
  await press(page, 'Share');
  const link = await page.getByLabel('Link').inputValue();
  await cells(page).first().dblclick();
  await expect(page.getByLabel('Width', { exact: true })).toHaveValue('2');
  const other = await context.newPage();
  await other.goto(link);
  await expect(status(other)).toHaveText('Ready · 3 entries: 3 open');
});

test('a running survey carries on after a reload', async ({ page }) => {
  const vary = [{ key: 'generations', values: [19, 2] }];
  await page.goto(
    makeLink('/survey/', {
      format: 'lifesmith-survey',
      version: 1,
      search: box({ width: 9, height: 9, generations: 2 }),
      vary,
    }),
  );
  await press(page, 'Start');
  await expect(cells(page)).toHaveText(['open', 'found']);
  await page.reload();
  await expect(status(page)).toHaveText('Running · 2 entries: 1 found, 1 open');
  await press(page, 'Pause');
  await cells(page).first().click();
  await expect(page.getByText(/Undecided after/)).toBeVisible();
});

test('a none is proved, given a second opinion, and grown until something is found', async ({ page }) => {
  await finish(
    page,
    makeLink('/', box({ width: 5, height: 4, generations: 4, motion: { dx: -2 }, limits: { maxCells: 4 } })),
  );
  const files = unzipSync(await downloadOf(page, button(page, 'Download a proof')));
  expect(faultOfProof(strFromU8(files['problem.cnf']), strFromU8(files['proof.drat']))).toBeUndefined();
  expect(strFromU8(files['statement.txt'])).toContain('DRAT proof');
  await press(page, 'Get a second opinion');
  await expect(page.getByText(/^Checks:/)).toContainText('second opinion from');
  await page.reload();
  expect(await copiedBy(page, button(page, 'Copy the statement'))).toMatch(
    /Checks: a DRAT proof.*a second opinion from.* Version .*\n.*#v1\./,
  );

  await finish(page, makeLink('/', box({ width: 3, height: 3, generations: 4, motion: { dx: -2 } })));
  await press(page, 'Grow the box');
  await expect(status(page)).toContainText(/\d found/);
  await press(page, 'Open in viewer');
  await expect(page).toHaveURL(/\/view\//);
});

test('a ship search with none grows to the next width', async ({ page }) => {
  await finish(
    page,
    makeLink('/ships/', { format: 'lifesmith-ships', version: 1, velocity: 'c/3', symmetry: 'even', maxWidth: 8 }),
  );
  await expect(button(page, 'Survey')).toBeVisible();
  await press(page, 'Grow the width');
  await expect(status(page)).toContainText(/\d found/);
  await expect(page.getByRole('rowheader')).toHaveText(['10', '12', '14', '16']);
});
