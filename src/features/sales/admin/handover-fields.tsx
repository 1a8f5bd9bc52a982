import { useEffect, useEffectEvent, type ReactNode } from 'react';
import { OverbookChoice } from '#features/delivery/admin/overbook-choice.tsx';
import { formatKilos } from '#features/delivery/weight.ts';
import { counted } from '#lib/counted.ts';
import { formatAmount } from '#lib/money.ts';
import { Alert } from '#ui/alert.tsx';
import { TextField } from '#ui/field.tsx';
import type { SalePreview } from '../admin-contracts.ts';
import { typedAddress, type SaleDraft } from '../sale-draft.ts';
import { AddressForm } from './address-form.tsx';
import { HandoverChoice } from './handover-choice.tsx';
import { changeDraft } from './use-sale-draft.ts';

function weightNote({ weight: { kilos, unweighedLines } }: SalePreview): string | false {
  const rest =
    unweighedLines > 0 ? `, fora ${counted(unweighedLines, 'item', 'itens')} sem peso` : '';
  return kilos > 0 && `Peso: ${formatKilos(kilos)}${rest}.`;
}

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
      <HandoverChoice
        isDelivery={isDelivery}
        onChange={(delivers) => changeDraft({ isDelivery: delivers })}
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
      {isDelivery && preview && (
        <p className="text-sm text-muted empty:hidden">{weightNote(preview)}</p>
      )}
      {draft.finish === 'order' && (
        <OverbookChoice
          warning={preview?.slotWarning}
          isChosen={draft.overbookedDay === draft.day}
          onChange={(isChosen) => changeDraft({ overbookedDay: isChosen ? draft.day : '' })}
        />
      )}
      {draft.finish === 'quote' && preview?.slotWarning && (
        <Alert variant="warning" title={preview.slotWarning}>
          Se continuar assim quando o orçamento for aceito, a entrega passa para o próximo dia com
          vaga.
        </Alert>
      )}
    </>
  );
}
