import type { IncomingMessage } from 'node:http';
import { Readable } from 'node:stream';
import { isLoopback } from '../site-address.ts';

/** Always on the shop's own origin: the Host header is the client's to invent. */
export function urlOf(incoming: IncomingMessage, siteUrl: string): URL | null {
  return incoming.url?.startsWith('/') ? URL.parse(siteUrl + incoming.url) : null;
}

/** HEAD becomes GET, so that it is served from the cache and can never put an empty page in it. */
export function toWebRequest(incoming: IncomingMessage, url: URL): Request {
  const headers = new Headers();
  for (const [name, value] of Object.entries(incoming.headers)) headers.set(name, String(value));
  if (isRead(incoming)) return new Request(url, { headers });

  const body = Readable.toWeb(incoming) as ReadableStream<Uint8Array>;
  const init = { method: incoming.method, headers, body, duplex: 'half' };
  return new Request(url, init);
}

/** A refused upload is left half read, and would hold up the next request on its connection. */
export function discardBody(incoming: IncomingMessage): void {
  incoming.removeAllListeners('data').resume();
}

export function isRead({ method }: IncomingMessage): boolean {
  return method === 'GET' || method === 'HEAD';
}

/**
 * `localhost` and `127.0.0.1` have separate cookies and carts, and payment returns to only one of
 * them. A browser that opens the other is sent to the shop's own.
 */
export function opensAnotherLocalName({ headers }: IncomingMessage, url: URL): boolean {
  if (headers['sec-fetch-mode'] !== 'navigate' || headers.host === url.host) return false;
  const opened = URL.parse(`http://${headers.host}`);
  return opened !== null && opened.port === url.port && isLoopback(opened) && isLoopback(url);
}
