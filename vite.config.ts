import { sveltekit } from '@sveltejs/kit/vite';
import { configDefaults, defineConfig } from 'vitest/config';
import { define } from './scripts/engines-digest.ts';

/** The tests under tests/peers need other programs, so they run only with `--mode peers`. */
export default defineConfig(({ mode }) => ({
  plugins: [sveltekit()],
  define,
  build: { license: { fileName: 'third-party-licences.md' } },
  // V8 builds a module's `const` into compiled code, but not a `var`. See src/lib/engine/desk.ts.
  worker: { format: 'es', rolldownOptions: { output: { topLevelVar: false } } },
  test: {
    include: [mode === 'peers' ? 'tests/peers/*.test.js' : 'tests/**/*.test.js'],
    exclude: [...configDefaults.exclude, ...(mode === 'peers' ? [] : ['tests/peers/**'])],
    globalSetup: 'tests/support/build-cli.js',
    setupFiles: 'tests/support/seed.js',
    testTimeout: 120_000,
  },
}));
