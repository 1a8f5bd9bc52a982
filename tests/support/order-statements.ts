import { setTimeout as sleep } from 'node:timers/promises';
import { saveProductsWithStock } from '#features/catalog/server/save-products-with-stock.ts';
import type { TestShop } from './shop.ts';
import { logStatements } from './statement-log.ts';

const TRIES = 5;

const looksForPurges = (text: string) => text.includes('pg_current_snapshot');
const claimsMail = (text: string) => text.startsWith('update "mail_outbox"');

async function linesOfTrackedGoods(shop: TestShop, count: number) {
  const goods = Array.from({ length: count }, () => crypto.randomUUID().slice(0, 8)).map(
    (reference) => ({ reference, name: `Saco ${reference}`, priceCents: 200, stockOnHand: 50 }),
  );
  const saved = await shop.change((tx) => saveProductsWithStock(tx, goods));
  return saved.map(({ after }): [typeof after, number] => [after, 1]);
}

/**
 * Restarts the shop behind a log of its statements, and gives those of a signed-in buyer's order for
 * each number of lines, `begin` and `commit` included. `toTheReply` has the payment link and the
 * purge, and `whole` adds the e-mail.
 */
export async function statementsOfOrders(shop: TestShop, lineCounts: readonly number[]) {
  const lines = await linesOfTrackedGoods(shop, Math.max(...lineCounts));
  const log = await logStatements(shop.database.url);
  await shop.restart(undefined, { DATABASE_URL: log.url });

  async function placeOne(lineCount: number) {
    const buyer = await shop.customer();
    log.sent.length = 0;
    await buyer.order(...lines.slice(0, lineCount));
    while ((await shop.sql('select from mail_outbox')).length > 0) await sleep(20);
    // The host also looks for purges twice a second, whether or not anybody orders.
    const mailStart = log.sent.findIndex(claimsMail);
    const ownLook = log.sent.slice(0, mailStart).findLastIndex(looksForPurges);
    const whole = log.sent.filter((text, index) => index === ownLook || !looksForPurges(text));
    return { whole, toTheReply: whole.slice(0, whole.findIndex(claimsMail)) };
  }

  const orders = [];
  for (const lineCount of lineCounts) {
    // The first orders open connections, and may meet the work that a shop does when it starts.
    const tries = [];
    for (let count = 0; count < TRIES; count++) tries.push(await placeOne(lineCount));
    orders.push(tries.toSorted((a, b) => a.whole.length - b.whole.length)[0]);
  }
  return orders;
}
