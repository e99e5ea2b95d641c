// npm run bench [-- NAME [ARGUMENT…]] runs bench/NAME.js, or that of exhaustive searches if no name is given.
import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';

const names = readdirSync('bench').flatMap((file) =>
  file.endsWith('.js') && file !== 'run.js' ? [file.slice(0, -3)] : [],
);
const [name = 'exhaustive', ...rest] = process.argv.slice(2);

if (names.includes(name)) {
  process.exitCode = spawnSync(process.execPath, [`bench/${name}.js`, ...rest], { stdio: 'inherit' }).status ?? 1;
} else {
  console.error(`There is no benchmark "${name}". Choose from: ${names.join(', ')}`);
  process.exitCode = 2;
}
