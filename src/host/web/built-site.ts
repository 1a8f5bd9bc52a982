import type { IncomingMessage, RequestListener, ServerResponse } from 'node:http';
import { logError } from '#server/log.ts';
import type { FunctionContext } from '#server/platform.ts';
import { packageFiles } from '../package-files.ts';
import { loadFunction, loadFunctions } from './functions.ts';
import { MemoryCdn } from './memory-cdn.ts';
import { loadStaticFiles } from './static-files.ts';
import { StoredResponse } from './stored-response.ts';
import { isRead, opensAnotherLocalName, toWebRequest, urlOf } from './web-request.ts';

/** Whatever answers the browser: the built artifact here, or Astro's dev server. */
interface Site {
  handle: RequestListener;
  visit: (path: string) => Promise<number>;
  purge: (tags: readonly string[]) => void;
  close?: () => Promise<void>;
}

export type OpenSite = (
  siteUrl: string,
  contextFor: (incoming?: IncomingMessage) => FunctionContext,
) => Promise<Site>;

/** Methods that `Request` refuses to carry. */
const UNSUPPORTED_METHODS = new Set(['CONNECT', 'TRACE']);

/** Serves the Netlify artifact as Netlify does: files first, then the cache, then the functions. */
export const openBuiltSite: OpenSite = async (siteUrl, contextFor) => {
  const staticFiles = loadStaticFiles(packageFiles.staticFiles);
  const functionFor = await loadFunctions(packageFiles.functions);
  const pageFunction = await loadFunction(packageFiles.pageFunction);
  const cdn = new MemoryCdn();

  async function render(url: URL, incoming?: IncomingMessage): Promise<StoredResponse> {
    const handler = functionFor(url.pathname) ?? pageFunction;
    const request = incoming ? toWebRequest(incoming, url) : new Request(url);
    return StoredResponse.from(await handler(request, contextFor(incoming)));
  }

  async function answer(incoming: IncomingMessage, outgoing: ServerResponse): Promise<unknown> {
    const url = urlOf(incoming, siteUrl);
    if (!url || UNSUPPORTED_METHODS.has(incoming.method ?? ''))
      return outgoing.writeHead(400).end();
    if (!isRead(incoming)) return (await render(url, incoming)).send(incoming, outgoing);
    if (opensAnotherLocalName(incoming, url)) {
      return outgoing.writeHead(307, { Location: url.href }).end();
    }

    const file = staticFiles.get(url.pathname);
    if (file) return file.send(incoming, outgoing);

    const { response, isHit } = await cdn.serve(url, () => render(url, incoming));
    outgoing.setHeader('Cache-Status', isHit ? 'Alicerce; hit' : 'Alicerce; fwd=miss');
    return response.send(incoming, outgoing);
  }

  return {
    handle(incoming, outgoing) {
      answer(incoming, outgoing).catch((error: unknown) => {
        logError('request.failed', error);
        if (!outgoing.headersSent) outgoing.writeHead(500, { 'Cache-Control': 'no-store' });
        outgoing.end();
      });
    },
    async visit(path) {
      const url = new URL(path, siteUrl);
      return (await cdn.serve(url, () => render(url))).response.status;
    },
    purge: (tags) => cdn.purge(tags),
  };
};
