import { expect } from '@playwright/test';
import { fromDocument, toDocument } from '../../src/lib/formats/search/definition';
import { makeLink, parseLink } from '../../src/lib/formats/common/link';
import { drawingOf, drawn } from '../support/drawings.js';
import { copiedBy, field } from './page.js';

/** Opens a search, given as `drawn` takes it. */
export async function openDrawing(page, drawing, settings) {
  const definition = drawn(drawing, settings);
  await page.goto(makeLink('/', toDocument(definition)));
  await expectDrawing(page, drawing);
  return definition;
}

/** The definition on the page, read from its link once that is on the clipboard: later, it would replace a paste. */
export async function definitionOn(page) {
  const link = await copiedBy(page, page.getByRole('button', { name: 'Share' }), 'Enter');
  await field(page).press('Shift');
  return fromDocument(parseLink(link)).definition;
}

export async function expectDrawing(page, drawing) {
  await expect.poll(async () => drawingOf(await definitionOn(page))).toBe(drawing);
}

/** The pixel in the middle of a cell, while a field of this size is fitted to the canvas. */
export async function pixelOf(page, { width, height }, x, y) {
  const box = await field(page).boundingBox();
  const scale = Math.min(56, Math.floor(Math.min((box.width - 40) / width, (box.height - 70) / height)));
  return [
    box.x + box.width / 2 + (x + 0.5 - width / 2) * scale,
    box.y + (box.height - 30) / 2 + (y + 0.5 - height / 2) * scale,
  ];
}

export async function drag(page, size, from, to) {
  await page.mouse.move(...(await pixelOf(page, size, ...from)));
  await page.mouse.down();
  await page.mouse.move(...(await pixelOf(page, size, ...to)));
  await page.mouse.up();
}

export async function paste(page, text) {
  await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
  await field(page).press('Control+v');
}

/** Types into a box, and ends with Enter. */
export async function enter(scope, label, value) {
  const box = scope.getByLabel(label, { exact: true });
  await box.fill(String(value));
  await box.press('Enter');
}
