import { expect, test } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { button, expectAccessible, field, status } from './page.js';

const COIN_RUN = JSON.parse(readFileSync('tests/fixtures/game-v1.json', 'utf8'));
const CRATES_SOLUTION = readFileSync('tests/fixtures/crates-solution.txt', 'utf8').trim();
const ARROWS = { U: 'ArrowUp', D: 'ArrowDown', L: 'ArrowLeft', R: 'ArrowRight' };

const rules = (page) => page.getByRole('list', { name: 'Rules' }).getByRole('listitem');

async function openGame(page, game) {
  const file = { name: 'game.json', mimeType: 'application/json', buffer: Buffer.from(JSON.stringify(game)) };
  await page.getByLabel('Open file').setInputFiles(file);
}

async function openCoinRun(page, changes = {}) {
  await openGame(page, { ...COIN_RUN, ...changes });
  await expect(page).toHaveURL(/#saved=/);
}

async function savedFile(page) {
  const [file] = await Promise.all([page.waitForEvent('download'), button(page, 'Save file').click()]);
  return JSON.parse(readFileSync(await file.path(), 'utf8'));
}

test.beforeEach(async ({ page }) => {
  await page.goto('/arcade/');
});

test('the demo has ten rules, waits for Start, sounds, and shows its matches when paused', async ({ page }) => {
  await expect(rules(page)).toHaveCount(10);
  await field(page).press('ArrowRight');
  await expect(status(page)).toContainText('Ready');
  await page.evaluate(() => {
    const { start } = OscillatorNode.prototype;
    window.tones = 0;
    OscillatorNode.prototype.start = function (when) {
      window.tones++;
      start.call(this, when);
    };
  });
  await button(page, 'Start').click();
  await expect.poll(() => page.evaluate(() => window.tones)).toBeGreaterThan(0);
  await button(page, 'Pause').click();
  await expect(button(page, 'Continue')).toBeVisible();

  await button(page, 'Reset').click();
  await button(page, 'Mute').click();
  await page.evaluate(() => (window.tones = 0));
  await button(page, 'Step').click();
  await expect(status(page)).toContainText('Paused at tick 1');
  await expect(rules(page).filter({ hasText: 'Monster wanders' })).toContainText(/3 will happen\s+9 lost a conflict/);
  for (let i = 0; i < 4; i++) await button(page, 'Step').click();
  expect(await page.evaluate(() => window.tones)).toBe(0);
});

test('the puzzle is won by keyboard', async ({ page }) => {
  await page.clock.install();
  await page.reload();
  await button(page, 'Examples').press('Enter');
  await page.getByRole('menuitem', { name: 'Crates and pits' }).press('Enter');
  await expect(page.getByRole('menu')).toBeHidden();
  await expect(page.getByText('Moves left 70')).toBeVisible();
  // With the clock stopped, a slow machine cannot turn a tap into a held key.
  await page.clock.pauseAt(Date.now() + 600_000);
  await button(page, 'Start').press('Enter');
  for (const letter of CRATES_SOLUTION) await page.keyboard.press(ARROWS[letter]);
  await page.clock.runFor(5000);
  await expect(status(page)).toContainText('You win');
  await expect(page.getByText(`Moves left ${70 - CRATES_SOLUTION.length}`)).toBeVisible();
});

test('a gamepad starts the game and moves the player, by its pad and by its stick', async ({ page }) => {
  await page.clock.install();
  await page.reload();
  await openCoinRun(page);
  await page.clock.pauseAt(Date.now() + 600_000);
  await page.evaluate(() => {
    window.pad = { axes: [0, 0], buttons: Array.from({ length: 17 }, () => ({ pressed: false })) };
    navigator.getGamepads = () => [null, window.pad];
  });
  const tap = async (number) => {
    for (const [pressed, milliseconds] of [
      [true, 40],
      [false, 500],
    ]) {
      await page.evaluate(([number, pressed]) => (window.pad.buttons[number].pressed = pressed), [number, pressed]);
      await page.clock.runFor(milliseconds);
    }
  };
  await tap(9);
  await expect(status(page)).toContainText('Running');
  await tap(15);
  await expect(page.getByText('Score 1')).toBeVisible();
  await page.evaluate(() => (window.pad.axes[0] = 0.9));
  await page.clock.runFor(2000);
  await expect(status(page)).toContainText('You win');
});

test('on a phone, the arrows on the screen move the player', async ({ browser }) => {
  const page = await browser.newPage({ hasTouch: true, viewport: { width: 390, height: 800 } });
  await page.goto('/arcade/');
  await openCoinRun(page);
  await button(page, 'Start').tap();
  for (const way of ['up', 'down', 'left', 'right']) await button(page, `Press ${way}`).tap();
  await expect(page.getByText(/Score [12]/)).toBeVisible();
  await page.close();
});

test('a rule built in the editor acts in the shared link', async ({ page, browser }) => {
  await button(page, 'New game').click();
  await expect(rules(page)).toHaveCount(1);
  await button(page, 'Add rule').click();
  const brush = (name) => button(page.getByRole('group', { name: 'Rule brush' }), name).click();
  await brush('Coin');
  await button(page, /^Before, right:/).click();
  await brush('Player');
  await button(page, /^After, right:/).click();
  await brush('empty');
  await button(page, /^After, centre:/).click();
  await expect(button(page, 'After, right: Player, moved from centre')).toBeVisible();
  await page.getByLabel('Arrow to press').selectOption('right');
  await page.getByLabel('Symmetry').selectOption('four-way');
  await expect(page.getByRole('group', { name: 'Symmetric forms' }).getByRole('figure')).toHaveCount(4);
  await button(page, 'Goals and counters').click();
  await button(page, 'Add goal').click();
  await expectAccessible(page);
  await button(page, 'Share').click();

  const friend = await browser.newPage();
  await friend.goto(await page.getByRole('textbox', { name: 'Link' }).inputValue());
  await expect(rules(friend)).toHaveCount(2);
  await button(friend, 'Start').click();
  await friend.keyboard.down('ArrowRight');
  await expect(status(friend)).toContainText('You win');
  await friend.close();
});

test('a type is added and painted while the game runs, is undone and redone, and survives a reload', async ({
  page,
}) => {
  await openCoinRun(page);
  await button(page, 'Start').click();
  await button(page, 'Add type').click();
  await page.getByLabel('Type name').fill('Lava');
  await button(page, 'Blank sprite').click();
  await button(page, /^Sprite, row/).press('Space');
  await button(page, 'Done').click();
  await field(page).press('Shift+ArrowRight');
  await field(page).press('Enter');
  await expect(status(page)).toContainText('Running');
  const game = await savedFile(page);
  expect(game.types[2]).toMatchObject({ name: 'Lava', sprite: ['r.......', ...Array(7).fill('........')] });
  expect(game.level).toEqual([`@${game.types[2].symbol}.c`]);
  await page.keyboard.press('Control+z');
  expect((await savedFile(page)).level).toEqual(COIN_RUN.level);
  await button(page, 'Redo').click();
  expect(await savedFile(page)).toEqual(game);
  await page.reload();
  await expect(button(page, 'Lava')).toBeVisible();
  expect(await savedFile(page)).toEqual(game);
});

test('deleting a type that rules use asks first', async ({ page }) => {
  await button(page, 'Monster').click();
  await button(page, 'Edit type').click();
  await button(page, 'Delete Monster').click();
  await expect(page.getByRole('dialog', { name: 'Delete Monster?' })).toContainText('Monster wanders');
  await button(page, 'Keep it').click();
  await expect(rules(page)).toHaveCount(10);
  await button(page, 'Delete Monster').click();
  await button(page, 'Delete anyway').click();
  await expect(rules(page)).toHaveCount(9);
  await button(page, 'Undo').click();
  await expect(rules(page)).toHaveCount(10);
});

test('a bad file is refused with its rule and cause, and the open game stays', async ({ page }) => {
  await openGame(page, { ...COIN_RUN, rules: [{ ...COIN_RUN.rules[1], pattern: { centre: 'Gold' } }] });
  await expect(page.getByText('rule "Collect": unknown cell type "Gold"')).toBeVisible();
  await expect(rules(page)).toHaveCount(10);
});

test('markup in a game stays text', async ({ page }) => {
  const markup = '<img src=x onerror=alert(1)>';
  const named = JSON.parse(JSON.stringify(COIN_RUN).replace(/"(Coin|Coin run|Score|Collect)"/g, `"${markup}"`));
  await openCoinRun(page, { ...named, about: markup });
  await rules(page).filter({ hasText: markup }).getByRole('button').click();
  await expect(page.getByLabel('Rule name')).toHaveValue(markup);
  await expect(page.locator('img[src=x]')).toHaveCount(0);
});

test('half a rule does not act on a running game', async ({ page }) => {
  await openCoinRun(page);
  await expect(status(page)).toContainText('Press Start');
  await button(page, 'Start').click();
  await button(page, 'Add rule').click();
  await page.getByRole('group', { name: 'Rule brush' }).getByRole('button', { name: 'empty', exact: true }).click();
  await page.getByRole('button', { name: /^After, centre/ }).click();
  await expect(status(page)).toContainText('Paused');
  await expect(rules(page).last()).toContainText(/\d+ will happen/);
});
