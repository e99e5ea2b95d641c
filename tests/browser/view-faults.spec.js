/** What a new user of the viewer runs into, one test for each kind. */
import { expect, test } from '@playwright/test';
import { strToU8, zipSync } from 'fflate';
import { makeLink } from '../../src/lib/formats/common/link';
import { patternDocument } from '../../src/lib/formats/patterns/document';
import { enter, paste } from './editor-support.js';
import { button, clipboard, downloadOf, drop, field, press, status } from './page.js';

const REPLICATOR = 'Look:\nx = 5, y = 5, rule = B36/S23\n2b3o$bo2bo$o3bo$o2bo$3o!';
const messages = (page) => page.getByRole('region', { name: 'Messages' });
const rule = (page) => page.getByRole('textbox', { name: 'Rule' });
const expectAt = (page, generation, population) =>
  expect(status(page)).toHaveText(`Generation ${generation}, population ${population}`);

async function example(page, name) {
  await press(page, 'Examples');
  await page.getByRole('menuitem', { name }).first().click();
  await expect(page.getByRole('menu')).toBeHidden();
}

test.beforeEach(async ({ page }) => {
  await page.goto('/view/');
  await expectAt(page, 0, 36);
});

test('a paste in another rule says so, and can keep it', async ({ page }) => {
  await press(page, 'Draw');
  await paste(page, REPLICATOR);
  await expect(page.getByText('It comes in B36/S23, and would run here in B3/S23')).toBeVisible();
  await press(page, 'Open it by itself');
  await expectAt(page, 0, 12);
  await expect(rule(page)).toHaveValue('B36/S23');
});

test('a torus takes the pattern on show, loses no pasted cell, and is not handed down', async ({ page }) => {
  await enter(page, 'Rule', 'B3/S23:T64,64');
  await expect(messages(page)).toContainText('moved to the middle');
  await expectAt(page, 0, 36);
  await drop(page, 'x = 0, y = 0, rule = B3/S23:T8,8\n!');
  await expectAt(page, 0, 0);
  await press(page, 'Draw');
  await paste(page, 'o9bo10$o!');
  await expect(button(page, 'Mirror')).toBeVisible();
  await field(page).press('Enter');
  await expectAt(page, 0, 3);
  await example(page, 'Blank');
  await expect(rule(page)).toHaveValue('B3/S23');
});

test('an identity goes with its selection, and a long search for one can be stopped', async ({ page }) => {
  await drop(page, '3o!');
  await expectAt(page, 0, 3);
  await press(page, 'Identify');
  await expect(page.getByText('period 2 oscillator')).toBeVisible();
  await field(page).press('Control+a');
  await expect(page.getByText('period 2 oscillator')).toBeHidden();

  await press(page, 'Pan');
  await drop(page, 'bo$2bo$3o2000$2000b2o$2000b2o!');
  await expectAt(page, 0, 9);
  await press(page, 'Identify');
  await press(page, 'Stop identifying');
  await field(page).press('n');
  await expectAt(page, 1, 9);
});

test('keys work after a menu or a tick box, and none is lost', async ({ page }) => {
  await example(page, 'Acorn');
  await expectAt(page, 0, 7);
  await page.keyboard.press('Space');
  await expect(button(page, 'Pause')).toBeVisible();
  await paste(page, 'no pattern');
  await expect(messages(page)).toContainText('no pattern was found');
  await expect(button(page, 'Pause')).toBeVisible();
  await page.keyboard.press('r');
  await expectAt(page, 0, 7);
  await page.getByLabel('Follow').check();
  await page.keyboard.press('n');
  await expectAt(page, 1, 8);
  await field(page).evaluate((canvas) => {
    for (let i = 0; i < 20; i++) canvas.dispatchEvent(new KeyboardEvent('keydown', { key: 'n', bubbles: true }));
  });
  await expect(status(page)).toContainText('Generation 21,');
});

test('Undo outlasts another ceiling, and generation 0 another rule', async ({ page }) => {
  await enter(page, 'Go to generation', 30);
  await expectAt(page, 30, 41);
  await enter(page, 'Rule', 'B36/S23');
  await page.getByLabel('Ceiling').selectOption('64');
  await enter(page, 'Go to generation', 0);
  await expectAt(page, 0, 36);
  await expect(rule(page)).toHaveValue('B36/S23');
  for (let times = 0; times < 2; times++) await field(page).press('Control+z');
  await expectAt(page, 30, 41);
  await expect(rule(page)).toHaveValue('B3/S23');
});

