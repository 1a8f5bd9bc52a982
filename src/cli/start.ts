import { parseArgs } from 'node:util';
import { openBuiltSite } from '#host/web/built-site.ts';
import type { Command } from './command.ts';
import { keepHeapFrugal } from './frugal-heap.ts';
import { runShop } from './run-shop.ts';

export const start: Command = async (args, environment) => {
  parseArgs({ args });
  keepHeapFrugal();
  // React picks its fast build by this, when the page function is loaded.
  process.env.NODE_ENV ??= 'production';
  await runShop(environment, openBuiltSite);
  return 0;
};
