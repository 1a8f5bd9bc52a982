import type { Credit } from '#features/credit/contracts.ts';
import type { DeliveryChoice, DeliveryOptions } from '#features/delivery/contracts.ts';
import { mayPayOnDelivery, payOnDeliveryCeiling } from '#features/delivery/pay-on-delivery.ts';
import { formatDay } from '#lib/dates.ts';
import { formatMoney } from '#lib/money.ts';
import type { OrderTerms } from '#server/schema/orders.ts';

export interface WayToPay {
  terms: OrderTerms;
  label: string;
  hint: string;
  /** False when this order is too dear for it. It is still shown, with the reason. */
  isAllowed: boolean;
}

interface Purchase {
  /** The shop has a payment provider. */
  isOnline: boolean;
  options: Pick<DeliveryOptions, 'delivery' | 'pickup'> | null;
  method: DeliveryChoice['method'];
  credit: Pick<Credit, 'availableCents' | 'nextDueOn'> | undefined;
  totalCents: number;
}

const online: WayToPay = {
  terms: 'prepaid',
  label: 'PIX ou cartão',
  hint: 'Você escolhe na próxima tela, no ambiente seguro da InfinitePay.',
  isAllowed: true,
};

function onDelivery({ options, method, totalCents }: Purchase): WayToPay | null {
  const ceilingCents = options && payOnDeliveryCeiling(options, method);
  if (!options || ceilingCents === null) return null;
  const isAllowed = mayPayOnDelivery(options, method, totalCents);
  return {
    terms: 'on_delivery',
    label: method === 'pickup' ? 'Pagar na retirada' : 'Pagar na entrega',
    hint: isAllowed
      ? 'Você paga quando receber os produtos.'
      : `Só para pedidos de até ${formatMoney(ceilingCents)}.`,
    isAllowed,
  };
}

function onAccount({ credit, totalCents }: Purchase): WayToPay | null {
  if (!credit?.nextDueOn) return null;
  const isAllowed = totalCents <= credit.availableCents;
  const available = `Você tem ${formatMoney(credit.availableCents)} disponíveis.`;
  return {
    terms: 'on_account',
    label: 'Pôr na minha conta (fiado)',
    hint: isAllowed
      ? `Vence em ${formatDay(credit.nextDueOn)}. ${available}`
      : `Este pedido passa do seu limite. ${available}`,
    isAllowed,
  };
}

/** What the checkout lists. The shop decides again when the order is placed. */
export function waysToPay(purchase: Purchase): WayToPay[] {
  const later = [onDelivery(purchase), onAccount(purchase)].filter((way) => way !== null);
  // With no way at all, submitting gets the shop's own word that payment is off.
  return purchase.isOnline || !later.some(({ isAllowed }) => isAllowed)
    ? [online, ...later]
    : later;
}

/** The shopper's choice while it is allowed, else the first way that is. */
export function termsAmong(ways: readonly WayToPay[], chosen: OrderTerms | undefined): OrderTerms {
  const allowed = ways.filter(({ isAllowed }) => isAllowed).map(({ terms }) => terms);
  return allowed.find((terms) => terms === chosen) ?? allowed[0] ?? 'prepaid';
}
