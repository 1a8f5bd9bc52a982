import type {
  DeliveryOption,
  DeliveryTerms,
  Destination,
  DeliveryOptions,
  Locality,
} from './contracts.ts';
import { dependsOnMissingPart, isSameCity, matchZone } from './match-zone.ts';
import { availableDays } from './working-days.ts';

interface Enquiry {
  typed: Destination;
  /** What the CEP service says of the typed CEP; null when it could not say. */
  locality: Locality | null;
  now: Date;
}

/**
 * The truck goes where the shopper typed, and either half of that may be untrue. So the CEP and the
 * city must agree, and where the CEP's bairro and the typed one lie in two zones, the dearer counts.
 */
function deliveryOption(terms: DeliveryTerms, { typed, locality, now }: Enquiry): DeliveryOption {
  const { zones } = terms;
  if (!terms.hasDelivery) return { kind: 'off' };
  if (zones.length === 0) return { kind: 'unpriced' };
  if (!typed.zipCode) return { kind: 'incomplete' };
  if (locality && typed.city && typed.state && !isSameCity(locality, typed)) {
    return { kind: 'otherCity', city: locality.city, state: locality.state };
  }

  const known = locality
    ? { ...typed, ...locality, neighborhood: locality.neighborhood || typed.neighborhood }
    : typed;
  if (dependsOnMissingPart(zones, known)) return { kind: 'incomplete' };
  const byZipCode = matchZone(zones, known);
  if (!byZipCode) return { kind: 'outside' };
  const asTyped = typed.neighborhood
    ? matchZone(zones, { ...known, neighborhood: typed.neighborhood })
    : undefined;

  const zone = asTyped && asTyped.feeCents > byZipCode.feeCents ? asTyped : byZipCode;
  const { name, feeCents, minimumCents, freeFromCents, leadDays } = zone;
  return {
    kind: 'zone',
    zoneName: name,
    tariff: { feeCents, minimumCents, freeFromCents, kilosPerTrip: zone.kilosPerTrip ?? undefined },
    days: availableDays(now, leadDays, terms),
    payLaterUpToCents: zone.payLaterUpToCents ?? undefined,
  };
}

/** Decides zone, tariff and days: for the product page, the cart, the checkout and the order alike. */
export function deliveryOptionsFor(terms: DeliveryTerms, enquiry: Enquiry): DeliveryOptions {
  const pickup = {
    address: terms.pickupAddress,
    instructions: terms.pickupInstructions,
    days: availableDays(enquiry.now, terms.pickupLeadDays, terms),
    payLaterUpToCents: terms.pickupPayLaterUpToCents ?? undefined,
  };
  return {
    delivery: deliveryOption(terms, enquiry),
    pickup: terms.hasPickup ? pickup : null,
    locality: enquiry.locality,
  };
}
