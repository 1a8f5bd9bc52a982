import type { ReactNode } from 'react';
import { counted } from '#lib/counted.ts';
import { formatMoney } from '#lib/money.ts';
import { Alert } from '#ui/alert.tsx';
import type { OfferMoves, PricingPreview } from '../admin-contracts.ts';

function namesOf({ count, names }: OfferMoves): string {
  const more = count - names.length;
  return names.join('; ') + (more > 0 ? ` e mais ${more}` : '');
}

export function PriceMoves(preview: PricingPreview): ReactNode {
  const { raised, lowered, fixed, largest, suspendedOffers, resumedOffers } = preview;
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
      <div className="mt-3 space-y-3 empty:hidden">
        {suspendedOffers.count > 0 && (
          <Alert
            variant="warning"
            title={counted(
              suspendedOffers.count,
              'oferta deixa de valer',
              'ofertas deixam de valer',
            )}
          >
            O preço normal fica igual ao da oferta, ou menor: {namesOf(suspendedOffers)}.
          </Alert>
        )}
        {resumedOffers.count > 0 && (
          <Alert
            variant="warning"
            title={counted(resumedOffers.count, 'oferta volta a valer', 'ofertas voltam a valer')}
          >
            O preço normal volta a ficar acima do da oferta: {namesOf(resumedOffers)}.
          </Alert>
        )}
      </div>
      {largest.length > 0 && (
        <>
          <h3 className="mt-4 mb-1 font-bold text-heading">Maiores mudanças</h3>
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
