import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import type { Results } from '@electric-sql/pglite';
import { packageFiles } from '../../package-files.ts';
import type { Order, Reply } from './messages.ts';

export interface Thread {
  /** One at a time. */
  send: (order: Order) => Promise<Results | null>;
  hasEnded: () => boolean;
  close: () => Promise<void>;
}

const entry = import.meta.filename.endsWith('.ts')
  ? join(import.meta.dirname, 'database-thread.ts')
  : packageFiles.databaseThread;

/** An order sent while the database is still opening waits for it. */
export function startThread(folder: string): Thread {
  const worker = new Worker(entry, { workerData: folder });
  let waiting: PromiseWithResolvers<Results | null> | undefined;
  let lastError: unknown;
  let ending: Error | undefined;

  worker.on('message', (reply: Reply) => {
    if ('results' in reply) return waiting?.resolve(reply.results);
    const error = Object.assign(reply.error, reply.fields);
    // The last is reported once the thread is gone, so that two never share the folder.
    if (reply.isLast) lastError = error;
    else waiting?.reject(error);
  });
  worker.on('error', (error) => (lastError = error));
  worker.on('exit', () => {
    ending = new Error('The embedded database stopped.', { cause: lastError });
    waiting?.reject(ending);
  });

  async function send(order: Order): Promise<Results | null> {
    if (ending) throw ending;
    worker.postMessage(order);
    waiting = Promise.withResolvers();
    return waiting.promise;
  }

  return {
    send,
    hasEnded: () => ending !== undefined,
    async close() {
      if (!ending) await send('close').finally(() => worker.terminate());
    },
  };
}
