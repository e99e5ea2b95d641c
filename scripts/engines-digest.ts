// What both builds define: a digest of the engines' source. Saved dead ends are used only by the code that made them.
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

const hash = createHash('sha256');
for (const folder of ['src/lib/engine', 'src/lib/life']) {
  const files = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((file) => file.endsWith('.ts'));
  for (const file of files.sort()) hash.update(readFileSync(join(folder, file)));
}

export const define = { ENGINES_DIGEST: JSON.stringify(hash.digest('hex').slice(0, 16)) };
