import type { IncomingMessage, RequestListener, ServerResponse } from 'node:http';
import { secureByDefault } from '#server/http/security-headers.ts';
import { logError, withRequestId } from '#server/log.ts';
import type { FunctionContext } from '#server/platform.ts';
import { packageFiles } from '../package-files.ts';
import { loadFunction, loadFunctions } from './functions.ts';
import { MemoryCdn } from './memory-cdn.ts';
import { loadStaticFiles } from './static-files.ts';
import { StoredResponse } from './stored-response.ts';
import { discardBody, isRead, opensAnotherLocalName, toWebRequest, urlOf } from './web-request.ts';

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

interface Answer {
  response: StoredResponse;
  /** Left out when the page cache was not asked. */
  isHit?: boolean;
}

/** Methods that `Request` refuses to carry. */
const UNSUPPORTED_METHODS = new Set(['CONNECT', 'TRACE']);

/** A reply of the host's own, which no function has seen. */
function emptyReply(status: number, siteUrl: string, more: HeadersInit = {}): StoredResponse {
  const headers = new Headers(more);
  headers.set('Content-Type', 'text/plain');
  secureByDefault(headers, { url: siteUrl });
  return new StoredResponse(status, Object.fromEntries(headers), new Uint8Array());
}

/** Serves the Netlify artifact as Netlify does: files first, then the cache, then the functions. */
export const openBuiltSite: OpenSite = async (siteUrl, contextFor) => {
  const staticFiles = loadStaticFiles(siteUrl);
  const functionFor = await loadFunctions(packageFiles.functions);
  const pageFunction = await loadFunction(packageFiles.pageFunction);
  const cdn = new MemoryCdn();

  function render(url: URL, incoming?: IncomingMessage): Promise<StoredResponse> {
    return withRequestId(undefined, async (requestId) => {
      try {
        const handler = functionFor(url.pathname) ?? pageFunction;
        const request = incoming ? toWebRequest(incoming, url) : new Request(url);
        const context = { ...contextFor(incoming), requestId };
        return await StoredResponse.from(await handler(request, context));
      } catch (error) {
        logError('request.failed', error);
        return emptyReply(500, siteUrl, { 'X-Request-Id': requestId });
      }
    });
  }

  function answer(incoming: IncomingMessage): Answer | Promise<Answer> {
    const url = urlOf(incoming, siteUrl);
    if (!url || UNSUPPORTED_METHODS.has(incoming.method ?? '')) {
      return { response: emptyReply(400, siteUrl) };
    }
    if (!isRead(incoming)) {
      return render(url, incoming).then((response) => {
        discardBody(incoming);
        return { response };
      });
    }
    if (opensAnotherLocalName(incoming, url)) {
      return { response: emptyReply(307, siteUrl, { Location: url.href }) };
    }

    const file = staticFiles.get(url.pathname);
    if (file) return { response: file };
    return cdn.find(url) ?? cdn.serve(url, () => render(url, incoming));
  }

  async function respond(incoming: IncomingMessage, outgoing: ServerResponse): Promise<void> {
    try {
      const answered = answer(incoming);
      const { response, isHit } = answered instanceof Promise ? await answered : answered;
      response.send(incoming, outgoing, isHit);
    } catch (error) {
      logError('request.failed', error);
      outgoing.destroy();
    }
  }

  return {
    handle: (incoming, outgoing) => void respond(incoming, outgoing),
    async visit(path) {
      const url = new URL(path, siteUrl);
      return (await cdn.prebuild(url, () => render(url))).response.status;
    },
    purge: (tags) => cdn.purge(tags),
  };
};
