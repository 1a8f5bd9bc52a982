import { MessageCircle } from 'lucide-react';
import { useEffect, type ReactNode } from 'react';
import { viewerHint } from '#features/auth/ui/viewer-hint.ts';
import type { OrderDetail } from '#features/orders/contracts.ts';
import { shortOrderId } from '#features/orders/order-labels.ts';
import { customerUrlOf } from '#features/orders/private-link.ts';
import { keyOf } from '#features/orders/ui/order-keys.ts';
import { shareOnWhatsAppUrl, whatsAppUrl } from '#lib/whatsapp.ts';
import { copyText } from '#ui/admin/copy-text.ts';
import { buttonClass } from '#ui/button-class.ts';
import { Button } from '#ui/button.tsx';
import { Card } from '#ui/card.tsx';

/** For a buyer with no account, whose only way back to the order is its link. */
export function PrivateLinkCard({ order }: { order: OrderDetail }): ReactNode {
  const linkKey = viewerHint() ? undefined : keyOf(order.id);
  const link = linkKey && customerUrlOf(location.origin, { id: order.id, linkKey });
  // The payment page returns without the key, and a bookmark has to have it.
  useEffect(() => {
    if (link) history.replaceState(null, '', link);
  }, [link]);
  if (!link) return null;

  const message = `Meu pedido #${shortOrderId(order.id)}: ${link}`;
  return (
    <Card
      title="Guarde o link deste pedido"
      description="É por ele que você acompanha o pedido. Quem tiver o link vê os seus dados."
      className="print:hidden"
    >
      <div className="flex flex-col gap-2 sm:flex-row">
        <a
          href={whatsAppUrl(order.customer.phone, message) ?? shareOnWhatsAppUrl(message)}
          target="_blank"
          rel="noreferrer"
          className={buttonClass({ variant: 'outline' })}
        >
          <MessageCircle aria-hidden className="text-success" />
          Guardar no meu WhatsApp
        </a>
        <Button variant="outline" onClick={() => copyText(link, { title: 'Link copiado' })}>
          Copiar link
        </Button>
      </div>
    </Card>
  );
}
