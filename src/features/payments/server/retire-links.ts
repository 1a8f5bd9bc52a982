import { and, gt, isNull, lt, not, or } from 'drizzle-orm';
import { paymentLinks } from '#server/schema/ledger.ts';
import { findAccount, payeeOf, type Merchant } from './account.ts';

/** Stops offering every link that pays anyone but today's payee. */
export async function retireOutdatedLinks(shop: Merchant): Promise<void> {
  const account = await findAccount(shop);
  const payee = account ? payeeOf(account) : '';
  const isOffered = not(paymentLinks.isRetired);
  if (account) {
    // Links from before payees were recorded belong to the account that the shop was updated with.
    await shop.db
      .update(paymentLinks)
      .set({ payee })
      .where(and(isOffered, isNull(paymentLinks.payee)));
  }
  // Unlike `<>`, these two can use the index, and every sweep asks.
  const paysAnother = or(lt(paymentLinks.payee, payee), gt(paymentLinks.payee, payee));
  await shop.db.update(paymentLinks).set({ isRetired: true }).where(and(isOffered, paysAnother));
}
