/** Results of version 2 leave the page as RLE that runs as the search did. */
import { expect, test } from '@playwright/test';
import { parsePattern } from '../../src/lib/formats/patterns/file';
import { loadPatternText } from '../../src/lib/formats/patterns/text';
import { identifyTree } from '../../src/lib/hashlife/finding';
import { identify } from '../../src/lib/life/identify';
import { population } from '../../src/lib/life/pattern';
import { openDrawing } from './editor-support.js';
import { button, copiedBy, downloadOf, press, status } from './page.js';
import { shownSolution } from './search-page.js';

async function firstOf(page, example) {
  await page.goto('/');
  await press(page, 'Examples');
  await page.getByRole('menuitem', { name: new RegExp(`^${example}`) }).click();
  await expect(page.getByLabel('Name')).toHaveValue(example);
  await page.getByRole('combobox', { name: 'Find' }).selectOption('first');
  await press(page, 'Start');
  await expect(status(page)).toContainText(/(Paused|Finished) · 1 solution/);
}

/** What the card, the field in two generations and the download give. */
async function textsOf(page) {
  const texts = [await copiedBy(page, button(page, 'Copy RLE')), await shownSolution(page)];
  await press(page, 'Later');
  texts.push(await shownSolution(page));
  return [...texts, String(await downloadOf(page, button(page, 'Download the solutions')))];
}

for (const [example, kind] of Object.entries({ Wicks: 'p2 wick', Agars: 'p2 agar' })) {
  test(`${example} are named so, and go out on a torus`, async ({ page }) => {
    await firstOf(page, example);
    await expect(page.getByRole('list', { name: 'Solutions' })).toContainText(kind);
    for (const text of await textsOf(page)) {
      const pattern = loadPatternText(text);
      expect(pattern.world.bounds.width).toBe(6);
      expect(identifyTree(pattern).period).toBe(2);
    }
  });
}

test('a rule that the search chose is shown, and goes out with its ship', async ({ page }) => {
  await firstOf(page, 'A knightship in any rule');
  await expect(page.getByText('(2,1)c/5 spaceship')).toBeVisible();
  for (const text of await textsOf(page)) {
    const { pattern, rule } = parsePattern(text);
    expect(identify(pattern, rule)).toMatchObject({ period: 5, dx: -2, dy: -1 });
    await expect(page.getByTitle('Copy the rule')).toHaveText(rule.name);
  }
});

for (const [goal, isLeast] of Object.entries({
  'minimise-rotor': ({ rotor }) => population(rotor) === 2,
  'minimise-box': ({ rotor }) => rotor.width * rotor.height === 9,
})) {
  test(`${goal} ends with the least on show`, async ({ page }) => {
    await openDrawing(page, Array(2).fill(Array(5).fill('?????').join('/')).join(' '));
    await page.getByRole('combobox', { name: 'Find' }).selectOption(goal);
    await press(page, 'Start');
    await expect(status(page)).toContainText('Finished');
    const { pattern, rule } = parsePattern(await shownSolution(page));
    expect(isLeast(identify(pattern, rule))).toBe(true);
  });
}
