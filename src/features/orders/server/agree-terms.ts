import { formatMoney } from '#lib/money.ts';
import type { Transaction } from '#server/database/database.ts';
import { refusalOfFields } from '#server/http/validate.ts';
import type { OrderTerms } from '#server/schema/orders.ts';
import type { OrderRow } from '../order.ts';
import { chargeToAccount } from './charge-to-account.ts';

/**
 * What an order keeps of the way it is to be paid, for `owedCents` that are not on the customer's
 * account yet. The caller holds the customer's lock.
 */
export async function agreeTerms(
  tx: Transaction,
  { terms = 'prepaid', changeForCents }: { terms?: OrderTerms; changeForCents?: number },
  { customerId, owedCents }: { customerId: string; owedCents: number },
): Promise<Pick<OrderRow, 'terms' | 'dueOn' | 'changeForCents'>> {
  const agreed = { terms, dueOn: null, changeForCents: null };
  if (terms === 'on_account') {
    return { ...agreed, ...(await chargeToAccount(tx, customerId, owedCents)) };
  }
  if (terms === 'prepaid' || changeForCents === undefined) return agreed;

  if (changeForCents < owedCents) {
    const message = `O troco precisa ser para ${formatMoney(owedCents)} ou mais.`;
    throw refusalOfFields([{ field: 'changeForCents', message }]);
  }
  return { ...agreed, changeForCents };
}
