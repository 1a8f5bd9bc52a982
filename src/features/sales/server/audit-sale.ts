import type { AuditAction } from '#features/audit/actions.ts';
import { listed, moneyFact } from '#features/audit/details.ts';
import { recordChange } from '#features/audit/server/record.ts';
import { shortOrderId } from '#features/orders/order-labels.ts';
import type { Order } from '#features/orders/order.ts';
import type { Actor } from '#server/actor.ts';
import type { Transaction } from '#server/database/database.ts';

export async function auditSale(
  tx: Transaction,
  action: AuditAction,
  { id, lines, totalCents, discountCents }: Order,
  actor: Actor,
): Promise<void> {
  const details = listed({
    Total: moneyFact(totalCents),
    Desconto: moneyFact(discountCents || null),
    'Preços digitados': lines.filter(({ priceReason }) => priceReason === 'staff').length || null,
  });
  await recordChange(tx, { actor, action, subject: { id, name: `#${shortOrderId(id)}` }, details });
}
