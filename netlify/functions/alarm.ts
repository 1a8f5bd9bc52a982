import type { Config } from '@netlify/functions';
import { whenAlarmRings } from '#server/blob-alarms.ts';
import { isPreview } from '#server/deploy-context.ts';
import { withRequestId } from '#server/log.ts';
import type { FunctionContext } from '#server/platform.ts';

export default async function alarm(_: Request, context: FunctionContext): Promise<void> {
  // A preview shares the site's Blobs, and must not silence the shop's alarms.
  if (isPreview(context.deploy?.context)) return;
  await withRequestId(context.requestId, () =>
    whenAlarmRings(async () => {
      // Nearly every run finds none, and is billed for the time it takes to load.
      const { sweep } = await import('#app/jobs/sweep.ts');
      const { withShop } = await import('#server/shop.ts');
      await withShop(context, sweep);
    }),
  );
}

export const config: Config = { schedule: '*/5 * * * *' };
