import { readdirSync } from 'node:fs';
import { basename } from 'node:path';
import { defineConfig, type Plugin } from 'vite';
import { precompile } from './scripts/precompile.js';

const threads = readdirSync('src/cli/threads')
  .filter((file) => file.endsWith('.ts'))
  .map((file) => [basename(file, '.ts'), `src/cli/threads/${file}`]);

/** What a search needs goes into one file, since Node takes as long to find a small file as to run it. */
const CORE = [
  /src.lib.(life|engine|jobs.search|jobs.thread)/,
  /src.lib.formats.(search.(definition|save|file)|common.(json|text|records|bytes|gzip)|patterns.rle-writer)/,
  /node_modules.(valibot|comlink|commander)/,
];

const markAsCommonJs: Plugin = {
  name: 'mark-as-commonjs',
  generateBundle() {
    this.emitFile({ type: 'asset', fileName: 'package.json', source: '{ "type": "commonjs" }\n' });
  },
};

/**
 * The command line, bundled with its libraries into one flat folder. Each thread entry keeps its name. Start-up is much
 * of a short search, and Node starts minified CommonJS sooner than ES modules.
 */
export default defineConfig({
  publicDir: false,
  plugins: [markAsCommonJs, precompile('core')],
  ssr: { noExternal: true, resolve: { mainFields: ['module', 'main'] } },
  build: {
    ssr: true,
    ssrEmitAssets: true,
    target: 'node20',
    outDir: 'dist',
    license: { fileName: 'third-party-licences.md' },
    rolldownOptions: {
      input: { lifesmith: 'src/cli/main.ts', ...Object.fromEntries(threads) },
      output: {
        format: 'cjs',
        entryFileNames: '[name].js',
        chunkFileNames: '[name]-[hash].js',
        codeSplitting: { groups: [{ name: 'core', test: (id) => CORE.some((part) => part.test(id)) }] },
        minify: { compress: true, mangle: false },
      },
    },
  },
});
