import { once } from 'node:events';
import { connect, type AddressInfo } from 'node:net';
import { pipeline } from 'node:stream';
import { createWebSocketStream, WebSocketServer } from 'ws';

/** Lets Neon's WebSocket driver reach the tests' Postgres. `address` goes in NEON_WS_PROXY. */
export async function startNeonProxy(databaseUrl: string) {
  const { hostname, port } = new URL(databaseUrl);
  const server = new WebSocketServer({ host: '127.0.0.1', port: 0 });
  let toRefuse = 0;
  server.on('connection', (socket) => {
    if (toRefuse-- > 0) return socket.terminate();
    const client = createWebSocketStream(socket);
    pipeline(
      client,
      connect({ host: hostname, port: Number(port), noDelay: true }),
      client,
      () => {},
    );
  });
  await once(server, 'listening');

  return {
    address: `127.0.0.1:${(server.address() as AddressInfo).port}`,
    /** Drops the next connections, as Neon may while it wakes. */
    refuseNext: (count: number) => (toRefuse = count),
    async stop() {
      for (const socket of server.clients) socket.terminate();
      await new Promise((resolve) => server.close(resolve));
    },
  };
}
