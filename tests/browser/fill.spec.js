import { expect, test } from '@playwright/test';
import { decodePng as decode, encodePng as encode } from '../support/png.js';
import { readFileSync } from 'node:fs';
import { cellsOf, isStillLife, MASKS } from '../support/fillings.js';
import { button, expectAccessible, field, status } from './page.js';

const figure = (page, name) => page.locator(`dt:text-is("${name}") + dd`);
const openFile = (page, name, buffer) =>
  page.getByLabel('Open file').setInputFiles({ name, mimeType: '', buffer: Buffer.from(buffer) });

async function exported(page, format) {
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, format).click()]);
  return readFileSync(await download.path());
}

async function rowsOf(page) {
  const lines = String(await exported(page, 'Plain text'))
    .toLowerCase()
    .split('\n');
  return lines.filter((line) => /^[.o]/.test(line));
}

function coloursOf(page) {
  return field(page).evaluate((canvas) => {
    const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
    const colours = new Set();
    for (let at = 0; at < data.length; at += 4) colours.add(`${data[at]},${data[at + 1]},${data[at + 2]}`);
    return [...colours];
  });
}

async function pause(page) {
  await button(page, 'Pause').click();
  await expect(status(page)).toContainText('A still life');
}

async function fillSquare(page, size) {
  await button(page, 'square').click();
  await page.getByLabel('Size').fill(String(size));
  await page.keyboard.press('Enter');
  await expect(figure(page, 'Mask')).toHaveText(`${size * size} cells`);
}

test.beforeEach(async ({ page }) => {
  page.on('pageerror', (error) => expect.soft(error).toBeUndefined());
  await page.goto('/fill/');
  await expect(status(page)).toContainText('Improving');
  await page.getByLabel('Time limit').selectOption('Until stopped');
});

test('typed text is filled, and is the same after a reload and through a link', async ({ page, browser }) => {
  await page.getByLabel('Text', { exact: true }).fill('<i>&\n%');
  await expect(page.locator('header').last()).toContainText('<i>& %');
  await button(page, 'beads').click();
  await pause(page);
  const rows = await rowsOf(page);
  expect(isStillLife(rows)).toBe(true);
  await expect(figure(page, 'Population')).toHaveText(String(cellsOf(rows).length));

  await page.reload();
  await expect(page.getByLabel('Text', { exact: true })).toHaveValue('<i>&\n%');
  expect(await rowsOf(page)).toEqual(rows);

  await button(page, 'Share').click();
  const other = await browser.newPage();
  await other.goto(await page.getByRole('textbox', { name: 'Link' }).inputValue());
  expect(await rowsOf(other)).toEqual(rows);
  await expect(button(other, 'beads')).toHaveAttribute('aria-pressed', 'true');
  const svg = String(await exported(other, 'SVG'));
  const titleOf = (text) => new DOMParser().parseFromString(text, 'image/svg+xml').title;
  expect(await other.evaluate(titleOf, svg)).toBe('<i>& %');
  await other.close();
});

