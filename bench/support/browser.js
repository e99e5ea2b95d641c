import { chromium } from '@playwright/test';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chromiumPath } from '../../tests/support/chromium.js';
import { PROGRAM } from './measure.js';

/** Serves the built app for as long as `use` takes, and gives it the address. */
export async function withSite(use) {
  const port = process.env.TEST_PORT ?? 4871;
  const server = spawn(process.execPath, [PROGRAM, 'serve', '--port', port], { stdio: ['ignore', 'pipe', 'inherit'] });
  try {
    await once(server.stdout, 'readable');
    if (!server.stdout.read()) throw new Error('the server did not start');
    return await use(`http://localhost:${port}/`);
  } finally {
    server.kill();
  }
}

/** Gives `use` a route of the app, in a window of a laptop's size. */
export function withPage(route, use) {
  return withSite(async (site) => {
    const browser = await chromium.launch({ executablePath: chromiumPath() });
    try {
      const page = await browser.newPage({ viewport: { width: 1366, height: 768 } });
      await page.goto(site + route);
      return await use(page);
    } finally {
      await browser.close();
    }
  });
}
