import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { formatMoney } from '#lib/money.ts';
import type { Credit } from '../contracts.ts';

export function CreditFigures({ credit }: { credit: Credit }): ReactNode {
  const { owedCents, overdueCents, limitCents, availableCents, dueDay } = credit;
  const figures = {
    'Em aberto': formatMoney(owedCents),
    'Em atraso': overdueCents > 0 && formatMoney(overdueCents),
    Limite: limitCents !== null && formatMoney(limitCents),
    Disponível: limitCents !== null && formatMoney(availableCents),
    Vencimento: dueDay !== null && `Todo dia ${dueDay}`,
  };
  return (
    <dl className="grid grid-cols-2 gap-x-8 gap-y-3 sm:flex sm:flex-wrap print:flex">
      {Object.entries(figures).map(
        ([name, value]) =>
          value && (
            <div key={name}>
              <dt className="text-sm text-muted">{name}</dt>
              <dd className={clsx('font-bold', name === 'Em atraso' && 'not-print:text-danger')}>
                {value}
              </dd>
            </div>
          ),
      )}
    </dl>
  );
}
