import { createHash } from 'node:crypto';
import type { IncomingMessage, OutgoingHttpHeaders, ServerResponse } from 'node:http';
import { brotliCompressSync, brotliDecompressSync, constants, gzipSync } from 'node:zlib';

type Encoding = 'br' | 'gzip' | 'identity';

interface Variant {
  /** Names and values by turns, which Node writes out fastest. */
  headers: string[];
  body: Uint8Array;
}

const COMPRESSIBLE = /^text\/|json|javascript|xml/;
const SMALLEST_WORTH_COMPRESSING = 1024;

const BROTLI = {
  params: {
    // About gzip's size in less time. The next step saves 5% of a page and takes 40% longer.
    [constants.BROTLI_PARAM_QUALITY]: 4,
    // A window of 128 KiB spans a page. The default allocates 8 MiB for each one.
    [constants.BROTLI_PARAM_LGWIN]: 17,
  },
};

const encoders: Record<Encoding, (body: Uint8Array) => Uint8Array> = {
  // Copied, because zlib hands over a slice of a larger buffer, which the cache would keep whole.
  br: (body) => Buffer.from(brotliCompressSync(body, BROTLI)),
  gzip: (body) => gzipSync(body),
  identity: (body) => body,
};

function flattened(headers: OutgoingHttpHeaders): string[] {
  return Object.entries(headers).flatMap(([name, values]) =>
    [values ?? []].flat().flatMap((value) => [name, String(value)]),
  );
}

function cacheStatus(isHit: boolean | undefined): string[] {
  if (isHit === undefined) return [];
  return ['Cache-Status', isHit ? 'Alicerce; hit' : 'Alicerce; fwd=miss'];
}

/** A response held in memory, which keeps each encoding it has been asked for until it is compacted. */
export class StoredResponse {
  readonly status: number;
  readonly #headers: OutgoingHttpHeaders;
  readonly #isCompressible: boolean;
  #plainBody: () => Uint8Array;
  #variants: Partial<Record<Encoding, Variant>> = {};

  /** @param headers With lower-case names. */
  constructor(status: number, headers: OutgoingHttpHeaders, body: Uint8Array) {
    this.status = status;
    this.#headers = headers;
    this.#plainBody = () => body;
    this.#isCompressible =
      body.length >= SMALLEST_WORTH_COMPRESSING &&
      !headers['content-encoding'] &&
      COMPRESSIBLE.test(String(headers['content-type']));
    if (this.#isCompressible) headers.vary = 'Accept-Encoding';
    if (status === 200 && headers['cache-control'] !== 'no-store') {
      headers.etag ??= `W/"${createHash('sha1').update(body).digest('base64url')}"`;
    }
  }

  static async from(response: Response): Promise<StoredResponse> {
    const headers: OutgoingHttpHeaders = Object.fromEntries(response.headers);
    headers['set-cookie'] = response.headers.getSetCookie();
    return new StoredResponse(response.status, headers, await response.bytes());
  }

  /** The bytes that are left after `compact`. */
  get compactSize(): number {
    return this.#variant(this.#encodingFor('br')).body.length;
  }

  /** Keeps only the smallest encoding, from which the others can be made again. */
  compact(): void {
    if (!this.#isCompressible) return;
    const br = this.#variant('br');
    this.#variants = { br };
    this.#plainBody = () => brotliDecompressSync(br.body);
  }

  /** Takes the body as it was compressed beforehand. */
  keepBrotli(body: Uint8Array): void {
    this.#variants.br = this.#labelled('br', body);
  }

  header(name: string): string | undefined {
    return this.#headers[name]?.toString() || undefined;
  }

  /** @param isHit Whether it came from the page cache, if that was asked. */
  send(request: IncomingMessage, response: ServerResponse, isHit?: boolean): void {
    const { etag } = this.#headers;
    if (etag && request.headers['if-none-match'] === etag) {
      response.writeHead(304, [...flattened(this.#headers), ...cacheStatus(isHit)]).end();
      return;
    }
    const encoding = this.#encodingFor(request.headers['accept-encoding'] ?? '');
    const { headers, body } = this.#variant(encoding);
    response.writeHead(this.status, [...headers, ...cacheStatus(isHit)]).end(body);
  }

  #encodingFor(accepted: string): Encoding {
    if (!this.#isCompressible) return 'identity';
    if (accepted.includes('br')) return 'br';
    return accepted.includes('gzip') ? 'gzip' : 'identity';
  }

  #variant(encoding: Encoding): Variant {
    return (this.#variants[encoding] ??= this.#labelled(
      encoding,
      encoders[encoding](this.#plainBody()),
    ));
  }

  #labelled(encoding: Encoding, body: Uint8Array): Variant {
    const headers = { ...this.#headers, 'content-length': body.length };
    if (encoding !== 'identity') headers['content-encoding'] = encoding;
    return { headers: flattened(headers), body };
  }
}
