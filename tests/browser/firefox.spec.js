// Playwright drives only its own build of Firefox, so the system's is driven by Puppeteer, over WebDriver BiDi.
import { expect, test } from '@playwright/test';
import puppeteer from 'puppeteer-core';
import which from 'which';
import { makeLink } from '../../src/lib/formats/common/link';
import { ENDLESS, known } from './search-page.js';

const PATIENCE_MS = 120_000;

/** Firefox reports an error for a worker that is ended while its script is still on the way. */
function countLoadingWorkers() {
  window.loadingWorkers = 0;
  window.Worker = class extends Worker {
    constructor(...args) {
      super(...args);
      window.loadingWorkers++;
      this.addEventListener('message', () => window.loadingWorkers--, { once: true });
    }
  };
}

test('Firefox runs a search, carries one through a reload, and runs, copies and taps a solution in the viewer', async ({
  baseURL,
}) => {
  const executablePath = process.env.FIREFOX ?? which.sync('firefox-esr');
  const browser = await puppeteer.launch({ browser: 'firefox', executablePath, timeout: PATIENCE_MS });
  try {
    const page = await browser.newPage();
    const errors = [];
    page.on('pageerror', (error) => errors.push(error.message));
    page.setDefaultTimeout(PATIENCE_MS);
    await page.setViewport({ width: 1366, height: 768 });
    const press = (name) =>
      page.locator(`::-p-xpath(//button[normalize-space()="${name}" or @aria-label="${name}"])`).click();
    const textOf = (selector) =>
      page.evaluate((selector) => document.querySelector(selector)?.innerText ?? '', selector);
    const expectStatus = (pattern) => expect.poll(() => textOf('[aria-label=Status]')).toMatch(pattern);
    const workersLoaded = () => page.waitForFunction(() => window.loadingWorkers === 0);
    await page.evaluateOnNewDocument(countLoadingWorkers);

    await page.goto(makeLink(`${baseURL}/`, ENDLESS));
    await press('Start');
    await expectStatus(/Running/);
    await workersLoaded();
    await page.reload();
    await expectStatus(/Running/);
    await workersLoaded();
    await press('Pause');
    await expectStatus(/Paused/);

    const gliders = known('shift-glider');
    await page.evaluate((link) => (location.href = link), makeLink(`${baseURL}/`, gliders.definition));
    await expectStatus(/Ready/);
    // So short a search would be over before a second worker had loaded.
    await page.locator('::-p-xpath(//label[contains(., "Workers")]//input)').fill('1');
    await page.keyboard.press('Enter');
    await press('Start');
    await expectStatus(`Finished · ${gliders.expect.count} solutions`);
    // Firefox also reports the parts of the page that a reload stops on their way.
    await page.waitForNetworkIdle();
    await page.reload();
    await expectStatus(`Finished · ${gliders.expect.count} solutions`);

    await press('Open in the viewer');
    await expectStatus('Generation 0, population 5');
    await page.locator('form input').fill('10^12');
    await press('Go');
    await expectStatus('Generation 1,000,000,000,000, population 5');
    await press('Fit');
    const darkPixels = (canvas) => {
      const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
      return data.filter((red, index) => index % 4 === 0 && red < 100).length;
    };
    await expect.poll(async () => Math.round((await page.$eval('[aria-label=Field]', darkPixels)) / 24 ** 2)).toBe(5);

    const chord = async (key) => {
      await page.focus('[aria-label=Field]');
      await page.keyboard.down('Control');
      await page.keyboard.press(key);
      await page.keyboard.up('Control');
    };
    await chord('c');
    await expect.poll(() => textOf('[aria-label=Messages]')).toMatch('Pattern copied');
    await press('Reset');
    await expectStatus('Generation 0, population 5');
    await chord('v');
    await expectStatus('Generation 1,000,000,000,000, population 5');

    await press('Draw');
    const { x, y } = await (await page.$('[aria-label=Field]')).boundingBox();
    await page.touchscreen.tap(x + 100, y + 100);
    await expectStatus('population 6');
    expect(errors).toEqual([]);
  } finally {
    await browser.close();
  }
});
