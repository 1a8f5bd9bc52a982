import { createHash } from 'node:crypto';
import type { IncomingMessage, OutgoingHttpHeaders, ServerResponse } from 'node:http';
import { brotliCompressSync, constants, gzipSync } from 'node:zlib';

type Encoding = 'br' | 'gzip' | 'identity';

const COMPRESSIBLE = /^text\/|json|javascript|xml/;
const SMALLEST_WORTH_COMPRESSING = 1024;

const encoders: Record<Encoding, (body: Buffer) => Buffer> = {
  // Quality 5 is within a few percent of the best, at a fiftieth of the time.
  br: (body) => brotliCompressSync(body, { params: { [constants.BROTLI_PARAM_QUALITY]: 5 } }),
  gzip: (body) => gzipSync(body),
  identity: (body) => body,
};

/** A response held in memory, compressed at most once for each encoding however often it is sent. */
export class StoredResponse {
  readonly status: number;
  readonly size: number;
  readonly #headers: OutgoingHttpHeaders;
  readonly #body: Buffer;
  readonly #isCompressible: boolean;
  readonly #variants: Partial<Record<Encoding, { headers: OutgoingHttpHeaders; body: Buffer }>> =
    {};

  /** @param headers With lower-case names. */
  constructor(status: number, headers: OutgoingHttpHeaders, body: Buffer) {
    this.status = status;
    this.size = body.length;
    this.#headers = headers;
    this.#body = body;
    this.#isCompressible =
      body.length >= SMALLEST_WORTH_COMPRESSING &&
      COMPRESSIBLE.test(String(headers['content-type']));
    if (this.#isCompressible) headers.vary = 'Accept-Encoding';
    if (status === 200 && headers['cache-control'] !== 'no-store') {
      headers.etag ??= `W/"${createHash('sha1').update(body).digest('base64url')}"`;
    }
  }

  static async from(response: Response): Promise<StoredResponse> {
    const headers: OutgoingHttpHeaders = Object.fromEntries(response.headers);
    headers['set-cookie'] = response.headers.getSetCookie();
    return new StoredResponse(response.status, headers, Buffer.from(await response.arrayBuffer()));
  }

  header(name: string): string | undefined {
    return this.#headers[name]?.toString() || undefined;
  }

  send(request: IncomingMessage, response: ServerResponse): void {
    const { etag } = this.#headers;
    if (etag && request.headers['if-none-match'] === etag) {
      response.writeHead(304, this.#headers).end();
      return;
    }
    const encoding = this.#encodingFor(request.headers['accept-encoding'] ?? '');
    const { headers, body } = (this.#variants[encoding] ??= this.#encode(encoding));
    response.writeHead(this.status, headers).end(body);
  }

  #encodingFor(accepted: string): Encoding {
    if (!this.#isCompressible) return 'identity';
    if (accepted.includes('br')) return 'br';
    return accepted.includes('gzip') ? 'gzip' : 'identity';
  }

  #encode(encoding: Encoding): { headers: OutgoingHttpHeaders; body: Buffer } {
    const body = encoders[encoding](this.#body);
    const headers = { ...this.#headers, 'content-length': body.length };
    if (encoding !== 'identity') headers['content-encoding'] = encoding;
    return { headers, body };
  }
}
