import { lookup } from 'node:dns/promises';
import { get as httpGet, type IncomingMessage } from 'node:http';
import { get as httpsGet } from 'node:https';
import type { LookupFunction } from 'node:net';
import { isLoopbackUrl, isWithinReach, type Reach } from '../address-reach.ts';

const MOST_BYTES = 15 * 1024 * 1024;
const MOST_REDIRECTS = 3;
const TIMEOUT_MS = 8000;

/** Resolves once and connects to what was checked, so a name cannot change its answer between. */
async function checkedLookup(url: URL, reach: Reach): Promise<LookupFunction> {
  if (reach === 'loopback' && !isLoopbackUrl(url)) throw new Error('The host is out of reach.');
  const addresses = await lookup(url.hostname.replace(/^\[|]$/g, ''), { all: true });
  if (!addresses.every(({ address }) => isWithinReach(address, reach))) {
    throw new Error('The host is out of reach.');
  }
  return (_hostname, _options, answer) => answer(null, addresses);
}

async function open(url: URL, reach: Reach, signal: AbortSignal): Promise<IncomingMessage> {
  const options = {
    lookup: await checkedLookup(url, reach),
    autoSelectFamily: true,
    agent: false,
    signal,
    headers: { Accept: 'image/webp,image/jpeg,image/png', 'User-Agent': 'Alicerce' },
  };
  const get = url.protocol === 'https:' ? httpsGet : httpGet;
  return new Promise((resolve, reject) => get(url, options, resolve).on('error', reject));
}

async function readBody(response: IncomingMessage): Promise<Uint8Array> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of response as AsyncIterable<Buffer>) {
    size += chunk.length;
    if (size > MOST_BYTES) throw new Error('The file is too large.');
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

/** The file at an address a user gave. Every hop of a redirect has to be within reach. */
export async function downloadPhoto(address: string, reach: Reach): Promise<Uint8Array> {
  const signal = AbortSignal.timeout(TIMEOUT_MS);
  let url = new URL(address);
  for (let hop = 0; hop <= MOST_REDIRECTS; hop++) {
    const response = await open(url, reach, signal);
    const { statusCode, headers } = response;
    if (statusCode === 200) return readBody(response);
    response.destroy();
    if (!headers.location) throw new Error(`The host answered ${statusCode}.`);
    url = new URL(headers.location, url);
  }
  throw new Error('The host redirects too many times.');
}
