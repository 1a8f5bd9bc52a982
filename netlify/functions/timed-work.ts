import type { Config } from '@netlify/functions';
import { sweep } from '#app/jobs/sweep.ts';
import { backUpIfDue } from '#features/backups/server/start-backup.ts';
import { withRequestId } from '#server/log.ts';
import type { FunctionContext } from '#server/platform.ts';
import { withShop } from '#server/shop.ts';

export default async function timedWork(_: Request, context: FunctionContext): Promise<void> {
  // `deploy` matters here too: Netlify's "Run now" button also runs a preview's scheduled function.
  await withRequestId(context.requestId, () =>
    withShop(context, (shop) => {
      shop.inBackground('backup', () => backUpIfDue(shop));
      return sweep(shop);
    }),
  );
}

// No more often than this, so that Neon can sleep while nobody is shopping.
export const config: Config = { schedule: '@hourly' };
