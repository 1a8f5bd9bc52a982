import { MessageCircle } from 'lucide-react';
import type { ReactNode } from 'react';
import { useFormContext, useWatch } from 'react-hook-form';
import type { CartLine } from '#features/cart/cart-lines.ts';
import { cartLinkPath } from '#features/cart/cart-link.ts';
import { cartMessage } from '#features/cart/cart-message.ts';
import type { Figures } from '#features/cart/contracts.ts';
import { rememberMethod } from '#features/delivery/ui/remembered.ts';
import { addressLines } from '#lib/address.ts';
import { whatsAppUrl } from '#lib/whatsapp.ts';
import { Alert } from '#ui/alert.tsx';
import { buttonClass } from '#ui/button-class.ts';
import { Button } from '#ui/button.tsx';
import type { CheckoutFields } from './checkout-fields.ts';
import { destinationOf, type CheckoutDelivery } from './use-checkout-delivery.ts';

interface DeliveryObstacleProps {
  delivery: CheckoutDelivery;
  lines: readonly CartLine[];
  figures: Figures;
  whatsApp: string;
}

/** Why this address cannot be paid for, and what the shopper can do instead. */
export function DeliveryObstacle({
  delivery,
  lines,
  figures,
  whatsApp,
}: DeliveryObstacleProps): ReactNode {
  const { setValue } = useFormContext<CheckoutFields>();
  const address = useWatch<CheckoutFields, 'address'>({ name: 'address' });
  if (!delivery.obstacle) return null;

  function pickUp() {
    rememberMethod('pickup');
    setValue('delivery.method', 'pickup');
  }

  const where = addressLines({ ...address, complement: address.complement ?? '' });
  const { zipCode } = destinationOf(address);
  const request = cartMessage(figures, 'Olá! Gostaria de um orçamento com entrega:', {
    lines,
    url: location.origin + cartLinkPath(lines, { method: delivery.method, zipCode }),
  });
  const chatUrl = whatsAppUrl(whatsApp, [request, 'Entregar em:', ...where].join('\n'));
  const link = buttonClass({ variant: 'outline', size: 'sm' });
  return (
    <Alert variant="warning" title={delivery.obstacle.message}>
      <div className="flex flex-wrap gap-2 pt-1">
        {delivery.hasPickup && (
          <Button variant="outline" size="sm" onClick={pickUp}>
            Prefiro retirar na loja
          </Button>
        )}
        {chatUrl ? (
          <a href={chatUrl} target="_blank" rel="noreferrer" className={link}>
            <MessageCircle aria-hidden className="text-success" />
            Pedir orçamento pelo WhatsApp
          </a>
        ) : (
          <a href="/contato" className={link}>
            Falar com a loja
          </a>
        )}
      </div>
    </Alert>
  );
}
