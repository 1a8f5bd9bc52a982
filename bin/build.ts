// Builds what Netlify deploys and the local host runs. `--server` skips the pages, which take most
// of the time.
import { cp, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { join, parse } from 'node:path';
import { readMigrationFiles } from 'drizzle-orm/migrator';
import { build as bundle, type Plugin } from 'esbuild';
import { layoutOf } from '../src/features/backups/layout.ts';
import { httpsHeaders, securityHeaders } from '../src/server/http/security-headers.ts';
import { compressAssets } from './compress-assets.ts';
import { unusedMarkdown } from './plain-markdown.ts';
import { screenScripts } from './screen-scripts.ts';

const PAGE_FUNCTION = '.netlify/v1/functions/ssr';

/** These carry WebAssembly or native code, and are installed beside the bundles instead. */
const UNBUNDLED = ['@electric-sql/pglite', 'sharp', 'pg-native'];

/** CommonJS dependencies call `require`, which an ES module does not have. */
const REQUIRE_SHIM = `import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);`;

const plainMarkdown: Plugin = {
  name: 'plain-markdown',
  setup: (build) =>
    build.onLoad({ filter: unusedMarkdown.modules }, () => ({ contents: unusedMarkdown.standIn })),
};

async function remove(...paths: string[]): Promise<void> {
  await Promise.all(paths.map((path) => rm(path, { recursive: true, force: true })));
}

/** Netlify's `_headers`, for the files it serves without calling a function. */
function staticFileHeaders(): string {
  const headers = { ...securityHeaders, ...httpsHeaders };
  const lines = Object.entries(headers).map(([name, value]) => `  ${name}: ${value}`);
  return ['/*', ...lines, ''].join('\n');
}

/** The adapter writes the page function's entry and has no hook around it. */
async function securePageFunction(): Promise<void> {
  await bundle({
    entryPoints: ['src/server/http/secure-early-replies.ts'],
    outfile: join(PAGE_FUNCTION, 'secure-early-replies.mjs'),
    bundle: true,
    platform: 'node',
    format: 'esm',
    logLevel: 'warning',
  });
  const file = join(PAGE_FUNCTION, 'ssr.mjs');
  const entry = await readFile(file, 'utf8');
  const wrapped = entry.replace(
    /export default (createHandler\(.*\));/,
    'export default secureEarlyReplies($1);',
  );
  if (wrapped === entry) throw new Error(`${file} no longer has the shape that the build expects.`);
  await writeFile(
    file,
    `import { secureEarlyReplies } from './secure-early-replies.mjs';${wrapped}`,
  );
}

async function buildPages(): Promise<void> {
  const astro = await import('astro');
  const scripts = screenScripts();
  await astro.build({
    logLevel: 'warn',
    logger: { entrypoint: './src/server/astro-log.ts' },
    vite: { plugins: [scripts.plugin] },
  });
  await scripts.writeInto(PAGE_FUNCTION);
  await writeFile('dist/_headers', staticFileHeaders());
  await securePageFunction();
  // `astro dev` and `astro check` empty the original, so the host runs from a copy.
  await remove('build/pages', 'build/compressed');
  await cp(PAGE_FUNCTION, 'build/pages', { recursive: true });
  await compressAssets('dist', 'build/compressed');
}

/** One file to load instead of hundreds is most of a function's cold start. */
async function buildServer(): Promise<void> {
  const functions = (await readdir('netlify/functions')).map((file) => ({
    in: join('netlify/functions', file),
    out: `functions/${parse(file).name}`,
  }));
  const layout = layoutOf(readMigrationFiles({ migrationsFolder: 'drizzle' }));
  await remove('build/functions', 'build/chunks');
  await bundle({
    entryPoints: [
      ...functions,
      { in: 'src/cli/main.ts', out: 'cli' },
      { in: 'src/host/data/embedded/database-thread.ts', out: 'database-thread' },
    ],
    outdir: 'build',
    outExtension: { '.js': '.mjs' },
    chunkNames: 'chunks/[name]-[hash]',
    bundle: true,
    splitting: true,
    platform: 'node',
    format: 'esm',
    target: 'node22',
    external: UNBUNDLED,
    define: { DATABASE_LAYOUT: JSON.stringify(layout) },
    plugins: [plainMarkdown],
    banner: { js: REQUIRE_SHIM },
    logLevel: 'warning',
  });
}

process.chdir(join(import.meta.dirname, '..'));
if (!process.argv.includes('--server')) await buildPages();
await buildServer();
