import { expect, test } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { expectDrawing, openDrawing, pixelOf } from './editor-support.js';
import { button, drop, field, status } from './page.js';

test.use({ hasTouch: true, isMobile: true, viewport: { width: 390, height: 800 } });

/** A function that puts fingers down, moves them or lifts them. */
async function fingersOn(page) {
  const devTools = await page.context().newCDPSession(page);
  return (phase, ...points) =>
    devTools.send('Input.dispatchTouchEvent', {
      type: `touch${phase}`,
      touchPoints: points.map(([x, y], id) => ({ x, y, id })),
    });
}

async function middleOf(control) {
  const { x, y, width, height } = await control.boundingBox();
  return [Math.round(x + width / 2), Math.round(y + height / 2)];
}

test('in the viewer one finger pans, two zoom, and the page stays where it is', async ({ page }) => {
  await page.goto('/view/');
  await expect(status(page)).toContainText('population 36');
  await drop(page, '2o$2o!');
  await expect(page.getByText('24 px a cell')).toBeVisible();
  const touch = await fingersOn(page);
  const [x, y] = await middleOf(field(page));
  const isOnAt = (pixel) =>
    field(page).evaluate((canvas, [x, y]) => {
      const { left, top } = canvas.getBoundingClientRect();
      return canvas.getContext('2d').getImageData(x - left, y - top, 1, 1).data[0] < 100;
    }, pixel);
  await expect.poll(() => isOnAt([x + 12, y + 12])).toBe(true);
  await touch('Start', [x, y]);
  await touch('Move', [x + 96, y - 72]);
  await touch('End');
  await expect.poll(() => isOnAt([x + 108, y - 60])).toBe(true);
  expect(await isOnAt([x + 12, y + 12])).toBe(false);

  await touch('Start', [x - 120, y], [x + 120, y]);
  await touch('Move', [x - 60, y], [x + 60, y]);
  await touch('End');
  await expect(page.getByText('12 px a cell')).toBeVisible();
  await expect.poll(() => isOnAt([x + 54, y - 30])).toBe(true);
  expect(await page.evaluate(() => [scrollY, visualViewport.scale])).toEqual([0, 1]);
});

test('in the viewer a copied post opens in its rule, and a pinch with Draw chosen draws nothing', async ({ page }) => {
  await page.goto('/view/');
  await button(page, 'Paste').tap();
  await page.getByRole('dialog').getByLabel('Pattern').fill('x = 5, y = 5, rule = B36/S23\n2b3o$bo2bo$o3bo$o2bo$3o!');
  await button(page, 'Next').tap();
  await expect(status(page)).toContainText('population 12');
  await expect(page.getByRole('textbox', { name: 'Rule' })).toHaveValue('B36/S23');
  await button(page, 'Draw').tap();
  const touch = await fingersOn(page);
  const [x, y] = await middleOf(field(page));
  for (const slip of [0, 30]) {
    await touch('Start', [x - 120, y]);
    await touch('Move', [x - 120, y + slip]);
    await touch('Start', [x - 120, y + slip], [x + 120, y]);
    await touch('Move', [x - 100, y], [x + 100, y]);
    await touch('End');
  }
  await page.touchscreen.tap(x + 120, y + 60);
  await expect(status(page)).toContainText('population 13');
});

test('in the editor a tap sets a cell, and a pinch draws nothing', async ({ page }) => {
  const size = await openDrawing(page, '???');
  const [left, right] = [await pixelOf(page, size, 0, 0), await pixelOf(page, size, 2, 0)];
  await page.touchscreen.tap(...left);
  await button(page, 'Draw on').tap();
  const touch = await fingersOn(page);
  await touch('Start', right);
  await touch('Start', right, left);
  await touch('Move', [right[0] + 40, right[1]], left);
  await touch('End');
  await expectDrawing(page, 'o??');
});

test('in the arcade a finger held on an arrow keeps the player walking', async ({ page }) => {
  await page.goto('/arcade/');
  await expect(field(page)).toBeVisible();
  await drop(page, readFileSync('tests/fixtures/game-v1.json'), 'game.json');
  await expect(page).toHaveURL(/#saved=/);
  await button(page, 'Start').tap();
  const touch = await fingersOn(page);
  await touch('Start', await middleOf(button(page, 'Press right')));
  await expect(status(page)).toContainText('You win');
});
