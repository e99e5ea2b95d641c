import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

const FITTED = /@fitted ([\w-]+)\s*\*\/\nconst (\w+) = ([\d._]+);/g;

/** Every constant in the source whose comment ends in "@fitted SET". */
export function fittedConstants() {
  const paths = readdirSync('src/lib', { recursive: true }).filter((file) => file.endsWith('.ts'));
  return paths
    .map((file) => join('src/lib', file))
    .flatMap((path) =>
      Array.from(readFileSync(path, 'utf8').matchAll(FITTED), ([, set, name, digits]) => {
        return { path, set, name, value: numberOf(digits) };
      }),
    );
}

/** The text of a source file with these values for its fitted constants. */
export function withValues(code, constants) {
  return code.replace(FITTED, (whole, _set, name, digits) => {
    const value = constants.find((constant) => constant.name === name)?.value ?? numberOf(digits);
    return value === numberOf(digits) ? whole : whole.replace(/[\d._]+;$/, `${value};`);
  });
}

const numberOf = (digits) => Number(digits.replaceAll('_', ''));
