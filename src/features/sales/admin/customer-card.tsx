import type { ReactNode } from 'react';
import { formatMoney } from '#lib/money.ts';
import { formatQuantity } from '#lib/quantity.ts';
import { Alert } from '#ui/alert.tsx';
import { Button } from '#ui/button.tsx';
import type { CustomerBrief } from '../admin-contracts.ts';
import { blankDraft, type SaleDraft } from '../sale-draft.ts';
import { CustomerFields } from './customer-fields.tsx';
import { focusField } from './focus-field.ts';
import { changeDraft } from './use-sale-draft.ts';

function Brief({ discountBasisPoints, credit, note, isBlocked }: CustomerBrief): ReactNode {
  const facts = [
    discountBasisPoints > 0 && `Tem ${formatQuantity(discountBasisPoints / 100)}% de desconto.`,
    credit.limitCents !== null && `Fiado disponível: ${formatMoney(credit.availableCents)}.`,
    note,
  ].filter(Boolean);
  return (
    <>
      {facts.length > 0 && <p className="text-sm wrap-anywhere text-muted">{facts.join(' ')}</p>}
      {credit.overdueCents > 0 && (
        <Alert variant="warning">Deve {formatMoney(credit.overdueCents)} em atraso.</Alert>
      )}
      {isBlocked && <Alert variant="destructive">Este cliente está bloqueado.</Alert>}
    </>
  );
}

function chooseAnother(): void {
  const { customer, address, freight } = blankDraft();
  changeDraft({ customer, address, freight });
  focusField('customer');
}

interface CustomerCardProps extends Pick<SaleDraft, 'customer'> {
  brief: CustomerBrief | null;
}

export function CustomerCard({ customer, brief }: CustomerCardProps): ReactNode {
  return (
    <section aria-label="Cliente" className="space-y-2 card p-4">
      {customer.id ? (
        <div className="flex items-center justify-between gap-2">
          <p className="min-w-0 wrap-anywhere">
            <b className="text-heading">{customer.name}</b>{' '}
            <span className="inline-block text-muted">{customer.phone}</span>
          </p>
          <Button variant="ghost" size="sm" onClick={chooseAnother}>
            Trocar
          </Button>
        </div>
      ) : (
        <>
          <h2 className="font-bold text-heading">
            Cliente{' '}
            <span className="text-sm font-normal text-muted">(opcional para quem paga e leva)</span>
          </h2>
          <CustomerFields customer={customer} />
        </>
      )}
      {brief && <Brief {...brief} />}
    </section>
  );
}
