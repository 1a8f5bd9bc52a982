import { formatMoney } from '#lib/money.ts';
import type { AdminOrder } from './admin-contracts.ts';
import { shortOrderId } from './order-labels.ts';
import type { OrderStatus } from './order-status.ts';

type Facts = Pick<
  AdminOrder,
  | 'id'
  | 'status'
  | 'terms'
  | 'isPickup'
  | 'customer'
  | 'balanceCents'
  | 'underReviewCents'
  | 'trackingNote'
  | 'cancellation'
  | 'customerUrl'
>;

/** What follows "Seu pedido #…". */
const news: Record<OrderStatus, (order: Facts) => string> = {
  pending: () => 'está reservado e aguarda o pagamento.',
  confirmed: () => 'está confirmado, e vamos separar os produtos.',
  processing: () => 'está sendo separado.',
  shipped: ({ isPickup }) => (isPickup ? 'está pronto para retirada.' : 'saiu para entrega.'),
  delivered: ({ isPickup }) => `foi ${isPickup ? 'retirado' : 'entregue'}. Obrigado pela compra!`,
  cancelled: () => 'foi cancelado.',
};

function aboutMoney(order: Facts): string | null {
  const { balanceCents, underReviewCents, terms, status, isPickup } = order;
  const amount = formatMoney(Math.abs(balanceCents));
  if (underReviewCents > 0) return 'Estamos conferindo um pagamento seu: não pague de novo.';
  if (balanceCents < 0) return `Temos ${amount} a devolver a você.`;
  if (balanceCents === 0) return null;
  if (terms === 'on_account') return `Ficam ${amount} na sua conta.`;
  if (terms === 'prepaid' || status === 'delivered') return `Valor a pagar: ${amount}.`;
  return `Valor a pagar na ${isPickup ? 'retirada' : 'entrega'}: ${amount}.`;
}

/** What staff would tell the customer about the order as it stands, ready to send. */
export function whatsAppMessageFor(order: Facts): string {
  const { status, customer, trackingNote, cancellation } = order;
  const lines = [
    `Olá, ${customer.name.split(' ')[0]}! Seu pedido #${shortOrderId(order.id)} ${news[status](order)}`,
    status === 'shipped' && trackingNote,
    cancellation?.message,
    aboutMoney(order),
    order.customerUrl,
  ];
  return lines.filter(Boolean).join('\n');
}
