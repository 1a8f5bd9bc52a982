import { hc } from 'hono/client';
import type { materialListRoutes } from '#features/materials/server/routes.ts';
import { answerTo, messageOf } from '#lib/api.ts';
import { randomKey } from '#lib/random-key.ts';
import type { Finding } from '../admin-contracts.ts';
import {
  requestsIn,
  withDoubt,
  without,
  withRequest,
  type Doubt,
  type TypedItems,
} from '../typed-items.ts';
import { salesApi } from './sales-api.ts';

const materialList = hc<typeof materialListRoutes>('/api/catalog/material-list');
const MOST_OPTIONS = 5;

export type ChangeItems = (change: (items: TypedItems) => TypedItems) => void;

export function findProducts(search: string): Promise<Finding> {
  return answerTo(salesApi.products.$get({ query: { search } }));
}

async function requestsFor(written: string): Promise<Doubt[]> {
  const finding = written.includes('\n') ? null : await findProducts(written);
  if (finding && finding.kind !== 'list') {
    const options = finding.products.slice(0, MOST_OPTIONS);
    return [{ key: randomKey(), written, reason: finding.doubt, options }];
  }
  const requests = requestsIn(
    await answerTo(materialList.index.$post({ json: { text: written } })),
  );
  const reason = 'Não achamos nenhum item neste texto.';
  return requests.length > 0 ? requests : [{ key: randomKey(), written, reason, options: [] }];
}

let lastLookUp: Promise<unknown> = Promise.resolve();

/**
 * Turns a scan, a line or a whole message into items, without holding up the next. Until then it
 * waits among the doubts, where a failure or a reload leaves it.
 */
export async function lookUp(written: string, changeItems: ChangeItems): Promise<void> {
  const key = randomKey();
  changeItems((items) => withDoubt(items, { key, written, reason: null, options: [] }));
  const answer = requestsFor(written).catch((error: unknown) => [
    { key, written, reason: messageOf(error), options: [] },
  ]);
  // Lines are added in the order in which they were asked for, whichever answer comes first.
  lastLookUp = Promise.all([answer, lastLookUp]).then(([requests]) =>
    changeItems((items) =>
      items.doubts.some((doubt) => doubt.key === key)
        ? requests.reduce(withRequest, without(items, key))
        : items,
    ),
  );
  await lastLookUp;
}
