// The entry of the worker thread in which Postgres runs. A query holds its thread until it ends.
import { existsSync } from 'node:fs';
import { parentPort, workerData } from 'node:worker_threads';
import type { PGlite, Results } from '@electric-sql/pglite';
import { createCluster, openCluster } from './durable-pglite.ts';
import type { Order, Reply } from './messages.ts';

function failure(thrown: unknown): Reply {
  const error = thrown instanceof Error ? thrown : new Error(JSON.stringify(thrown));
  const fields = Object.entries(error).filter(([, value]) => typeof value === 'string');
  return { error, fields: Object.fromEntries(fields) };
}

/** Ends this thread alone. The next one recovers from the log, as Postgres does after a panic. */
function giveUp(error: unknown): never {
  parentPort?.postMessage({ ...failure(error), isLast: true });
  process.exit(1);
}

async function carryOut(client: PGlite, order: Order): Promise<Results | null> {
  if (order === 'close') return client.close().then(() => null);
  const { text, params, rowMode, unparsedTypes = [] } = order;
  const parsers = Object.fromEntries(unparsedTypes.map((type) => [type, (value: string) => value]));
  return client.query(text, params, { rowMode, parsers });
}

const folder = workerData as string;
if (!existsSync(folder)) await createCluster(folder);
const client = await openCluster(folder, giveUp);

parentPort?.on('message', (order: Order) => {
  void carryOut(client, order)
    .then((results): Reply => ({ results }), failure)
    .then((reply) => parentPort?.postMessage(reply));
});
