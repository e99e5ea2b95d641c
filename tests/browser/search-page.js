/** What the tests and the benchmark of the search page share. */
import { expect } from '@playwright/test';
import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { button, copiedBy, downloadOf, status } from './page.js';

export const find = (page, label) =>
  page.getByLabel('Find', { exact: false }).and(page.locator('select')).selectOption({ label });
export const define = (settings) => ({ format: 'lifesmith-search', version: 1, ...settings });
export const known = (name) => JSON.parse(readFileSync(`tests/cases/search/${name}.json`, 'utf8'));

/** Runs for some seconds, and finds solutions all the while. */
export const STILL_LIFES = { definition: define({ width: 7, height: 7, generations: 1 }), count: 127_424 };
/** Runs for ever, as far as a test can tell. */
export const ENDLESS = define({ width: 40, height: 40, generations: 7, motion: { dx: -3 } });
/** The front of a c/3 ship that heads north. */
export const C3_FRONT =
  '7bo$5b4o$b2ob2o3bo$b2o2bo3bo$o2bo7bo$11bo$6b2obo$6b2o$6bobo$8b2o3bo$8b2ob4o$9bobo3bo$11bo2bo$10bo!';

export async function openFile(page, content, name = 'search.json') {
  const text = typeof content === 'string' || Buffer.isBuffer(content) ? content : JSON.stringify(content);
  await page.getByLabel('Open file').setInputFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(text) });
}

export async function openSearch(page, definition) {
  if (!page.url().startsWith('http')) await page.goto('/');
  const name = `search ${Math.random().toString(36).slice(2)}`;
  await openFile(page, definition, `${name}.json`);
  await expect(page.getByLabel('Name', { exact: true })).toHaveValue(name);
  return name;
}

export async function run(page, definition) {
  const name = await openSearch(page, definition);
  await button(page, 'Start').click();
  return name;
}

/** The solution on the field, as RLE. It is read from storage, so it follows the status. */
export async function shownSolution(page) {
  await expect(page.getByLabel('Shown', { exact: true })).toHaveValue('solution');
  return copiedBy(page, button(page, 'Copy what is shown'));
}

export async function finished(page, count) {
  await expect(status(page)).toHaveText(new RegExp(`Finished · ${count} solution`), { timeout: 200_000 });
}

/** The solutions that the command line gives for a definition or a save. */
export function solutionsOf(input) {
  const args = ['dist/lifesmith.js', 'search', '-', '--all', '--json'];
  const output = execFileSync(process.execPath, args, { input, encoding: 'utf8', maxBuffer: 2 ** 28 });
  const lines = output.trim().split('\n');
  const rows = lines.slice(0, -1).map((line) => JSON.parse(line).rows.join('/'));
  return { count: rows.length, digest: createHash('sha256').update(rows.sort().join('\n')).digest('hex') };
}

export async function savedSolutions(page) {
  return solutionsOf(await downloadOf(page, button(page, 'Save file')));
}

/** Calls `change` in the page with the object store of all saved work, and gives every entry after that. */
export function withStore(page, change = () => {}, argument = null) {
  return page.evaluate(`new Promise((resolve) => {
    indexedDB.open('lifesmith').onsuccess = ({ target: { result: database } }) => {
      const store = database.transaction('saved', 'readwrite').objectStore('saved');
      (${change})(store, ${JSON.stringify(argument)});
      const all = store.getAll();
      store.transaction.oncomplete = () => resolve(JSON.stringify(all.result, (_, value) => (typeof value === 'bigint' ? String(value) : value)));
    };
  })`);
}

export const savedId = (page) => page.url().split('#saved=')[1];
