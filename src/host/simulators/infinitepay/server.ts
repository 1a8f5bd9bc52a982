import { join } from 'node:path';
import { Hono } from 'hono';
import { readIfPresent, writeWhole } from '../../data/data-folder.ts';
import { serveOnLoopback, type LoopbackServer } from '../loopback-server.ts';
import { apiRoutes } from './api.ts';
import { checkoutRoutes } from './checkout.ts';
import { Invoices } from './invoices.ts';

/** Speaks InfinitePay's protocol. It takes the same port again if it can: unpaid orders link to it. */
export async function startInfinitePaySimulator(
  handle: string,
  folder: string,
): Promise<LoopbackServer> {
  const invoices = new Invoices(folder);
  const closing = new AbortController();
  const app = new Hono()
    .route('/', apiRoutes(handle, invoices))
    .route('/', checkoutRoutes(invoices, closing.signal));

  const portFile = join(folder, 'port');
  const server = await serveOnLoopback(app, Number(await readIfPresent(portFile)));
  await writeWhole(portFile, String(server.port));

  return {
    ...server,
    close() {
      closing.abort();
      return server.close();
    },
  };
}
