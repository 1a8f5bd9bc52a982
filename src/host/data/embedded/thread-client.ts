import type { QueryOptions, Results } from '@electric-sql/pglite';
import { startThread, type Thread } from './start-thread.ts';

type Query = (text: string, params?: unknown[], options?: QueryOptions) => Promise<Results | null>;

/** As much of PGlite as drizzle calls. */
interface ThreadClient {
  query: Query;
  transaction: <Result>(work: (tx: { query: Query }) => Promise<Result>) => Promise<Result>;
  close: () => Promise<void>;
}

/** A function cannot be sent to a thread. Each of drizzle's parsers only keeps the text as it is. */
function queryOn(thread: Thread): Query {
  return (text, params, { rowMode, parsers = {} } = {}) =>
    thread.send({ text, params, rowMode, unparsedTypes: Object.keys(parsers) });
}

/** Runs its tasks one after another, in the order in which they came. */
function newQueue(): <Result>(task: () => Promise<Result>) => Promise<Result> {
  let last: Promise<unknown> = Promise.resolve();
  return (task) => {
    const result = last.then(task);
    last = result.catch(() => {}).then(() => {});
    return result;
  };
}

async function transact<Result>(
  run: Query,
  work: (tx: { query: Query }) => Promise<Result>,
): Promise<Result> {
  const inOrder = newQueue();
  let isOpen = true;
  const query: Query = (...statement) =>
    isOpen ? inOrder(() => run(...statement)) : Promise.reject(new Error('Transaction is closed'));
  function end(verb: 'commit' | 'rollback'): ReturnType<Query> {
    isOpen = false;
    return inOrder(() => run(verb));
  }

  await run('begin');
  let result: Result;
  try {
    result = await work({ query });
  } catch (error) {
    await end('rollback');
    throw error;
  }
  // Postgres answers so when the work caught a failed statement and went on.
  if ((await end('commit'))?.command === 'ROLLBACK') {
    throw new Error('The transaction was rolled back instead of committed.');
  }
  return result;
}

/** There is one connection, so statements and transactions take turns. A thread that died is replaced. */
export function threadClient(folder: string): ThreadClient {
  const inTurn = newQueue();
  let thread = startThread(folder);
  let isClosed = false;

  function connection(): Query {
    if (isClosed) throw new Error('The embedded database is closed.');
    if (thread.hasEnded()) thread = startThread(folder);
    return queryOn(thread);
  }

  return {
    query: (...statement) => inTurn(() => connection()(...statement)),
    transaction: (work) => inTurn(() => transact(connection(), work)),
    close: () =>
      inTurn(() => {
        isClosed = true;
        return thread.close();
      }),
  };
}
