import type { ReactNode } from 'react';
import { counted } from '#lib/counted.ts';
import { formatMoney } from '#lib/money.ts';
import { Alert } from '#ui/alert.tsx';
import type { PricingPreview } from '../admin-contracts.ts';

export function PriceMoves({ raised, lowered, fixed, largest }: PricingPreview): ReactNode {
  const moved = raised + lowered;
  return (
    <>
      <Alert title={moved ? counted(moved, 'preço muda', 'preços mudam') : 'Nenhum preço muda'}>
        {moved > 0 &&
          `${counted(raised, 'sobe', 'sobem')} e ${counted(lowered, 'desce', 'descem')}. `}
        {fixed > 0 &&
          counted(
            fixed,
            'produto de preço fixo fica como está.',
            'produtos de preço fixo ficam como estão.',
          )}
      </Alert>
      {largest.length > 0 && (
        <>
          <h3 className="mt-4 mb-1 font-bold text-navy">Maiores mudanças</h3>
          <ul className="text-sm">
            {largest.map(({ id, name, fromCents, toCents }) => (
              <li key={id} className="flex flex-wrap justify-between gap-x-4 border-t py-2">
                {name}
                <span className="text-muted tabular-nums">
                  de {formatMoney(fromCents)} para{' '}
                  <strong className="text-ink">{formatMoney(toCents)}</strong>
                </span>
              </li>
            ))}
          </ul>
        </>
      )}
    </>
  );
}
