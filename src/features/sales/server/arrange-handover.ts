import type { DeliveryOptions } from '#features/delivery/contracts.ts';
import { fitIn } from '#features/delivery/server/book-slot.ts';
import { claimSlot } from '#features/delivery/server/claim-slot.ts';
import { withTrips } from '#features/delivery/tariff.ts';
import type { PricedStaffItems } from '#features/pricing/server/price-staff-items.ts';
import { dayOf } from '#lib/dates.ts';
import type { OrderDelivery } from '#lib/delivery.ts';
import type { Transaction } from '#server/database/database.ts';
import type { SaleRequest } from '../admin-contracts.ts';
import { staffDelivery, staffFreight } from '../handover.ts';

/** Where and when a sale changes hands. Only an order for delivery takes a slot: an orçamento holds none. */
export async function arrangeHandover(
  tx: Transaction,
  request: SaleRequest,
  options: DeliveryOptions,
  sale: PricedStaffItems,
): Promise<OrderDelivery | null> {
  const { finish, address, day, period, overbook } = request;
  const agreed = staffDelivery(
    options,
    finish === 'handed_over' ? { day: dayOf(new Date()) } : request,
  );
  const delivery = withTrips(agreed, staffFreight(options, request, sale));
  if (finish !== 'order' || !address) return delivery;
  if (!day) {
    // No day was promised, so only the one found is kept, with no word of a move.
    const fitted = await fitIn(tx, delivery, sale.lines);
    return delivery && { ...delivery, firstDay: fitted.delivery?.firstDay };
  }
  await claimSlot(tx, { day, period, kilos: sale.kilos, override: overbook });
  return delivery;
}
