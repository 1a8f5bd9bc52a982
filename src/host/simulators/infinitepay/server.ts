import { createServer } from 'node:http';
import { join } from 'node:path';
import { getRequestListener } from '@hono/node-server';
import { Hono } from 'hono';
import { readIfPresent, writeWhole } from '../../data/data-folder.ts';
import { closeServer, listen } from '../../listen.ts';
import { apiRoutes } from './api.ts';
import { checkoutRoutes } from './checkout.ts';
import { Invoices } from './invoices.ts';

export interface Simulator {
  url: string;
  close: () => Promise<void>;
}

/**
 * Speaks InfinitePay's protocol on a loopback port of its own, so that no proxy in front of the
 * shop can expose it. It takes the same port again if it can: unpaid orders hold links to it.
 */
export async function startInfinitePaySimulator(
  handle: string,
  folder: string,
): Promise<Simulator> {
  const invoices = new Invoices(folder);
  const closing = new AbortController();
  const app = new Hono()
    .route('/', apiRoutes(handle, invoices))
    .route('/', checkoutRoutes(invoices, closing.signal));
  const handleRequest = getRequestListener(app.fetch, { overrideGlobalObjects: false });
  const server = createServer((incoming, outgoing) => void handleRequest(incoming, outgoing));

  const portFile = join(folder, 'port');
  const lastPort = Number(await readIfPresent(portFile));
  const port = await listen(server, lastPort).catch(() => listen(server, 0));
  await writeWhole(portFile, String(port));

  return {
    url: `http://127.0.0.1:${port}`,
    close() {
      closing.abort();
      return closeServer(server);
    },
  };
}
