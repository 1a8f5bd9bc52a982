import { hash } from 'node:crypto';
import netlify from '@astrojs/netlify';
import { cacheNetlify } from '@astrojs/netlify/cache';
import react from '@astrojs/react';
import tailwindcss from '@tailwindcss/vite';
import { defineConfig, passthroughImageService } from 'astro/config';
import { unusedMarkdown } from './bin/plain-markdown.ts';
import { compileHintFor, scriptGroups } from './bin/script-groups.ts';
import { PAGES_AHEAD, speculationRulesFor } from './src/ui/pages-ahead.ts';

/**
 * Bundles every dependency into the page function, which then starts in a fraction of the time.
 * Only for the build: the dev server cannot run CommonJS packages this way.
 * @type {import('vite').Plugin}
 */
const selfContainedPages = {
  name: 'self-contained-pages',
  apply: 'build',
  configEnvironment: (name) =>
    name === 'ssr'
      ? {
          resolve: { noExternal: true },
          // Netlify sets no NODE_ENV for a function, and React would then run its slow development build.
          define: { 'process.env.NODE_ENV': '"production"' },
        }
      : undefined,
};

/** @type {import('vite').Plugin} */
const plainMarkdown = {
  name: 'plain-markdown',
  apply: 'build',
  enforce: 'pre',
  load: {
    filter: { id: unusedMarkdown.modules },
    handler: () => unusedMarkdown.standIn,
  },
};

/**
 * A page's own script would spend its budget on the names of all the files that it may fetch later.
 * It takes a plugin, because Astro overwrites `modulePreload` in the configuration.
 * @type {import('vite').Plugin}
 */
const noPreloadLists = {
  name: 'no-preload-lists',
  apply: 'build',
  configEnvironment: () => ({
    build: {
      modulePreload: {
        resolveDependencies: (_file, files, { hostId }) =>
          hostId.includes('astro_type_script') ? [] : files,
      },
    },
  }),
};

/**
 * Lets a group's file be an entry itself. Otherwise each entry is one more file, which only points
 * at its group. Astro overwrites this setting too.
 * @type {import('vite').Plugin}
 */
const noFacades = {
  name: 'no-facades',
  apply: 'build',
  applyToEnvironment: ({ name }) => name === 'client',
  options: (options) => ({ ...options, preserveEntrySignatures: 'allow-extension' }),
};

/** @type {import('astro').AstroIntegration} */
const hydrateOnIntent = {
  name: 'hydrate-on-intent',
  hooks: {
    'astro:config:setup': ({ addClientDirective }) =>
      addClientDirective({ name: 'intent', entrypoint: './src/ui/hydrate-on-intent.ts' }),
  },
};

export default defineConfig({
  output: 'server',
  adapter: netlify({
    imageCDN: false,
    devFeatures: false,
    // The Markdown package mentions it, and the tracer would copy ours into the page function.
    excludeFiles: ['package.json'],
  }),
  cache: { provider: cacheNetlify() },
  integrations: [react(), hydrateOnIntent],
  session: false,
  // `/payment-callback` must be served as it is, not redirected to a folder.
  build: { format: 'file' },
  // Photos are resized when they are uploaded, so the page function needs no image library.
  image: { service: passthroughImageService() },
  markdown: { syntaxHighlight: false },
  devToolbar: { enabled: false },
  security: {
    csp: {
      directives: [
        "default-src 'self'",
        // An ERP export may point at photos on any site.
        "img-src 'self' https: data: blob:",
        "base-uri 'none'",
        "form-action 'self'",
        "object-src 'none'",
      ],
      scriptDirective: {
        hashes: PAGES_AHEAD.map(
          (path) =>
            /** @type {const} */ (`sha256-${hash('sha256', speculationRulesFor(path), 'base64')}`),
        ),
      },
    },
  },
  vite: {
    plugins: [tailwindcss(), selfContainedPages, plainMarkdown, noPreloadLists, noFacades],
    environments: {
      client: {
        build: {
          rolldownOptions: {
            output: { codeSplitting: { groups: scriptGroups }, postBanner: compileHintFor },
          },
        },
      },
    },
  },
});
