import type { ReactNode } from 'react';
import type { DeliveryModes } from '#features/delivery/contracts.ts';
import { obstacleTo } from '#features/delivery/freight.ts';
import { optionNotes } from '#features/delivery/option-notes.ts';
import { MethodChoice } from '#features/delivery/ui/method-choice.tsx';
import { formatZipCode } from '#lib/address.ts';
import { formatWeekday } from '#lib/dates.ts';
import { formatMoney } from '#lib/money.ts';
import { TextField } from '#ui/field.tsx';
import type { CartFreight } from './use-cart-freight.ts';

function notesOn(shipping: CartFreight, subtotalCents: number): string[] {
  const { options, method, zipCode, status, freight } = shipping;
  if (method === 'delivery' && !zipCode) return [];
  if (!options) return [status === 'failed' ? 'Não foi possível calcular agora.' : 'Calculando...'];

  const { delivery, pickup } = options;
  const from = (days: string[]) =>
    days.slice(0, 1).map((day) => `A partir de ${formatWeekday(day)}`);
  if (method === 'pickup') return pickup ? [...from(pickup.days), pickup.address] : [];
  if (delivery.kind !== 'zone') return optionNotes(options, subtotalCents);

  const obstacle = obstacleTo(delivery, { subtotalCents });
  if (obstacle) return [obstacle.message];
  const { freeFromCents } = delivery.tariff;
  if (freight.cents === 0 || freeFromCents === null) return from(delivery.days);
  return [
    ...from(delivery.days),
    `Faltam ${formatMoney(freeFromCents - subtotalCents)} para o frete grátis.`,
  ];
}

interface CartDeliveryProps {
  modes: DeliveryModes;
  shipping: CartFreight;
  subtotalCents: number;
}

export function CartDelivery({ modes, shipping, subtotalCents }: CartDeliveryProps): ReactNode {
  if (!modes.hasZones && !modes.hasPickup) return null;
  return (
    <div className="mb-4 grid gap-3 border-b pb-4">
      {modes.hasPickup && <MethodChoice value={shipping.method} onChange={shipping.setMethod} />}
      {modes.hasZones && shipping.method === 'delivery' && (
        <TextField
          label="CEP da entrega"
          inputMode="numeric"
          autoComplete="postal-code"
          placeholder="00000-000"
          value={formatZipCode(shipping.typedDigits)}
          onChange={({ target }) => shipping.type(target.value)}
        />
      )}
      <output className="text-sm whitespace-pre-line empty:-mt-3">
        {notesOn(shipping, subtotalCents).join('\n')}
      </output>
      {shipping.status === 'failed' && (
        <button type="button" className="justify-self-start text-sm link" onClick={shipping.reload}>
          Calcular de novo
        </button>
      )}
    </div>
  );
}
