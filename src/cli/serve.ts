import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import sirv from 'sirv';
import { ISOLATION_HEADERS } from '../lib/jobs/isolation';
import { RunError } from '../lib/life/errors';
import type { Command } from '../node/command';
import { systemCause } from '../node/files/system';
import { wholeNumber } from '../node/flags';
import { DEFAULT_PORT } from '../node/site';

export const command: Command<unknown, { port?: number }, never> = {
  about: 'serve the app on this computer',
  flags: {
    port: {
      value: 'N',
      kind: wholeNumber(1, 65535),
      about: `saved work belongs to the port it was made on (default: ${DEFAULT_PORT})`,
    },
  },
  async run(_, { port = DEFAULT_PORT }, shell) {
    const site = fileURLToPath(new URL(/* @vite-ignore */ '../build', import.meta.url));
    if (!existsSync(site)) throw new RunError('the app is not built; run npm run build');
    const files = sirv(site, {
      dev: true,
      etag: true,
      setHeaders: (response) => response.setHeaders(new Headers(ISOLATION_HEADERS)),
      onNoMatch: (_, response) =>
        response.writeHead(404, { 'Content-Type': 'text/html' }).end(readFileSync(join(site, '404.html'))),
    });
    const server = createServer(files).listen(port, '127.0.0.1');
    await once(server, 'listening').catch((error) => {
      throw new RunError(`cannot serve on port ${port}: ${systemCause(error)}. Free it, or name another with --port`);
    });
    await shell.print({ text: () => [`Lifesmith is at http://localhost:${port}/\n`] });
  },
};
