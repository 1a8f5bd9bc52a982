import { useEffect, useEffectEvent, type ReactNode } from 'react';
import { formatAmount } from '#lib/money.ts';
import { TextField } from '#ui/field.tsx';
import type { SalePreview } from '../admin-contracts.ts';
import { typedAddress, type SaleDraft } from '../sale-draft.ts';
import { AddressForm } from './address-form.tsx';
import { Choices } from './choices.tsx';
import { changeDraft } from './use-sale-draft.ts';

const methods = [
  { value: 'delivery', label: 'Entregar' },
  { value: 'pickup', label: 'Cliente retira' },
] as const;

interface HandoverFieldsProps {
  draft: SaleDraft;
  preview: SalePreview | undefined;
}

export function HandoverFields({ draft, preview }: HandoverFieldsProps): ReactNode {
  const { isDelivery, address } = draft;
  const brief = preview?.customer;
  const offerAddress = useEffectEvent(() => {
    const isBlank = Object.values(address).every((part) => part === '');
    if (brief?.address && isBlank) changeDraft({ address: typedAddress(brief.address) });
  });
  useEffect(() => offerAddress(), [brief?.id]);
  const zoneFee = preview?.freight.method === 'delivery' && formatAmount(preview.freight.cents);

  return (
    <>
      <Choices
        legend="Entrega"
        name="method"
        options={methods}
        value={isDelivery ? 'delivery' : 'pickup'}
        onChange={(method) => changeDraft({ isDelivery: method === 'delivery' })}
      />
      {isDelivery && <AddressForm key={draft.customer.id} address={address} />}
      <div className="grid grid-cols-2 gap-2">
        {isDelivery && (
          <TextField
            label="Frete (R$)"
            name="shippingCents"
            inputMode="decimal"
            autoComplete="off"
            placeholder={zoneFee || 'A combinar'}
            value={draft.freight}
            onChange={({ target }) => changeDraft({ freight: target.value })}
          />
        )}
        <TextField
          label="Dia (opcional)"
          name="day"
          type="date"
          value={draft.day}
          onChange={({ target }) => changeDraft({ day: target.value })}
        />
      </div>
    </>
  );
}
