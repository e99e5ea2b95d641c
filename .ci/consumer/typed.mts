import { fill, identify, InputError, run, search, ships, type InputErrorCode, type SearchOptions } from 'lifesmith';

const options: SearchOptions = { all: true, engine: 'line', signal: AbortSignal.timeout(1000) };
export const texts: (string | null)[] = [];

for await (const line of search({ format: 'lifesmith-search' }, options)) {
  if (line.type === 'solution') texts.push(...line.rows);
  // @ts-expect-error A summary has no rows.
  if (line.type === 'summary') texts.push(...line.rows);
}
for await (const line of ships('c/4', { symmetry: 'odd' }))
  texts.push(line.type === 'summary' ? line.status : line.rle);
for await (const { apgcode } of identify(new Uint8Array())) texts.push(apgcode);
for await (const { box } of run('3o!', { generations: 2n ** 64n })) texts.push(...box);
for await (const { rows } of fill({ shape: 'heart' })) texts.push(...rows);

// @ts-expect-error There is no such option.
search('', { minimise: true });
// @ts-expect-error It needs the generations.
run('3o!', {});

export const codeOf = (error: unknown): InputErrorCode | null => (error instanceof InputError ? error.code : null);
