import { once } from 'node:events';
import { connect, createServer, type AddressInfo } from 'node:net';
import { pipeline } from 'node:stream';

/** Reads one connection's side of Postgres's protocol, and reports each statement that it runs. */
function statementReader(onStatement: (text: string) => void) {
  const prepared = new Map<string, string>();
  let unread = Buffer.alloc(0);
  // Only the first message has no letter for its type.
  let typeBytes = 0;

  return (chunk: Buffer) => {
    unread = Buffer.concat([unread, chunk]);
    while (unread.length >= typeBytes + 4) {
      const end = typeBytes + unread.readInt32BE(typeBytes);
      if (unread.length < end) return;
      const type = unread.toString('latin1', 0, typeBytes);
      const [first = '', second = ''] = unread.toString('utf8', typeBytes + 4, end).split('\0');
      if (type === 'Q') onStatement(first);
      if (type === 'P') prepared.set(first, second);
      if (type === 'B') onStatement(prepared.get(second) ?? '');
      unread = unread.subarray(end);
      typeBytes = 1;
    }
  };
}

/** Stands in front of a database. Whatever connects to `url` has its statements added to `sent`. */
export async function logStatements(databaseUrl: string) {
  const url = new URL(databaseUrl);
  const target = { host: url.hostname, port: Number(url.port), noDelay: true };
  const sent: string[] = [];
  const server = createServer({ noDelay: true }, (client) => {
    client.on(
      'data',
      statementReader((text) => sent.push(text)),
    );
    pipeline(client, connect(target), client, () => {});
  });
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  url.host = `127.0.0.1:${(server.address() as AddressInfo).port}`;
  return { url: url.href, sent };
}
