import type { Locality } from '#features/delivery/contracts.ts';
import type { SlotClaim } from '#features/delivery/server/claim-slot.ts';
import { readDeliveryTerms } from '#features/delivery/server/delivery-terms.ts';
import { withWeights } from '#features/delivery/server/with-weights.ts';
import { withTrips } from '#features/delivery/tariff.ts';
import { weightOf } from '#features/delivery/weight.ts';
import { linesLeft, trueLinesOf } from '#features/orders/goods.ts';
import { stagesAway } from '#features/orders/order-status.ts';
import type { Line, Order, OrderRow } from '#features/orders/order.ts';
import { paidFor } from '#features/orders/returns.ts';
import type { NewEntry } from '#features/orders/server/change-order.ts';
import { takeBackAdjustment } from '#features/payments/adjustment.ts';
import { moneyOf } from '#features/payments/ledger.ts';
import { priceSale } from '#features/pricing/price-sale.ts';
import { sumCents } from '#lib/money.ts';
import { addQuantities } from '#lib/quantity.ts';
import type { Database } from '#server/database/database.ts';
import { ShopError } from '#server/errors.ts';
import type { Amendment } from '../contracts.ts';
import { describeChanges } from '../describe-changes.ts';
import { slotToClaim } from '../slot-to-claim.ts';
import { amendDelivery } from './amend-delivery.ts';
import { amendLines } from './amend-lines.ts';

/** The amendment, and where its CEP is: that is asked before any transaction begins. */
export interface LocatedAmendment extends Amendment {
  locality: Locality | null;
}

export interface Plan {
  before: Order;
  after: Order;
  set: Partial<OrderRow>;
  entries: NewEntry[];
  balanceCents: number;
  removedCents: number;
  changes: string[];
  /** Null when it needs no more room on the truck than it has. */
  claim: SlotClaim | null;
}

function refuseClosed({ state, stage }: Order): void {
  if (state === 'cancelled') throw new ShopError('ORDER_CLOSED');
  if (!stagesAway.includes(stage)) return;
  const message = 'Este pedido já saiu da loja. Se algo voltou, registre a devolução.';
  throw new ShopError('ALREADY_HANDED_OVER', { message });
}

function discountAfter(order: Order, { discount }: Amendment): Order['discount'] {
  if (discount === undefined) return order.discount;
  if (order.couponCode) {
    const message = 'Este pedido tem um cupom, e só vale um desconto por pedido.';
    throw new ShopError('STATUS_NOT_ALLOWED', { message });
  }
  if (order.lines.some(({ handedOver }) => handedOver > 0)) {
    const message = 'Parte do pedido já saiu, e o desconto não pode mais mudar.';
    throw new ShopError('ALREADY_HANDED_OVER', { message });
  }
  return discount;
}

function stageAfter(before: Order, after: Order): Partial<OrderRow> {
  const completes = linesLeft(before.lines).length > 0 && linesLeft(after.lines).length === 0;
  if (completes) return { stage: 'delivered', deliveredAt: new Date() };
  // "Ready" tells a buyer to come for it, which no longer holds for a delivery.
  return before.stage === 'ready' && after.customerAddress ? { stage: 'picking' } : {};
}

function removedCentsOf(before: readonly Line[], after: readonly Line[]): number {
  const amounts = before.map((line) => {
    const staying = after.find(({ id }) => id === line.id)?.quantity ?? 0;
    return paidFor(line, Math.max(0, addQuantities(line.quantity, -staying)));
  });
  return sumCents(amounts);
}

/** What an edit would make of an order. It writes nothing, so the preview and the save share it. */
export async function planAmendment(
  db: Database,
  order: Order,
  amendment: LocatedAmendment,
): Promise<Plan> {
  refuseClosed(order);
  const before = { ...order, lines: trueLinesOf(order) };
  const discount = discountAfter(before, amendment);
  const terms = await readDeliveryTerms(db);
  const weighedBefore = await withWeights(db, before.lines);
  const { shippingFor, ...handover } = amendDelivery(
    before,
    amendment,
    terms,
    weightOf(weighedBefore).kilos,
  );
  const unpriced = await withWeights(db, await amendLines(db, before, amendment.items));

  const overridesCoupon = handover.isShippingAgreed && discount?.kind === 'free_freight';
  const sale = priceSale(
    unpriced.map(({ weightKg, ...line }) => ({
      line,
      weightKg,
      quantity: line.quantity,
      keptPrice: line,
    })),
    {
      discount: overridesCoupon ? null : discount,
      shippingFor: (cargo) => shippingFor(cargo).cents,
    },
  );
  const lines = sale.lines.map(({ line, subtotalCents, discountCents }) => ({
    ...line,
    subtotalCents,
    discountCents,
  }));
  const { subtotalCents, discountCents, shippingCents, totalCents } = sale;
  const set = {
    ...handover,
    delivery: withTrips(handover.delivery, shippingFor(sale)),
    discount,
    subtotalCents,
    discountCents,
    shippingCents,
    totalCents,
  };
  const after = { ...before, ...set, lines };

  const removedCents = removedCentsOf(before.lines, lines);
  const { entries, remarks } = takeBackAdjustment(
    before,
    amendment.replacesAdjustment ? removedCents : 0,
  );
  const takenBackCents = -sumCents(entries.map(({ amountCents }) => amountCents));
  return {
    before,
    after,
    set: { ...set, ...stageAfter(before, after) },
    entries,
    // A waiver that is taken back raises what is due just as a higher total would.
    balanceCents: moneyOf({ ...after, totalCents: totalCents + takenBackCents }).balanceCents,
    removedCents,
    changes: [...describeChanges(before, after), ...remarks],
    claim: slotToClaim({ ...before, lines: weighedBefore }, { ...after, lines: unpriced }, terms),
  };
}
