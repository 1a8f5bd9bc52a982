import type { Viewer } from '#features/auth/contracts.ts';
import { slotWarning } from '#features/delivery/server/claim-slot.ts';
import type { Order } from '#features/orders/order.ts';
import type { Transaction } from '#server/database/database.ts';
import { messageOfRefusal } from '#server/errors.ts';
import type { AmendmentPreview } from '../contracts.ts';
import { checkPlan } from './check-plan.ts';
import { planAmendment, type LocatedAmendment } from './plan-amendment.ts';

export async function previewAmendment(
  tx: Transaction,
  order: Order,
  amendment: LocatedAmendment,
  seller: Viewer,
): Promise<AmendmentPreview> {
  const plan = await planAmendment(tx, order, amendment);
  const { lines, subtotalCents, discountCents, shippingCents, totalCents } = plan.after;
  return {
    lines: lines.map((line) => ({
      productId: line.productId,
      productName: line.productName,
      quantity: line.quantity,
      listPriceCents: line.listPriceCents,
      unitPriceCents: line.unitPriceCents,
      priceReason: line.priceReason,
      subtotalCents: line.subtotalCents,
      discountCents: line.discountCents,
    })),
    subtotalCents,
    discountCents,
    shippingCents,
    totalCents,
    balanceCents: plan.balanceCents,
    removedCents: plan.removedCents,
    completes: plan.set.stage === 'delivered',
    changes: plan.changes,
    slotWarning: plan.claim && (await slotWarning(tx, plan.claim)),
    obstacle: await checkPlan(tx, plan, seller).then(() => null, messageOfRefusal),
  };
}
