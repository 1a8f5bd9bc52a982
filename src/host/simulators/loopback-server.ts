import { createServer } from 'node:http';
import { getRequestListener } from '@hono/node-server';
import type { Hono } from 'hono';
import { closeServer, listen } from '../listen.ts';

export interface LoopbackServer {
  url: string;
  port: number;
  close: () => Promise<void>;
}

/** On a port of its own, so that no proxy in front of the shop can expose it. */
export async function serveOnLoopback(app: Hono, preferredPort = 0): Promise<LoopbackServer> {
  const handle = getRequestListener(app.fetch, { overrideGlobalObjects: false });
  const server = createServer((incoming, outgoing) => void handle(incoming, outgoing));
  const port = await listen(server, preferredPort).catch(() => listen(server, 0));
  return { url: `http://127.0.0.1:${port}`, port, close: () => closeServer(server) };
}
