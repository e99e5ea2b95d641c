/**
 * A page is always visible and focused while Playwright is attached to it. So these tests drive Chromium with
 * Puppeteer, and hide a tab as a person does, by bringing another to the front.
 */
import { test as base, expect } from '@playwright/test';
import { writeFileSync } from 'node:fs';
import puppeteer from 'puppeteer-core';
import { chromiumPath } from '../support/chromium.js';
import { followNotifications, shownNotifications } from './notifications.js';
import { installGate, releaseWorkers } from './pace.js';
import { define, ENDLESS } from './search-page.js';

const BLINKERS = define({ width: 3, height: 3, generations: 2 });

const test = base.extend({
  async tab({ baseURL, viewport }, use) {
    const options = { executablePath: chromiumPath(), args: ['--no-sandbox'], defaultViewport: viewport };
    const browser = await puppeteer.launch(options);
    try {
      const session = await browser.target().createCDPSession();
      const permissions = ['notifications', 'wakeLockScreen'];
      await session.send('Browser.grantPermissions', { origin: baseURL, permissions });
      const tab = await browser.newPage();
      await tab.evaluateOnNewDocument(installGate);
      await tab.evaluateOnNewDocument(followNotifications);
      await tab.goto(baseURL);
      await use(tab);
    } finally {
      await browser.close();
    }
  },
});

const press = (tab, name) => tab.locator(`::-p-aria([name="${name}"][role="button"])`).click();
const read = (tab, selector, key) => tab.evaluate((at, key) => document.querySelector(at)?.[key] ?? '', selector, key);
const expectStatus = (tab, text) =>
  expect.poll(() => read(tab, '[role=status][aria-label=Status]', 'textContent')).toContain(text);
const presenceOf = (tab) => tab.evaluate(() => [document.visibilityState, document.hasFocus()]);

async function toggle(tab, preference) {
  await press(tab, 'Preferences');
  await tab.locator(`::-p-aria(${preference})`).click();
  await tab.waitForSelector('[role=menu]', { hidden: true });
}

async function run(tab, definition, name) {
  const path = test.info().outputPath(`${name}.json`);
  writeFileSync(path, JSON.stringify(definition));
  const nameBox = await tab.waitForSelector('::-p-aria([name="Name"][role="textbox"])');
  await (await tab.waitForSelector('input[type=file]')).uploadFile(path);
  await expect.poll(() => nameBox.evaluate(({ value }) => value)).toBe(name);
  await press(tab, 'Start');
  await expectStatus(tab, 'Running');
}

async function hide(tab) {
  const other = (await tab.browser().pages()).find((each) => each !== tab);
  await other.bringToFront();
  await expect.poll(() => presenceOf(tab)).toEqual(['hidden', false]);
}

async function show(tab) {
  await tab.bringToFront();
  await expect.poll(() => presenceOf(tab)).toEqual(['visible', true]);
}

test('a notification is sent only on request, and only for a search that ends in a hidden tab', async ({ tab }) => {
  const search = async (name, whileRunning) => {
    await show(tab);
    await tab.reload();
    await run(tab, BLINKERS, name);
    await whileRunning();
    await releaseWorkers(tab);
    await expectStatus(tab, 'Finished · 2 solutions');
  };
  const notifications = () => tab.evaluate(shownNotifications);
  // This also waits for the service worker, which shows them.
  expect(await notifications()).toEqual([]);

  await search('not asked for', () => hide(tab));
  await show(tab);
  await toggle(tab, 'Notify me when it stops');
  await search('watched', async () => {
    await hide(tab);
    await show(tab);
    await press(tab, 'Pause');
    await press(tab, 'Continue');
    await expectStatus(tab, 'Running');
  });
  // Any notification for those two would have come before this one.
  await search('left alone', () => hide(tab));
  await expect.poll(notifications).toEqual([['Lifesmith: left alone', 'Finished · 2 solutions']]);
});

test('the wake lock is held while a search runs in view, and taken again when its tab comes back', async ({ tab }) => {
  // No API lists the locks, so this notes those that the browser grants.
  await tab.evaluate(() => {
    const { request } = WakeLock.prototype;
    window.requests = [];
    WakeLock.prototype.request = function (...type) {
      window.requests.push(request.apply(this, type));
      return window.requests.at(-1);
    };
  });
  const locks = () =>
    tab.evaluate(async () => {
      const granted = (await Promise.allSettled(window.requests)).flatMap(({ value }) => value ?? []);
      return granted.map(({ released }) => (released ? 'released' : 'held'));
    });
  await show(tab);
  await toggle(tab, 'Keep the screen awake');
  expect(await locks()).toEqual([]);

  await run(tab, ENDLESS, 'endless');
  await expect.poll(locks).toEqual(['held']);
  await hide(tab);
  await expect.poll(locks).toEqual(['released']);
  await show(tab);
  await expect.poll(locks).toEqual(['released', 'held']);

  await press(tab, 'Pause');
  await expect.poll(locks).toEqual(['released', 'released']);
  await hide(tab);
  await show(tab);
  expect(await locks()).toEqual(['released', 'released']);

  await press(tab, 'Continue');
  await expect.poll(locks).toEqual(['released', 'released', 'held']);
  await toggle(tab, 'Keep the screen awake');
  await expect.poll(locks).toEqual(['released', 'released', 'released']);
  await expectStatus(tab, 'Running');
});