test('a square reaches its proven optimum, is exported, and opens in the viewer', async ({ page }) => {
  await fillSquare(page, 10);
  await expect(status(page)).toContainText('the proven optimum · 54 cells');
  await expect(figure(page, 'Proven optimum')).toHaveText('54');
  expect(decode(await exported(page, 'PNG')).width).toBe(14 * 48);
  expect((await exported(page, 'JPEG')).toString('hex', 0, 2)).toBe('ffd8');
  expect(String(await exported(page, 'LaTeX')).match(/\\cell[A-Z]\{\d/g)).toHaveLength(54);
  expect(String(await exported(page, 'RLE'))).toContain('x = 10, y = 10, rule = B3/S23');
  await button(page, 'Show in viewer').click();
  await expect(page).toHaveURL(/\/view\//);
  await expect(page.getByRole('main')).toContainText('54');
});

test('bad input names its cause, and the picture stays', async ({ page }) => {
  await page.getByLabel('Text', { exact: true }).fill('B');
  await expect(page.locator('header').last()).toContainText('B');
  await pause(page);
  const rows = await rowsOf(page);
  const white = encode({ width: 40, height: 40, channels: 1, data: new Uint8Array(1600).fill(255) });
  const mistakes = {
    'The text is empty': () => page.getByLabel('Text', { exact: true }).fill(''),
    'lacks the character "生"': () => page.getByLabel('Text', { exact: true }).fill('生'),
    'the image is blank': () => openFile(page, 'white.png', white),
    'the image is damaged': () => openFile(page, 'cut.png', white.subarray(0, 50)),
    'the PBM image is cut short': () => openFile(page, 'cut.pbm', 'P1 9 9 1'),
    'from 1 to 1000': () =>
      page
        .getByLabel('Size')
        .fill('1001')
        .then(() => page.keyboard.press('Enter')),
  };
  for (const [message, make] of Object.entries(mistakes)) {
    await make();
    await expect(page.getByText(message)).toBeVisible();
    expect(await rowsOf(page)).toEqual(rows);
  }
});

test('the page still follows its controls after a visit to another tool', async ({ page }) => {
  await page.getByRole('link', { name: 'Arcade' }).click();
  await expect(page).toHaveURL(/arcade/);
  await page.getByRole('link', { name: 'Fill' }).click();
  await fillSquare(page, 30);
  await button(page, 'Erase').click();
  await field(page).click();
  await button(page, 'Undo').click();
  await expect(figure(page, 'Mask')).toHaveText('900 cells');
});

test('a thin mask says to enlarge it', async ({ page }) => {
  await openFile(page, 'line.pbm', 'P1 6 1 111111');
  await expect(page.getByText(/too thin.*enlarge/)).toBeVisible();
});

test('an image keeps its greys through a reload, and transparent pixels are outside', async ({ page }) => {
  const bands = [
    [0, 255],
    [160, 255],
    [0, 0],
  ];
  const data = Uint8Array.from(Array.from({ length: 900 }, (_, i) => bands[Math.floor(i / 300)]).flat());
  await openFile(page, 'bands.png', encode({ width: 30, height: 30, channels: 2, data }));
  await expect(figure(page, 'Mask')).toHaveText('300 cells');
  await pause(page);
  await exported(page, 'RLE');
  await page.reload();
  await page.getByRole('slider', { name: 'Threshold' }).fill('0.9');
  await expect(figure(page, 'Mask')).toHaveText('600 cells');
});

test('the brush works by pointer and by keyboard, and can be undone', async ({ page }) => {
  await fillSquare(page, 30);
  await button(page, 'Erase').click();
  await field(page).press('ArrowRight');
  await field(page).press('Space');
  await expect(figure(page, 'Mask')).toHaveText('879 cells');
  const rows = await rowsOf(page);
  expect([isStillLife(rows), rows[15].slice(16, 21)]).toEqual([true, '.....']);
  await field(page).press('Shift+ArrowRight');
  await expect(figure(page, 'Mask')).toHaveText('864 cells');
  await field(page).press('Control+z');
  await expect(figure(page, 'Mask')).toHaveText('879 cells');
  await field(page).press('Control+z');
  await expect(figure(page, 'Mask')).toHaveText('900 cells');
  await field(page).click();
  await expect(figure(page, 'Mask')).toHaveText('879 cells');
});

test('the fuzzy method steps, settles, and hands its result to the optimiser', async ({ page }) => {
  await page.getByLabel('Open file').setInputFiles(`${MASKS}/letter-b-40.pbm`);
  await expect(figure(page, 'Mask')).toHaveText('838 cells');
  await button(page, 'Fuzzy').click();
  await button(page, 'Step').click();
  await expect(figure(page, 'Steps')).toHaveText('1');
  await expect(button(page, 'RLE')).toBeDisabled();
  await expect.poll(() => coloursOf(page)).toEqual(expect.arrayContaining(['0,0,0', '255,138,240', '18,137,58']));
  await expectAccessible(page);

  await page.getByLabel('Speed').selectOption('Flat out');
  await button(page, 'Auto').click();
  await expect(status(page)).toContainText('Settled', { timeout: 200_000 });
  const settled = await rowsOf(page);
  expect(isStillLife(settled)).toBe(true);
  await button(page, 'Improve this result').click();
  await expect
    .poll(async () => Number(await figure(page, 'Population').textContent()))
    .toBeGreaterThan(cellsOf(settled).length);
});

test('the largest grid fills, and fits in a link', async ({ page }) => {
  await fillSquare(page, 1000);
  await expect.poll(async () => Number(await figure(page, 'Density').textContent())).toBeGreaterThan(0.4);
  await pause(page);
  await button(page, 'Share').click();
  await expect(page.getByRole('textbox', { name: 'Link' })).toHaveValue(/#v1\./);
});

test('an export in mid-run is what the page shows, and a look shows after Fuzzy', async ({ page }) => {
  const cells = (await rowsOf(page)).join('').split('o').length - 1;
  await expect(page.getByText('Paused, so that this is the filling on show')).toBeVisible();
  await expect(status(page)).toContainText(`${cells} cells`);

  await button(page, 'Fuzzy').click();
  await expect(page.getByLabel('Four colours')).toBeChecked();
  await button(page, 'scarlet').click();
  await expect.poll(() => coloursOf(page)).toContain('181,18,27');
});

test('the SVG has the colours of the PNG where marks overlap', async ({ page }) => {
  await button(page, 'neighbours').click();
  const [png, svg] = [await exported(page, 'PNG'), await exported(page, 'SVG')];
  const differing = await page.evaluate(
    async (addresses) => {
      const images = addresses.map((src) => Object.assign(new Image(), { src }));
      await Promise.all(images.map((image) => image.decode()));
      const { width, height } = images[0];
      const [a, b] = images.map((image) => {
        const context = new OffscreenCanvas(width, height).getContext('2d');
        context.drawImage(image, 0, 0, width, height);
        return context.getImageData(0, 0, width, height).data;
      });
      return a.filter((red, at) => at % 4 === 0 && Math.abs(red - b[at]) > 150).length / (width * height);
    },
    [`data:image/png;base64,${png.toString('base64')}`, `data:image/svg+xml;base64,${svg.toString('base64')}`],
  );
  expect(differing).toBeLessThan(0.002);
});
