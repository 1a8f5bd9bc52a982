import type { IncomingMessage, ServerResponse } from 'node:http';
import { join } from 'node:path';
import { dev, type AstroIntegration } from 'astro';
import { packageRoot } from '../package-files.ts';
import type { OpenSite } from './built-site.ts';
import { loadFunctions, type ImportModule } from './functions.ts';
import { StoredResponse } from './stored-response.ts';
import { discardBody, toWebRequest, urlOf } from './web-request.ts';

const ASTRO_LOCALS = Symbol.for('astro.locals');

/**
 * Astro's dev server behind the host's own port, with the API in the same process and reloaded like
 * the pages. Netlify's emulation is switched off: it takes seconds a request and calls outside.
 */
export const openDevSite: OpenSite = async (siteUrl, contextFor) => {
  process.env.NETLIFY_DEV = '1';
  const ready = Promise.withResolvers<{
    servePage: (incoming: IncomingMessage, outgoing: ServerResponse) => void;
    importModule: ImportModule;
  }>();

  const localHost: AstroIntegration = {
    name: 'local-host',
    hooks: {
      'astro:server:setup': ({ server }) => {
        server.middlewares.use((incoming, _, next) => {
          Reflect.set(incoming, ASTRO_LOCALS, { netlify: { context: contextFor(incoming) } });
          next();
        });
        ready.resolve({
          servePage: server.middlewares,
          importModule: (file) => server.ssrLoadModule(file),
        });
      },
    },
  };
  const astro = await dev({
    root: packageRoot,
    integrations: [localHost],
    logLevel: 'warn',
    server: { host: '127.0.0.1', port: Number(new URL(siteUrl).port) + 1 },
  });
  const { servePage, importModule } = await ready.promise;

  async function answer(incoming: IncomingMessage, outgoing: ServerResponse): Promise<void> {
    const url = urlOf(incoming, siteUrl);
    if (!url?.pathname.startsWith('/api/')) return servePage(incoming, outgoing);

    const functionFor = await loadFunctions(join(packageRoot, 'netlify/functions'), importModule);
    const handler = functionFor(url.pathname);
    if (!handler) return servePage(incoming, outgoing);
    const response = await handler(toWebRequest(incoming, url), contextFor(incoming));
    discardBody(incoming);
    (await StoredResponse.from(response)).send(incoming, outgoing);
  }

  return {
    handle(incoming, outgoing) {
      answer(incoming, outgoing).catch((error: unknown) =>
        outgoing.writeHead(500).end(String(error)),
      );
    },
    // Nothing is cached in development, so there is nothing to prebuild or to purge.
    visit: () => Promise.resolve(200),
    purge: () => {},
    close: () => astro.stop(),
  };
};
