import type { ReactNode } from 'react';
import type { DeliveryModes } from '#features/delivery/contracts.ts';
import { PICKUP_ONLY, PICKUP_WITHDRAWN } from '#features/delivery/freight.ts';
import { notesWithoutZone, tripNotes } from '#features/delivery/option-notes.ts';
import { MethodChoice } from '#features/delivery/ui/method-choice.tsx';
import { formatZipCode } from '#lib/address.ts';
import { formatWeekday } from '#lib/dates.ts';
import { formatMoney } from '#lib/money.ts';
import { TextField } from '#ui/field.tsx';
import type { CartDestination } from './use-cart-destination.ts';
import type { LivePrice } from './use-priced-cart.ts';

function notesOn({ method, zipCode }: CartDestination, price: LivePrice): string[] {
  const { priced, pricedFor, status } = price;
  if (method === 'delivery' && !zipCode) return [];
  if (status === 'failed') return ['Não foi possível calcular agora.'];
  // While a quantity is priced the last notes stay, so that the summary does not jump at each tap.
  const isSameDestination = pricedFor?.method === method && pricedFor.address.zipCode === zipCode;
  if (!priced || !isSameDestination) return ['Calculando...'];

  const { deliveryOptions, obstacle, missingForFreeFreightCents: missingCents } = priced;
  const { delivery, pickup } = deliveryOptions;
  const from = (days: string[]) =>
    days.slice(0, 1).map((day) => `A partir de ${formatWeekday(day)}`);
  if (method === 'pickup')
    return pickup ? [...from(pickup.days), pickup.address] : [PICKUP_WITHDRAWN];
  if (delivery.kind !== 'zone') return notesWithoutZone(deliveryOptions);

  if (obstacle) return [obstacle.message];
  const cargo = { goodsCents: priced.subtotalCents - priced.discountCents, kilos: priced.kilos };
  const notes = [...from(delivery.days), ...tripNotes(delivery.tariff, cargo)];
  if (missingCents === null) return notes;
  const prize = priced.freight.trips ? 'uma viagem grátis' : 'o frete grátis';
  return [...notes, `Faltam ${formatMoney(missingCents)} para ${prize}.`];
}

interface CartDeliveryProps {
  modes: DeliveryModes;
  destination: CartDestination;
  price: LivePrice;
}

export function CartDelivery({ modes, destination, price }: CartDeliveryProps): ReactNode {
  // The shop may have begun or stopped offering pickup since the page was fetched.
  const hasPickup = price.priced ? price.priced.deliveryOptions.pickup !== null : modes.hasPickup;
  const showsPickup = hasPickup || destination.method === 'pickup';
  if (!modes.hasZones && !showsPickup) return null;
  return (
    <div className="mb-4 grid gap-3 border-b pb-4">
      {!modes.hasDelivery && <p className="text-sm font-semibold">{PICKUP_ONLY}</p>}
      {modes.hasDelivery && showsPickup && (
        <MethodChoice value={destination.method} onChange={destination.setMethod} />
      )}
      {modes.hasZones && destination.method === 'delivery' && (
        <TextField
          label="CEP da entrega"
          inputMode="numeric"
          autoComplete="postal-code"
          placeholder="00000-000"
          value={formatZipCode(destination.typedDigits)}
          onChange={({ target }) => destination.type(target.value)}
        />
      )}
      <output
        aria-busy={price.status === 'loading'}
        className="text-sm whitespace-pre-line dim-when-busy empty:-mt-3"
      >
        {notesOn(destination, price).join('\n')}
      </output>
      {price.status === 'failed' && (
        <button type="button" className="justify-self-start text-sm link" onClick={price.reload}>
          Calcular de novo
        </button>
      )}
    </div>
  );
}
