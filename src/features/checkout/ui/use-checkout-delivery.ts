import { useEffect } from 'react';
import { useWatch, type UseFormReturn } from 'react-hook-form';
import type { LivePrice } from '#features/cart/ui/use-priced-cart.ts';
import type {
  DeliveryChoice,
  DeliveryModes,
  DeliveryOptions,
  Destination,
} from '#features/delivery/contracts.ts';
import type { Obstacle } from '#features/delivery/freight.ts';
import { rememberCheckoutZipCode } from '#features/delivery/ui/remembered.ts';
import type { Period } from '#lib/delivery.ts';
import { digitsOf } from '#lib/text.ts';
import type { CheckoutFields } from './checkout-fields.ts';

export interface CheckoutDelivery extends DeliveryModes {
  method: DeliveryChoice['method'];
  options: DeliveryOptions | null;
  obstacle: Obstacle | null;
  days: string[];
  fullPeriods: Record<string, Period[]>;
}

/** The parts of a half-typed address that can decide a zone. */
export function destinationOf(address: CheckoutFields['address']): Destination {
  const digits = digitsOf(address.zipCode);
  return {
    zipCode: digits.length === 8 ? digits : undefined,
    neighborhood: address.neighborhood,
    city: address.city,
    state: address.state.length === 2 ? address.state : undefined,
  };
}

/** What the shop allows for the address in the form. */
export function useCheckoutDelivery(
  {
    control,
    setValue,
  }: Pick<UseFormReturn<CheckoutFields, unknown, unknown>, 'control' | 'setValue'>,
  modes: DeliveryModes,
  { priced, status }: LivePrice,
): CheckoutDelivery {
  const [zipCode, chosen] = useWatch({ control, name: ['address.zipCode', 'delivery.method'] });
  const method = chosen ?? 'delivery';
  const options = priced?.deliveryOptions ?? null;

  // The shop may have changed its terms since the page was sent.
  const hasDelivery = options ? options.delivery.kind !== 'off' : modes.hasDelivery;
  const hasZones = options ? hasDelivery && options.delivery.kind !== 'unpriced' : modes.hasZones;
  const hasPickup = options ? options.pickup !== null : modes.hasPickup;
  useEffect(() => {
    if (hasZones) rememberCheckoutZipCode(digitsOf(zipCode));
  }, [hasZones, zipCode]);
  useEffect(() => {
    if (!hasDelivery) setValue('delivery.method', 'pickup');
  }, [hasDelivery, method, setValue]);

  // A delivery with no zones has no day on screen, so one chosen for a pickup must not be sent.
  const hasSchedule = method === 'pickup' || hasZones;
  useEffect(() => {
    if (hasSchedule) return;
    setValue('delivery.day', '');
    setValue('delivery.period', '');
  }, [hasSchedule, setValue]);

  const zone = method === 'delivery' && options?.delivery.kind === 'zone' ? options.delivery : null;
  return {
    hasDelivery,
    hasZones,
    hasPickup,
    method,
    options,
    obstacle: status === 'ready' ? (priced?.obstacle ?? null) : null,
    days: method === 'pickup' ? (options?.pickup?.days ?? []) : (zone?.days ?? []),
    fullPeriods: zone?.fullPeriods ?? {},
  };
}
