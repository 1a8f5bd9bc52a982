import { createServer, request } from 'node:http';
import { closeServer, listen } from '#host/listen.ts';
import { test } from './fixtures.ts';

/** Carries requests to this shop, and to nowhere else, for as long as it has signal. */
async function openMast(shopUrl: string) {
  const state = { hasSignal: true };
  const server = createServer((incoming, response) => {
    const { url = '', method, headers } = incoming;
    const hangUp = () => void response.destroy();
    if (!state.hasSignal || !url.startsWith(`${shopUrl}/`)) return hangUp();
    const outgoing = request(url, { method, headers }, (reply) => {
      reply.on('error', hangUp).pipe(response.writeHead(reply.statusCode ?? 502, reply.headers));
    });
    response.on('close', () => outgoing.destroy());
    incoming.pipe(outgoing.on('error', hangUp));
  });
  const port = await listen(server, 0);
  return { state, url: `http://127.0.0.1:${port}`, close: () => closeServer(server) };
}

interface SignalFixtures {
  mast: Awaited<ReturnType<typeof openMast>>;
  setSignal: (hasSignal: boolean) => Promise<void>;
}

/**
 * For a test that reloads with no signal. Chromium's offline mode is not enough there: it lets go
 * of the old page a moment before that page ends, and one last request can get through.
 */
export const testWithSignal = test.extend<SignalFixtures>({
  mast: async ({ shop }, use) => {
    const mast = await openMast(shop.url);
    await use(mast);
    await mast.close();
  },
  proxy: ({ mast }, use) => use({ server: mast.url }),
  setSignal: ({ context, mast }, use) =>
    use(async (hasSignal) => {
      mast.state.hasSignal = hasSignal;
      await context.setOffline(!hasSignal);
    }),
});
