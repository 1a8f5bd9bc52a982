// A proxy as slow as a bad mobile connection. Chromium's own throttling will not do: it only holds
// back what has already arrived, so a fetch that is cut off still reaches the cache, whole and free.

import { once } from 'node:events';
import { createServer, request, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';

const ROUND_TRIP_MS = 300;
const BYTES_A_MS = 1_600_000 / 8 / 1000;
const TICK_MS = 5;

/** One request that crossed the link. Times are those of `Date.now`. */
export interface Transfer {
  url: string;
  /** Its `Sec-Fetch-Dest`: `document`, `script`, `image`, or `empty` for a fetch. */
  destination: string;
  sentAt: number;
  /** Infinite for one that was cut off. */
  endedAt: number;
  bytes: number;
}

interface Download {
  transfer: Transfer;
  headerBytes: number;
  body: Buffer;
  response: ServerResponse;
}

/** The downloads under way share the link evenly. */
function shareLink() {
  const downloads = new Set<Download>();
  function advance(download: Download, allowed: number) {
    const { transfer, headerBytes, body, response } = download;
    const from = transfer.bytes - headerBytes;
    transfer.bytes = Math.min(transfer.bytes + allowed, headerBytes + body.length);
    const to = transfer.bytes - headerBytes;
    if (to > 0) response.write(body.subarray(Math.max(from, 0), to));
    if (to === body.length) {
      transfer.endedAt = Date.now();
      response.end();
      downloads.delete(download);
    }
    return to - from;
  }

  let lastTick = Date.now();
  const timer = setInterval(() => {
    let allowed = (Date.now() - lastTick) * BYTES_A_MS;
    lastTick = Date.now();
    for (const download of downloads) if (download.response.destroyed) downloads.delete(download);
    while (allowed > 0 && downloads.size > 0) {
      const share = Math.ceil(allowed / downloads.size);
      for (const download of downloads) allowed -= advance(download, share);
    }
  }, TICK_MS);
  return { downloads, stop: () => clearInterval(timer) };
}

/** Carries requests to this shop, and to nowhere else. */
export async function openSlowLink(shopUrl: string) {
  const transfers: Transfer[] = [];
  const link = shareLink();

  async function carry(incoming: IncomingMessage, response: ServerResponse) {
    const { url = '', method, headers } = incoming;
    if (!url.startsWith(`${shopUrl}/`)) throw new Error(`${url} is not the shop's.`);
    const destination = String(headers['sec-fetch-dest']);
    const transfer = { url, destination, sentAt: Date.now(), endedAt: Infinity, bytes: 0 };
    transfers.push(transfer);

    const outgoing = incoming.pipe(request(url, { method, headers }));
    const [reply] = (await once(outgoing, 'response')) as [IncomingMessage];
    const body = await buffer(reply);
    await sleep(ROUND_TRIP_MS);
    response.writeHead(reply.statusCode ?? 502, reply.headers);
    link.downloads.add({
      transfer,
      headerBytes: reply.rawHeaders.join(': ').length,
      body,
      response,
    });
  }

  const server = createServer((incoming, response) => {
    carry(incoming, response).catch(() => response.destroy());
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    transfers,
    close() {
      link.stop();
      server.close().closeAllConnections();
    },
  };
}
