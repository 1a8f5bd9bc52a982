import type { Cargo } from '#features/pricing/price-sale.ts';
import type { Address } from '#lib/address.ts';
import type { OrderDelivery } from '#lib/delivery.ts';
import type { Transaction } from '#server/database/database.ts';
import { ShopError } from '#server/errors.ts';
import type { DeliveryChoice, DeliveryOptions, DeliveryTerms, Locality } from '../contracts.ts';
import { freightFor, obstacleTo } from '../freight.ts';
import { isSameName } from '../match-zone.ts';
import { deliveryOptionsFor } from '../delivery-options.ts';
import { mayPayOnDelivery } from '../pay-on-delivery.ts';
import { chargeFor } from '../tariff.ts';
import { bookSlot } from './book-slot.ts';

interface Purchase {
  choice: DeliveryChoice | undefined;
  address: Address | undefined;
  /** Where the address's CEP is, if that is known. */
  locality: Locality | null;
}

interface DeliveryPlan {
  /** For pricing the sale. */
  shippingFor: (cargo: Cargo) => number;
  /** Books its slot and gives what the order keeps of its delivery, or throws why it cannot be made. */
  arrange: (cargo: Cargo) => Promise<OrderDelivery | null>;
  mayPayOnDelivery: (totalCents: number) => boolean;
}

function scheduleAmong(days: readonly string[], { day, period }: DeliveryChoice) {
  const [firstDay] = days;
  if (!firstDay || (day && !days.includes(day))) throw new ShopError('DAY_UNAVAILABLE');
  return { firstDay, day, period };
}

function differingNeighborhood(locality: Locality, typed: string | undefined): string | undefined {
  return locality.neighborhood && !isSameName(locality.neighborhood, typed)
    ? locality.neighborhood
    : undefined;
}

function arrangeDelivery(
  { delivery: option, pickup, locality }: DeliveryOptions,
  choice: DeliveryChoice,
  address: Address | undefined,
  cargo: Cargo,
): OrderDelivery | null {
  if (choice.method === 'pickup') {
    if (!pickup) throw new ShopError('PICKUP_UNAVAILABLE');
    const schedule = scheduleAmong(pickup.days, choice);
    return {
      method: 'pickup',
      address: pickup.address,
      instructions: pickup.instructions,
      ...schedule,
    };
  }
  if (option.kind === 'unpriced') {
    if (choice.day) throw new ShopError('DAY_UNAVAILABLE');
    return null;
  }

  const obstacle = obstacleTo(option, { zipCode: address?.zipCode, goodsCents: cargo.goodsCents });
  if (obstacle) throw new ShopError(obstacle.code, obstacle);
  if (option.kind !== 'zone') throw new ShopError('OUTSIDE_DELIVERY_AREA');
  return {
    method: 'delivery',
    zoneName: option.zoneName,
    landmark: choice.landmark,
    trips: chargeFor(option.tariff, cargo).trips,
    zipCodeNeighborhood: locality && differingNeighborhood(locality, address?.neighborhood),
    ...scheduleAmong(option.days, choice),
  };
}

/** From one reading of the shop's terms, so that an order's freight and its delivery cannot disagree. */
export function planDelivery(
  tx: Transaction,
  terms: DeliveryTerms,
  { choice = { method: 'delivery' }, address, locality }: Purchase,
): DeliveryPlan {
  const enquiry = { typed: address ?? {}, locality, now: new Date() };
  const options = deliveryOptionsFor(terms, enquiry);
  return {
    shippingFor: (cargo) => freightFor(options, choice.method, cargo).cents,
    async arrange(cargo) {
      const delivery = arrangeDelivery(options, choice, address, cargo);
      if (delivery?.method !== 'delivery' || options.delivery.kind !== 'zone') return delivery;
      const wanted = { ...choice, kilos: cargo.kilos };
      return { ...delivery, firstDay: await bookSlot(tx, terms, options.delivery.days, wanted) };
    },
    mayPayOnDelivery: (totalCents) => mayPayOnDelivery(options, choice.method, totalCents),
  };
}
