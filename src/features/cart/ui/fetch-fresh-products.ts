import { hc } from 'hono/client';
import { MOST_IDS_PER_LOOKUP } from '#features/catalog/lookup-limit.ts';
import type { catalogRoutes } from '#features/catalog/server/routes.ts';
import { answerTo } from '#lib/api.ts';
import { cartProductOf } from '../cart-product.ts';
import type { FreshProduct } from '../reconcile.ts';

const catalog = hc<typeof catalogRoutes>('/api/catalog');

/** The products among these that the shop still lists, as they are now. */
export async function fetchFreshProducts(
  ids: readonly string[],
): Promise<Required<FreshProduct>[]> {
  const fresh = [];
  for (let start = 0; start < ids.length; start += MOST_IDS_PER_LOOKUP) {
    const batch = ids.slice(start, start + MOST_IDS_PER_LOOKUP);
    const { items } = await answerTo(catalog.lookup.$get({ query: { ids: batch.join(',') } }));
    fresh.push(...items.map(cartProductOf));
  }
  return fresh;
}
