import { MessageCircle } from 'lucide-react';
import type { ReactNode } from 'react';
import { viewerHint } from '#features/auth/ui/viewer-hint.ts';
import { freightLabel } from '#features/delivery/freight.ts';
import { DiscountRow } from '#features/pricing/ui/discount-row.tsx';
import { formatMoney } from '#lib/money.ts';
import { whatsAppUrl } from '#lib/whatsapp.ts';
import { buttonClass } from '#ui/button-class.ts';
import { Card } from '#ui/card.tsx';
import { formatItemCount, itemCount, type CartLine } from '../cart-lines.ts';
import { cartLinkPath } from '../cart-link.ts';
import { cartMessage } from '../cart-message.ts';
import type { Figures } from '../contracts.ts';
import { rememberedFigures } from '../remembered-figures.ts';
import type { CartDestination } from './use-cart-destination.ts';

interface CartSummaryProps {
  lines: readonly CartLine[];
  whatsApp: string;
  allowsGuests: boolean;
  figures: Figures;
  isStale: boolean;
  destination: CartDestination;
  estimateButton: ReactNode;
  /** Shown above the figures. */
  children: ReactNode;
}

export function CartSummary(props: CartSummaryProps): ReactNode {
  const { lines, whatsApp, figures, isStale, destination, estimateButton, children } = props;
  const total = formatMoney(figures.totalCents);
  const mustLogIn = !props.allowsGuests && viewerHint() === null;
  // Stale figures are those of other quantities, or of another address.
  const told = isStale ? rememberedFigures(lines) : figures;
  const message = cartMessage(told, 'Olá! Gostaria de ajuda com este pedido:', {
    lines,
    zipCode: destination.zipCode,
    url: location.origin + cartLinkPath(lines, destination),
  });
  const chatUrl = whatsAppUrl(whatsApp, message);

  return (
    <Card title="Resumo do Pedido" className="lg:sticky lg:top-36">
      {children}
      <dl
        aria-busy={isStale}
        className="space-y-2 dim-when-busy *:flex *:items-baseline *:justify-between *:gap-3"
      >
        <div>
          <dt className="text-muted">Subtotal ({formatItemCount(itemCount(lines))})</dt>
          <dd className="font-semibold">{formatMoney(figures.subtotalCents)}</dd>
        </div>
        <DiscountRow {...figures} />
        <div>
          <dt className="text-muted">Frete</dt>
          <dd className="font-semibold">{freightLabel(figures.freight)}</dd>
        </div>
        <div className="mt-3 border-t pt-3 text-heading">
          <dt className="font-bold">Total</dt>
          <dd aria-live="polite" className="text-2xl font-extrabold">
            {total}
          </dd>
        </div>
      </dl>
      <div className="action-bar flex items-center gap-4 md:mt-5">
        <p
          aria-hidden
          aria-busy={isStale}
          className="text-lg leading-tight font-extrabold dim-when-busy text-heading md:hidden"
        >
          <span className="block text-xs font-normal text-muted">Total</span>
          <span className="whitespace-nowrap">{total}</span>
        </p>
        <a
          href={mustLogIn ? '/auth/login?from=%2Fcheckout' : '/checkout'}
          className={buttonClass({ className: 'min-h-13 flex-1 md:text-lg' })}
        >
          Finalizar Compra
        </a>
      </div>
      {mustLogIn && (
        <p className="mt-3 text-center text-sm text-balance text-muted">
          É necessário fazer login para finalizar sua compra
        </p>
      )}
      {chatUrl && (
        <a
          href={chatUrl}
          target="_blank"
          rel="noreferrer"
          className={buttonClass({ variant: 'outline', className: 'mt-4 w-full' })}
        >
          <MessageCircle aria-hidden className="text-success" />
          Enviar pelo WhatsApp
        </a>
      )}
      {estimateButton}
    </Card>
  );
}
