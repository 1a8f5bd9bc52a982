import { useState, type ReactNode } from 'react';
import { addDays, dayOf } from '#lib/dates.ts';
import { formatMoney, parseAmount } from '#lib/money.ts';
import { Checkbox, Select, TextField } from '#ui/field.tsx';
import type { SalePreview } from '../admin-contracts.ts';
import { paymentChoices, paymentFor } from '../payment-choices.ts';
import type { SaleDraft } from '../sale-draft.ts';
import { QUOTE_DAYS } from '../sale-fault.ts';
import { Choices } from './choices.tsx';
import { HandoverFields } from './handover-fields.tsx';
import { changeDraft } from './use-sale-draft.ts';

const finishChoices = [
  { value: 'handed_over', label: 'Leva agora' },
  { value: 'order', label: 'Pedido' },
  { value: 'quote', label: 'Orçamento' },
] as const;

interface ClosingProps {
  draft: SaleDraft;
  preview: SalePreview | undefined;
}

function changeFor(cash: string, totalCents = 0): string | undefined {
  const cents = parseAmount(cash);
  if (cents === null) return undefined;
  return `${cents < totalCents ? 'Faltam' : 'Troco:'} ${formatMoney(Math.abs(cents - totalCents))}`;
}

function PaymentFields({ draft, preview }: ClosingProps): ReactNode {
  const { finish, cash } = draft;
  const payment = paymentFor(finish, draft.payment);
  const hasCredit = Boolean(preview?.customer?.credit.limitCents) || payment === 'on_account';
  const [today] = useState(() => dayOf(new Date()));
  return (
    <>
      <Choices
        legend="Pagamento"
        name="terms"
        options={paymentChoices(finish).filter(({ value }) => hasCredit || value !== 'on_account')}
        value={payment}
        onChange={(chosen) => changeDraft({ payment: chosen })}
      />
      {payment === 'prepaid' && finish === 'order' && (
        <p className="text-sm text-muted">
          Como no site, o pedido é cancelado se não for pago no prazo.
        </p>
      )}
      {(payment === 'cash' || (payment === 'on_delivery' && finish === 'order')) && (
        <TextField
          label="Troco para (opcional)"
          name="changeForCents"
          inputMode="decimal"
          autoComplete="off"
          hint={changeFor(cash, preview?.totalCents)}
          value={cash}
          onChange={({ target }) => changeDraft({ cash: target.value })}
        />
      )}
      {finish === 'quote' && (
        <TextField
          label="Vale até"
          name="validUntil"
          type="date"
          min={today}
          defaultValue={draft.validUntil || addDays(today, QUOTE_DAYS)}
          onChange={({ target }) => changeDraft({ validUntil: target.value })}
        />
      )}
    </>
  );
}

export function ClosingCard({ draft, preview }: ClosingProps): ReactNode {
  return (
    <section aria-label="Fechamento" className="space-y-3 card p-4">
      <Choices
        legend="Concluir como"
        name="finish"
        options={finishChoices}
        value={draft.finish}
        // A way of paying chosen for one finish would say something else under another.
        onChange={(finish) => changeDraft({ finish, payment: undefined })}
      />
      {draft.finish !== 'handed_over' && <HandoverFields draft={draft} preview={preview} />}
      <PaymentFields draft={draft} preview={preview} />
      <div className="grid grid-cols-[1fr_5.5rem] items-end gap-2">
        <TextField
          label="Desconto"
          name="discountCents"
          inputMode="decimal"
          autoComplete="off"
          value={draft.discount}
          onChange={({ target }) => changeDraft({ discount: target.value })}
        />
        <Select
          label="Em porcentagem ou reais"
          hideLabel
          value={draft.isDiscountInReais ? 'R$' : '%'}
          onChange={({ target }) => changeDraft({ isDiscountInReais: target.value === 'R$' })}
        >
          <option>%</option>
          <option>R$</option>
        </Select>
      </div>
      <TextField
        label="Observações (o cliente vê)"
        name="notes"
        autoComplete="off"
        value={draft.notes}
        onChange={({ target }) => changeDraft({ notes: target.value })}
      />
      <Checkbox
        label="Veio pelo WhatsApp"
        className="text-sm"
        checked={draft.channel === 'whatsapp'}
        onChange={({ target }) => changeDraft({ channel: target.checked ? 'whatsapp' : 'counter' })}
      />
    </section>
  );
}
