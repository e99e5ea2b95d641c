import { readdirSync, readFileSync } from 'node:fs';
import { basename } from 'node:path';
import ts from 'typescript';
import { defineConfig, type Plugin } from 'vite';
import { define } from './scripts/engines-digest.ts';

const threads = readdirSync('src/node/threads').map((file) => [basename(file, '.ts'), `src/node/threads/${file}`]);

/** What a search needs goes into one file, since Node takes as long to find a small file as to run it. */
const CORE = [
  /src.lib.(life|engine(?!.(editing.(?!symmetries)|setups.(?!predecessor)))|jobs.search|jobs.thr)/,
  /src.lib.formats.(search.(definition|save|file)|common.(json|text|records|bytes|gzip)|patterns.rle-writer)/,
  /node_modules.(valibot|comlink)/,
];

/** The modules that make up the library's types. They import no types but each other's. */
const TYPED = ['node/library', 'node/options', 'lib/formats/lines', 'lib/life/errors'];

/** Marks the folder as CommonJS, and gives the library its types and an entry for `import`. */
const packageFiles: Plugin = {
  name: 'package-files',
  generateBundle(_, bundle) {
    const emit = (fileName: string, source: string): void => void this.emitFile({ type: 'asset', fileName, source });
    const { exports } = bundle['library.js'] as { exports: string[] };
    emit('package.json', '{ "type": "commonjs" }\n');
    emit('library.mjs', `import library from './library.js';\nexport const { ${exports.join(', ')} } = library;\n`);
    emit('library.d.mts', "export * from './types/node/library.js';\n");
    emit('library.d.ts', "export * from './types/node/library.js';\n");
    for (const name of TYPED) {
      emit(`types/${name}.d.ts`, ts.transpileDeclaration(readFileSync(`src/${name}.ts`, 'utf8'), {}).outputText);
    }
  },
};

/**
 * The command line and the library, bundled with what they use into one flat folder. Each thread entry keeps its name.
 * Start-up is much of a short search, and Node starts minified CommonJS sooner than ES modules.
 */
export default defineConfig({
  publicDir: false,
  define,
  plugins: [packageFiles],
  // The lock is a native addon, so it is installed and not bundled.
  ssr: { noExternal: true, external: ['fs-native-extensions'], resolve: { mainFields: ['module', 'main'] } },
  build: {
    ssr: true,
    ssrEmitAssets: true,
    target: 'node20',
    outDir: 'dist',
    license: { fileName: 'third-party-licences.md' },
    rolldownOptions: {
      input: { lifesmith: 'src/cli/main.ts', library: 'src/node/library.ts', ...Object.fromEntries(threads) },
      output: {
        format: 'cjs',
        entryFileNames: '[name].js',
        chunkFileNames: '[name]-[hash].js',
        codeSplitting: { groups: [{ name: 'core', test: (id) => CORE.some((part) => part.test(id)) }] },
        minify: true,
        // As in vite.config.ts.
        topLevelVar: false,
      },
    },
  },
});
