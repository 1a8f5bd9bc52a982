import { recordChange } from '#features/audit/server/record.ts';
import type { Actor } from '#server/actor.ts';
import { recordPurge } from '#server/cache/purges.ts';
import { tags } from '#server/cache/tags.ts';
import type { Config } from '#server/config.ts';
import { ShopError } from '#server/errors.ts';
import { logError } from '#server/log.ts';
import { isLoopbackUrl } from '#server/address-reach.ts';
import type { Shop } from '#server/shop.ts';
import { prebuild } from './prebuild.ts';

const HOOK_TIMEOUT_MS = 10_000;

export interface Rebuild {
  /** How many were rendered again and answered well. */
  pages: number;
  deploy: 'none' | 'requested' | 'failed';
}

async function requestDeploy({ buildHookUrl, isOffline }: Config): Promise<Rebuild['deploy']> {
  if (!buildHookUrl || (isOffline && !isLoopbackUrl(new URL(buildHookUrl)))) return 'none';
  try {
    const signal = AbortSignal.timeout(HOOK_TIMEOUT_MS);
    const response = await fetch(buildHookUrl, { method: 'POST', redirect: 'error', signal });
    if (!response.ok) throw new Error(`The build hook answered ${response.status}.`);
    return 'requested';
  } catch (error) {
    logError('build-hook.failed', error);
    return 'failed';
  }
}

/** Drops every cached page and renders the prebuilt ones again before answering. */
export async function rebuildShop(shop: Shop, actor: Actor): Promise<Rebuild> {
  await shop.db.transaction(async (tx) => {
    await recordPurge(tx, [tags.shop]);
    await recordChange(tx, { actor, action: 'shop.rebuilt' });
  });
  await shop.pages.applyPurges(shop.db).catch((cause: unknown) => {
    const message = 'Não foi possível renovar as páginas agora. Tente de novo em instantes.';
    throw new ShopError('UNAVAILABLE', { message, cause });
  });
  await shop.pages.letPurgesSpread?.();
  const [paths, deploy] = await Promise.all([prebuild(shop), requestDeploy(shop.config)]);
  return { pages: paths.length, deploy };
}
