import { shortOrderId } from '#features/orders/order-labels.ts';
import { formatDay } from '#lib/dates.ts';
import { formatMoney } from '#lib/money.ts';
import type { QuoteKind } from './quote-contracts.ts';

export const quoteKindLabels: Record<QuoteKind, string> = {
  open: 'Em aberto',
  accepted: 'Aceito',
  expired: 'Vencido',
  declined: 'Encerrado',
  site: 'Feito no site',
};

export interface QuoteToSend {
  id: string;
  customer: { name: string; phone: string };
  totalCents: number;
  validUntil: string;
  url: string;
}

export function quoteMessage({ id, customer, totalCents, validUntil, url }: QuoteToSend): string {
  return [
    `Olá, ${customer.name.split(' ')[0]}! Seu orçamento #${shortOrderId(id)} ficou em ${formatMoney(totalCents)} e vale até ${formatDay(validUntil)}.`,
    'Veja os itens e aceite por aqui:',
    url,
  ].join('\n');
}