test('Back and Forward go between a link and the pattern before', async ({ page }) => {
  await expect(page).toHaveURL(/#saved=/);
  await page.goto(makeLink('/view/', patternDocument('3o!')));
  await expectAt(page, 0, 3);
  await expect(page).toHaveURL(/#saved=/);
  await page.goBack();
  await expectAt(page, 0, 36);
  await page.goForward();
  await expectAt(page, 0, 3);
  await expect(messages(page)).toBeEmpty();
});

test('a number that is refused holds back the button that left its box', async ({ page }) => {
  await press(page, 'Export');
  await page.getByLabel('Format').selectOption('png');
  await page.getByLabel('Pixels a cell').fill('100');
  await press(page, 'Download');
  await expect(messages(page)).toContainText('from 1 to 64');
  await page.getByLabel('Pixels a cell').fill('10');
  expect((await downloadOf(page, button(page, 'Download'))).readUInt32BE(16)).toBe(360);
});

test('a copy is begun while its key or click is being handled, as Safari demands', async ({ page }) => {
  await page.evaluate(() => {
    for (const name of ['write', 'writeText']) {
      const write = navigator.clipboard[name].bind(navigator.clipboard);
      const isAllowed = () => ['click', 'keydown'].includes(window.event?.type);
      navigator.clipboard[name] = (data) => (isAllowed() ? write(data) : Promise.reject(new Error('too late')));
    }
  });
  await field(page).press('Control+c');
  await expect.poll(() => clipboard(page)).toContain('x = 36, y = 9');
  await press(page, 'Share');
  await expect.poll(() => clipboard(page)).toContain('/view/#');
  await press(page, 'Export');
  await page.getByLabel('Format').selectOption('macrocell');
  await press(page, 'Copy');
  await expect.poll(() => clipboard(page)).toContain('[M2]');
  await page.getByRole('link', { name: 'Fill' }).click();
  await press(page, 'Copy to clipboard');
  await expect.poll(() => clipboard(page)).toMatch(/^x = /);
});

test('an unknown address leads back', async ({ page }) => {
  expect((await page.goto('/viewer/of/nothing')).status()).toBe(404);
  await page.getByRole('link', { name: 'Go to Lifesmith' }).click();
  await expect(status(page)).toContainText('Ready');
});

test('of a zip or of several files, one is chosen and the others stay on offer', async ({ page }) => {
  await drop(page, zipSync({ 'a/blinker.rle': strToU8('3o!'), 'a/block.rle': strToU8('2o$2o!') }), 'small.zip');
  await press(page, 'a/block.rle');
  await expectAt(page, 0, 4);
  await press(page, 'Open another');
  await press(page, 'a/blinker.rle');
  await expectAt(page, 0, 3);
  const files = ['o!', '2o!'].map((text, at) => ({ name: `${at}.rle`, mimeType: '', buffer: Buffer.from(text) }));
  await page.getByLabel('Open file').setInputFiles(files);
  await press(page, '1.rle');
  await expectAt(page, 0, 2);
});

test('dying cells have a colour, and outlast a paste and a reload', async ({ page }) => {
  const hasOrange = (canvas) => {
    const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
    return new Uint32Array(data.buffer).includes(0xff1a4ae0);
  };
  const ship = "x = 2, y = 2, rule = Brian's Brain\n2A$2B!";
  await drop(page, ship);
  await expectAt(page, 0, 4);
  await expect.poll(() => field(page).evaluate(hasOrange)).toBe(true);
  await enter(page, 'Go to generation', 9);
  await expectAt(page, 9, 4);
  await press(page, 'Draw');
  await paste(page, ship);
  await press(page, 'Turn');
  await field(page).press('Enter');
  await expectAt(page, 9, 8);
  await page.reload();
  await enter(page, 'Go to generation', 1009);
  await expectAt(page, '1,009', 8);
  await enter(page, 'Rule', 'Life');
  await expect(messages(page)).toContainText('only the on cells are kept');
  await expectAt(page, '1,009', 4);
});
