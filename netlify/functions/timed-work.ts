import type { Config } from '@netlify/functions';
import { sweep } from '#app/sweep.ts';
import type { FunctionContext } from '#server/platform.ts';
import { withShop } from '#server/shop.ts';

export default async function timedWork(_: Request, context: FunctionContext): Promise<void> {
  await withShop({ platform: context.platform }, sweep);
}

// No more often than this, so that Neon can sleep while nobody is shopping.
export const config: Config = { schedule: '@hourly' };
