import { paymentMethodLabel } from '#features/payments/payment-methods.ts';
import type { OrderChannel } from '#server/schema/orders.ts';

export const channelNames: Record<OrderChannel, string> = {
  site: 'Site',
  counter: 'Balcão',
  whatsapp: 'WhatsApp',
};

export const NO_SELLER = 'Sem vendedor';

export function methodName(method: string | null): string {
  return method ? paymentMethodLabel(method) : 'Forma não informada';
}
