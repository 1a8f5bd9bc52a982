import { fetchList } from '#features/materials/ui/list-api.ts';
import { answerTo, messageOf } from '#lib/api.ts';
import { randomKey } from '#lib/random-key.ts';
import type { Finding } from '../admin-contracts.ts';
import {
  requestsIn,
  withDoubt,
  withDoubtReplaced,
  withRecalled,
  type Doubt,
  type TypedItems,
} from '../typed-items.ts';
import { salesApi } from './sales-api.ts';

const MOST_OPTIONS = 5;

export type ChangeItems = (change: (items: TypedItems) => TypedItems) => void;

export function findProducts(search: string, customerId?: string): Promise<Finding> {
  return answerTo(salesApi.products.$get({ query: { search, customerId } }));
}

async function requestsFor(written: string, customerId?: string): Promise<Doubt[]> {
  const finding = written.includes('\n') ? null : await findProducts(written, customerId);
  if (finding && finding.kind !== 'list') {
    const { products, doubt: reason, reading } = finding;
    const options = products.slice(0, MOST_OPTIONS);
    return [{ key: randomKey(), written, reason, options, reading }];
  }
  const requests = requestsIn((await fetchList({ text: written, customerId })).lines);
  const reason = 'Não achamos nenhum item neste texto.';
  return requests.length > 0 ? requests : [{ key: randomKey(), written, reason, options: [] }];
}

let lastLookUp: Promise<unknown> = Promise.resolve();

/**
 * Turns a scan, a line or a whole message into items, without holding up the next. Until then it
 * waits among the doubts, where a failure or a reload leaves it.
 */
export async function lookUp(
  written: string,
  changeItems: ChangeItems,
  customerId?: string,
): Promise<void> {
  const key = randomKey();
  changeItems((items) => withDoubt(items, { key, written, reason: null, options: [] }));
  const answer = requestsFor(written, customerId).catch((error: unknown) => [
    { key, written, reason: messageOf(error), options: [] },
  ]);
  // Lines are added in the order in which they were asked for, whichever answer comes first.
  lastLookUp = Promise.all([answer, lastLookUp]).then(([requests]) =>
    changeItems((items) => withDoubtReplaced(items, key, requests)),
  );
  await lastLookUp;
}

/**
 * The customer is often chosen after their message is pasted. What they bought last then settles
 * doubts, and puts in doubt a line that is something else.
 */
export async function recallPurchases(
  { lines, doubts }: TypedItems,
  changeItems: ChangeItems,
  customerId: string,
): Promise<void> {
  const guessed = lines.flatMap(({ request }) => (request?.reason === null ? request : []));
  const requests = [...doubts, ...guessed].filter(({ reading }) => reading);
  if (requests.length === 0) return;
  // A heading between them keeps one line's heading from reaching the next.
  const text = requests.map(({ reading }) => reading?.alone).join('\nOutros:\n');
  // Failing, it leaves the sale as it was: right for anybody, if not for this customer.
  const list = await fetchList({ text, customerId }).catch(() => null);
  for (const { key, reading, written } of requests) {
    const line = list?.lines.find(({ alone }) => alone === reading?.alone);
    if (line?.learntFrom !== 'purchase') continue;
    const recalled = requestsIn([{ ...line, written }]);
    changeItems((items) => withRecalled(items, key, recalled));
  }
}
