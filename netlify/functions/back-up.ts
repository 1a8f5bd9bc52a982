import type { Config } from '@netlify/functions';
import type { Layout } from '#features/backups/layout.ts';
import { runAskedBackup } from '#features/backups/server/run-backup.ts';
import { logError, withRequestId } from '#server/log.ts';
import type { FunctionContext } from '#server/platform.ts';
import { withShop } from '#server/shop.ts';

/** Filled in by the build, since the migrations are not deployed. */
declare const DATABASE_LAYOUT: Layout;

/** Anyone may call it: it does nothing unless the shop has asked for a backup, and tells nothing. */
export default async function backUp(_: Request, context: FunctionContext): Promise<void> {
  await withRequestId(context.requestId, () =>
    withShop(context, (shop) => runAskedBackup(shop, DATABASE_LAYOUT)).catch((error: unknown) =>
      logError('backup.failed', error),
    ),
  );
}

export const config: Config = { background: true };
