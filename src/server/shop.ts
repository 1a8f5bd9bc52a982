import type { Database } from './database/database.ts';
import { logError } from './log.ts';
import { netlifyPlatform } from './netlify-platform.ts';
import type { FunctionContext, Platform } from './platform.ts';

/** The platform, connected, for the length of one request, command or sweep. */
export interface Shop extends Omit<Platform, 'connect'> {
  db: Database;
  /** Runs without holding up the response. A failure is logged under `event`, never thrown. */
  inBackground: (event: string, task: () => Promise<unknown>) => void;
}

export async function withShop<Result>(
  context: Pick<FunctionContext, 'platform' | 'waitUntil' | 'deploy'>,
  work: (shop: Shop) => Promise<Result>,
): Promise<Result> {
  const { connect, ...ports } = context.platform ?? netlifyPlatform(context.deploy?.context);
  const { db, close } = connect();
  const tasks: Promise<unknown>[] = [];

  function inBackground(event: string, task: () => Promise<unknown>): void {
    tasks.push(task().catch((error: unknown) => logError(`${event}.failed`, error)));
  }

  async function closeWhenIdle(): Promise<void> {
    // A task may start another, so the list is emptied rather than awaited once.
    while (tasks.length > 0) await tasks.shift();
    await close();
  }

  try {
    return await work({ ...ports, db, inBackground });
  } finally {
    if (context.waitUntil) context.waitUntil(closeWhenIdle());
    else await closeWhenIdle();
  }
}
