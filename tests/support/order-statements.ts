import { setTimeout as sleep } from 'node:timers/promises';
import type { TestShop } from './shop.ts';
import { logStatements } from './statement-log.ts';

const looksForPurges = (text: string) => text.includes('pg_current_snapshot');
const claimsMail = (text: string) => text.startsWith('update "mail_outbox"');

/**
 * Restarts the shop behind a log of its statements, and gives those of a signed-in buyer's order of
 * two products, `begin` and `commit` included. `toTheReply` has the payment link and the purge, and
 * `whole` adds the e-mail.
 */
export async function statementsOfAnOrder(shop: TestShop) {
  const buyer = await shop.customer();
  const [sack, tin] = [
    await shop.product({ stockOnHand: 50 }),
    await shop.product({ stockOnHand: 50 }),
  ];
  const log = await logStatements(shop.database.url);
  await shop.restart(undefined, { DATABASE_URL: log.url });

  async function placeOne() {
    log.sent.length = 0;
    await buyer.order([sack, 2], [tin, 1]);
    while ((await shop.sql('select from mail_outbox')).length > 0) await sleep(20);
    // The host also looks for purges twice a second, whether or not anybody orders.
    const mailStart = log.sent.findIndex(claimsMail);
    const ownLook = log.sent.slice(0, mailStart).findLastIndex(looksForPurges);
    const whole = log.sent.filter((text, index) => index === ownLook || !looksForPurges(text));
    return { whole, toTheReply: whole.slice(0, whole.findIndex(claimsMail)) };
  }

  // The first orders open connections, and may meet the work that a shop does when it starts.
  const tries = [];
  for (let count = 0; count < 5; count++) tries.push(await placeOne());
  log.stop();
  return tries.reduce((least, each) => (each.whole.length < least.whole.length ? each : least));
}
