/** What the tests of all pages share. */
import AxeBuilder from '@axe-core/playwright';
import { expect } from '@playwright/test';
import { readFileSync } from 'node:fs';

export const button = (scope, name) => scope.getByRole('button', { name, exact: true });
export const press = (page, name) => button(page, name).click();
export const status = (page) => page.getByRole('status', { name: 'Status' });
export const field = (page) => page.getByRole('application', { name: 'Field' });
export const clipboard = (page) => page.evaluate(() => navigator.clipboard.readText());

export async function choose(page, menu, item) {
  await press(page, menu);
  await page.getByRole('menu').getByText(item, { exact: true }).click();
  await expect(page.getByRole('menu')).toBeHidden();
}

/** The bytes of what a click on this control downloads. */
export async function downloadOf(page, control) {
  const [download] = await Promise.all([page.waitForEvent('download'), control.click()]);
  return readFileSync(await download.path());
}

/** What a click on this control copies, or else a key. The clipboard outlasts a test, and is written a little late. */
export async function copiedBy(page, control, key) {
  await page.evaluate(() => navigator.clipboard.writeText(''));
  await (key ? control.press(key) : control.click());
  await expect.poll(() => clipboard(page)).not.toBe('');
  return clipboard(page);
}

/** Drops a file, or with no name a text, on the page. */
export function drop(page, content, name, type = '') {
  const dispatch = ({ bytes, text, name, type }) => {
    const dataTransfer = new DataTransfer();
    if (name) dataTransfer.items.add(new File([Uint8Array.from(bytes)], name, { type }));
    else dataTransfer.setData('text/plain', text);
    document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true }));
  };
  return page.evaluate(dispatch, name ? { bytes: [...Buffer.from(content)], name, type } : { text: content });
}

export async function expectAccessible(page) {
  const { violations } = await new AxeBuilder({ page }).analyze();
  const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical');
  expect(serious.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual([]);
}
