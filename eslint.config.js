import js from '@eslint/js';
import svelte from 'eslint-plugin-svelte';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';

/** The folders of src/lib, top first. A folder may import from later rows only. */
const LAYERS = [
  ['ui'],
  ['storage'],
  ['jobs'],
  ['formats'],
  ['ships', 'hashlife', 'fill', 'arcade'],
  ['engine'],
  ['objects'],
  ['life'],
];
const SHELLS = ['routes', 'cli', 'node', 'workers'];
const CORE = LAYERS.slice(2).flat();

const upward = (folders) => ({
  regex: `^(\\$lib/|(\\.\\./)+(lib/)?)(${folders.join('|')})/`,
  message: 'Imports go only down the list of layers in eslint.config.js.',
});
const NODE = { regex: '^node:', message: 'Only src/node and src/cli may use Node.' };
const SVELTE = { regex: '^(svelte|\\$app|\\$lib)', message: 'The core knows no Svelte and uses relative imports.' };

const forbid = (folder, patterns) => ({
  files: [`src/${folder}/**`],
  rules: { 'no-restricted-imports': ['error', { patterns }] },
});

const layerRules = LAYERS.flatMap((row, depth) =>
  row.map((folder) => {
    const above = [...SHELLS, ...LAYERS.slice(0, depth + 1).flat()].filter((other) => other !== folder);
    return forbid(`lib/${folder}`, [upward(above), NODE, ...(folder === 'ui' ? [] : [SVELTE])]);
  }),
);

export default defineConfig(
  { ignores: ['.svelte-kit', 'build', 'dist', 'test-results', 'playwright-report'] },
  js.configs.recommended,
  ts.configs.recommended,
  svelte.configs.recommended,
  { languageOptions: { globals: { ...globals.browser, ...globals.node } } },
  { files: ['**/*.svelte', '**/*.svelte.ts'], languageOptions: { parserOptions: { parser: ts.parser } } },
  {
    files: ['src/**/*.ts', 'src/**/*.svelte'],
    rules: { '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }] },
  },
  // Addresses come from addressOf in ui/tools.ts, which resolves them.
  { rules: { 'svelte/no-navigation-without-resolve': 'off' } },
  layerRules,
  forbid('cli', [upward(['routes', 'workers', 'ui', 'storage']), SVELTE]),
  forbid('node', [upward(['routes', 'cli', 'workers', 'ui', 'storage']), SVELTE]),
  forbid('workers', [upward(['routes', 'cli', 'node', 'ui']), NODE]),
  forbid('routes', [upward(['cli', 'node']), NODE]),
  {
    files: CORE.map((folder) => `src/lib/${folder}/**`),
    rules: { 'no-restricted-globals': ['error', 'window', 'document', 'navigator', 'self', 'process', 'Buffer'] },
  },
);
