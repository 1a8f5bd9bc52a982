import { useEffect } from 'react';
import { useWatch, type Control } from 'react-hook-form';
import type { DeliveryChoice, DeliveryModes } from '#features/delivery/contracts.ts';
import { freightFor, obstacleTo, type Freight, type Obstacle } from '#features/delivery/freight.ts';
import { rememberZipCode } from '#features/delivery/ui/remembered.ts';
import {
  useDeliveryOptions,
  type LiveDeliveryOptions,
} from '#features/delivery/ui/use-delivery-options.ts';
import { digitsOf } from '#lib/text.ts';
import type { CheckoutFields } from './draft.ts';

export interface CheckoutDelivery extends LiveDeliveryOptions, DeliveryModes {
  method: DeliveryChoice['method'];
  freight: Freight;
  obstacle: Obstacle | null;
  days: string[];
}

/** What the address in the form costs and allows. */
export function useCheckoutDelivery(
  control: Control<CheckoutFields, unknown, unknown>,
  modes: DeliveryModes,
  subtotalCents: number,
): CheckoutDelivery {
  const [address, chosen] = useWatch({ control, name: ['address', 'delivery.method'] });
  const method = chosen ?? 'delivery';
  const digits = digitsOf(address.zipCode);
  const zipCode = digits.length === 8 ? digits : undefined;
  const { neighborhood, city } = address;
  const state = address.state.length === 2 ? address.state : undefined;
  const live = useDeliveryOptions(
    { zipCode, neighborhood, city, state },
    modes.hasZones || modes.hasPickup,
  );
  const { options } = live;

  // The shop may have changed its terms since the page was sent.
  const hasZones = options ? options.delivery.kind !== 'unpriced' : modes.hasZones;
  const hasPickup = options ? options.pickup !== null : modes.hasPickup;
  useEffect(() => {
    if (hasZones) rememberZipCode(digits);
  }, [hasZones, digits]);

  const option = method === 'delivery' ? options?.delivery : undefined;
  const zoneDays = option?.kind === 'zone' ? option.days : [];
  return {
    ...live,
    hasZones,
    hasPickup,
    method,
    freight: freightFor(options, method, subtotalCents),
    obstacle:
      option && live.status === 'ready' ? obstacleTo(option, { zipCode, subtotalCents }) : null,
    days: method === 'pickup' ? (options?.pickup?.days ?? []) : zoneDays,
  };
}
