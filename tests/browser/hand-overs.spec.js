import { expect, test } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { makeLink } from '../../src/lib/formats/common/link';
import { parsePattern } from '../../src/lib/formats/patterns/file';
import { toRows } from '../../src/lib/life/pattern';
import { choose, drop, field, press, status } from './page.js';
import { C3_FRONT, define, finished, openSearch, run } from './search-page.js';

const TITLES = {
  '/': 'Search',
  '/ships/': 'Spaceship extender',
  '/fill/': 'Still-life filler',
  '/view/': 'Viewer',
  '/arcade/': 'Arcade',
};
const heading = (page) => page.getByRole('heading', { level: 1 });
const named = (name) => (page) => expect(page.getByLabel('Name', { exact: true })).toHaveValue(name);
const showing = (text) => (page) => expect(page.getByRole('main')).toContainText(text);
const velocity = (text) => (page) => expect(page.getByLabel('Velocity')).toHaveValue(text);
const linkTo = (fixture) => makeLink('https://example.org/', JSON.parse(readFileSync(`tests/fixtures/${fixture}`)));

/** What is dropped, the route that it belongs to, and how to tell that it has arrived. */
const DROPS = [
  [{ path: 'tests/fixtures/definition-v1.json' }, '/', named('definition-v1')],
  [{ path: 'tests/fixtures/ships-v1.json' }, '/ships/', velocity('c/3')],
  [{ path: 'tests/fixtures/game-v1.json' }, '/arcade/', showing('Coin run')],
  [{ path: 'tests/fixtures/search-v1.lifesmith' }, '/', named('search-v1')],
  [{ path: 'tests/fixtures/ships-save-v1.lifesmith' }, '/ships/', showing(/Paused|Finished/)],
  [{ path: 'tests/cases/imports/wls061-glider.wdf' }, '/', named('wls061-glider')],
  [{ path: 'tests/cases/imports/jls-glider.jdf' }, '/', named('jls-glider')],
  [{ path: 'tests/cases/imports/lls-parents.txt' }, '/', named('lls-parents')],
  [{ path: 'tests/cases/imports/rlifesrc-short-config.json' }, '/', named('rlifesrc-short-config')],
  [{ path: 'tests/cases/masks/square-20.pbm' }, '/fill/', showing('20 × 20')],
  [{ path: 'static/icon.png', type: 'image/png' }, '/fill/', showing('icon.png')],
  [{ link: linkTo('definition-v1.json') }, '/', named(/ in \d+ by \d+/)],
  [{ link: linkTo('ships-v1.json') }, '/ships/', showing('Ready')],
  [{ link: linkTo('fill-v1.json') }, '/fill/', showing('3 × 3')],
  [{ link: linkTo('game-v1.json') }, '/arcade/', showing('Coin run')],
  [{ link: readFileSync('tests/fixtures/pattern-link-v1.txt', 'utf8') }, '/view/', showing('Shared pattern')],
];

async function visit(page, route) {
  await page
    .getByRole('navigation')
    .locator(`a[href$="${new URL(route, page.url()).href}"]`)
    .click();
  await expect(heading(page)).toHaveText(TITLES[route]);
  await expect(field(page)).toBeVisible();
}

for (const start of Object.keys(TITLES)) {
  test(`a file or link of each kind, dropped on ${start}, opens in its own tool`, async ({ page }) => {
    await page.goto(start);
    for (const [{ path, type, link }, route, hasArrived] of DROPS) {
      await test.step(path ?? `a link to ${route}`, async () => {
        await visit(page, start);
        await (link ? drop(page, link) : drop(page, readFileSync(path), path.split('/').at(-1), type));
        await expect(heading(page)).toHaveText(TITLES[route]);
        await hasArrived(page);
        // The definition among the fixtures contradicts itself, which the editor says a moment later.
        await expect(page.getByRole('alert').filter({ hasNotText: 'Contradiction at cell (2, 1)' })).toHaveCount(0);
      });
    }
  });
}

test('a pattern dropped on the filler or the arcade goes to the viewer, and other text stays', async ({ page }) => {
  await page.goto('/');
  for (const [start, name] of Object.entries({ '/fill/': 'torus.rle', '/arcade/': 'highlife.mc.gz' })) {
    await visit(page, start);
    await drop(page, 'Some words, pasted by mistake');
    await expect(page.getByRole('alert')).toContainText('Cannot open the pasted text');
    await expect(heading(page)).toHaveText(TITLES[start]);
    await drop(page, readFileSync(`tests/cases/files/${name}`), name);
    await expect(heading(page)).toHaveText('Viewer');
    await showing(name.split('.')[0])(page);
  }
});

test('a solution opens in the viewer', async ({ page }) => {
  await run(page, define({ width: 3, height: 3, generations: 2 }));
  await finished(page, 2);
  await press(page, 'Open in the viewer');
  await expect(status(page)).toHaveText('Generation 0, population 3');
});

test('no partial is on offer in place of a solution that is still being read', async ({ page }) => {
  await openSearch(page, define({ width: 3, height: 3, generations: 2 }));
  const views = await page.evaluateHandle(() => {
    const seen = new Set();
    const labelled = (label) => document.querySelector(`[aria-label="${label}"]`);
    const look = () => labelled('Status').textContent.includes('Finished') && seen.add(labelled('Shown').value);
    new MutationObserver(look).observe(document.body, { subtree: true, childList: true, characterData: true });
    return seen;
  });
  await press(page, 'Start');
  await finished(page, 2);
  await expect(page.getByLabel('Shown', { exact: true })).toHaveValue('solution');
  expect(await views.evaluate((seen) => [...seen].filter((view) => view !== 'drawing'))).toEqual(['solution']);
});

test('an editor’s partial goes to the ship extender, which completes it', async ({ page }) => {
  const front = toRows(parsePattern(C3_FRONT).pattern).map((row) => `..${row}..`);
  const rows = ['.'.repeat(20), ...front, ...Array(3).fill('x'.repeat(20))];
  const lastLines = Object.fromEntries(
    [1, 2].map((each) => [each, rows.map((_, y) => (y < 12 ? '?' : 'x').repeat(20))]),
  );
  const cells = { 0: rows, ...lastLines };
  await openSearch(page, define({ width: 20, height: rows.length, generations: 3, motion: { dy: -1 }, cells }));
  await press(page, 'Single step');
  await press(page, 'Extend in the ship tool');
  await velocity('c/3')(page);
  await expect(page.getByText('A front heading north')).toBeVisible();
  await press(page, 'Start');
  await expect(page.getByRole('button', { name: /^Ship 1,/ })).toBeVisible();
});

for (const [setUp, rle, text] of [
  ['New stator', '2o$o$3bo$2b2o!', 'Period 2, 6 cells'],
  ['Complete this partial', 'bo$2bo$3o!', 'Lines to add'],
  ['Find a predecessor', '3o!', 'Generations back'],
]) {
  test(`a selection in the viewer goes to ${setUp}`, async ({ page }) => {
    await page.goto('/view/');
    await expect(status(page)).toContainText('population 36');
    await drop(page, rle);
    await showing('Pasted pattern')(page);
    await field(page).press('Control+a');
    await expect(page.getByText('selected')).toBeVisible();
    await choose(page, 'Edit', setUp);
    await expect(page.getByRole('dialog', { name: setUp })).toContainText(text);
    await press(page, 'Create the search');
    await named(setUp)(page);
  });
}
