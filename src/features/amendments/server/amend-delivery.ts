import type { DeliveryOption, DeliveryTerms } from '#features/delivery/contracts.ts';
import { deliveryOptionsFor } from '#features/delivery/delivery-options.ts';
import { isSameCity, isSameName } from '#features/delivery/match-zone.ts';
import { chargeFor, type Charge } from '#features/delivery/tariff.ts';
import type { Order } from '#features/orders/order.ts';
import type { Cargo } from '#features/pricing/price-sale.ts';
import type { Address } from '#lib/address.ts';
import { dayOf } from '#lib/dates.ts';
import type { OrderDelivery } from '#lib/delivery.ts';
import { ShopError } from '#server/errors.ts';
import { refusalOfFields } from '#server/http/validate.ts';
import type { LocatedAmendment } from './plan-amendment.ts';

type ShippingFor = (cargo: Cargo) => Charge;
type Arrangement = Pick<Order, 'customerAddress' | 'delivery' | 'isShippingAgreed'>;

/** Another house in the same place costs the same to reach. */
function isSamePlace(one: Address | null, other: Address | null): boolean {
  if (!one || !other) return one === other;
  return (
    one.zipCode === other.zipCode &&
    isSameCity(one, other) &&
    isSameName(one.neighborhood, other.neighborhood)
  );
}

/** Staff may promise any day from today on, whatever the zone's lead time. */
function scheduleAfter({ delivery }: Order, { day, period }: LocatedAmendment) {
  const today = dayOf(new Date());
  if (day && day !== delivery?.day && day < today) {
    throw refusalOfFields([{ field: 'day', message: 'Este dia já passou. Escolha outro.' }]);
  }
  return {
    firstDay: delivery?.firstDay,
    day: (day === undefined ? delivery?.day : day) ?? undefined,
    period: (period === undefined ? delivery?.period : period) ?? undefined,
  };
}

/** At the same place, it is worked out again only while the zone's tariff still gives what was charged. */
function shippingAtSamePlace(order: Order, kilos: number, option: DeliveryOption): ShippingFor {
  const goodsCents = order.subtotalCents - order.discountCents;
  const before = { goodsCents, kilos, hasFreeFreight: order.discount?.kind === 'free_freight' };
  const was = order.delivery?.method === 'delivery' ? order.delivery : null;
  const followsTariff =
    option.kind === 'zone' &&
    was?.zoneName === option.zoneName &&
    chargeFor(option.tariff, before).cents === order.shippingCents;
  if (followsTariff) return (cargo) => chargeFor(option.tariff, cargo);
  return () => ({ cents: order.shippingCents, trips: was?.trips });
}

function shippingAtNewPlace(option: DeliveryOption): ShippingFor {
  if (option.kind === 'zone') return (cargo) => chargeFor(option.tariff, cargo);
  if (option.kind === 'unpriced') return () => ({ cents: 0 });
  const message =
    'Este endereço não está em nenhuma zona de entrega. Confira-o, ou informe o frete.';
  throw new ShopError('OUTSIDE_DELIVERY_AREA', { message });
}

/** Where, when and for what freight the order leaves after an edit. A zone's minimum does not bind staff. */
export function amendDelivery(
  order: Order,
  amendment: LocatedAmendment,
  terms: DeliveryTerms,
  kilosBefore: number,
): Arrangement & { shippingFor: ShippingFor } {
  const { address = order.customerAddress, shippingCents, landmark, locality } = amendment;
  const schedule = scheduleAfter(order, amendment);
  const stays = isSamePlace(address, order.customerAddress);

  if (!address) {
    const counter = { address: terms.pickupAddress, instructions: terms.pickupInstructions };
    const pickup = order.delivery?.method === 'pickup' ? order.delivery : counter;
    const delivery = { ...pickup, ...schedule, method: 'pickup' } as const;
    const cents = shippingCents ?? (stays ? order.shippingCents : 0);
    return {
      customerAddress: null,
      delivery,
      isShippingAgreed: cents > 0,
      shippingFor: () => ({ cents }),
    };
  }

  const option = deliveryOptionsFor(terms, { typed: address, locality, now: new Date() }).delivery;
  const was = stays && order.delivery?.method === 'delivery' ? order.delivery : null;
  const delivery: Extract<OrderDelivery, { method: 'delivery' }> = {
    method: 'delivery',
    zoneName: !stays && option.kind === 'zone' ? option.zoneName : '',
    ...was,
    ...schedule,
    ...(landmark !== undefined && { landmark: landmark || undefined }),
  };

  const keepsAgreed =
    order.isShippingAgreed && (order.customerAddress !== null || order.shippingCents > 0);
  const agreedCents = shippingCents ?? (keepsAgreed ? order.shippingCents : null);
  const { zoneName, day, period } = delivery;
  const saysNothing = agreedCents === null && !(zoneName || day || period || delivery.landmark);
  const byTariff = () =>
    stays ? shippingAtSamePlace(order, kilosBefore, option) : shippingAtNewPlace(option);
  return {
    customerAddress: address,
    delivery: saysNothing ? null : delivery,
    isShippingAgreed: agreedCents !== null,
    shippingFor: agreedCents === null ? byTariff() : () => ({ cents: agreedCents }),
  };
}
