import { periodLabels } from '#features/delivery/delivery-labels.ts';
import { paymentMethodLabel } from '#features/payments/payment-methods.ts';
import { formatZipCode } from '#lib/address.ts';
import { codeCell, moneyCell, quantityCell, textCell, toCsv } from '#lib/csv.ts';
import { formatDateTime, formatDay } from '#lib/dates.ts';
import { formatPhone } from '#lib/phone.ts';
import type { OrderDetail, OrderLine } from './contracts.ts';
import { paymentStatusLabels, shortOrderId, statusLabel } from './order-labels.ts';

const columns: Record<string, (order: OrderDetail, item: OrderLine) => string> = {
  Pedido: ({ id }) => codeCell(shortOrderId(id)),
  Data: ({ createdAt }) => formatDateTime(createdAt).replace(',', ''),
  Status: statusLabel,
  Pagamento: ({ paymentStatus }) => paymentStatusLabels[paymentStatus],
  'Forma de pagamento': ({ paymentMethod }) => textCell(paymentMethodLabel(paymentMethod)),
  Cliente: ({ customer }) => textCell(customer.name),
  'CPF/CNPJ': ({ customer }) => codeCell(customer.document),
  Email: ({ customer }) => textCell(customer.email),
  Telefone: ({ customer }) => textCell(formatPhone(customer.phone)),
  CEP: ({ address }) => codeCell(formatZipCode(address?.zipCode ?? '')),
  Rua: ({ address }) => textCell(address?.street ?? null),
  Número: ({ address }) => codeCell(address?.number ?? null),
  Complemento: ({ address }) => codeCell(address?.complement ?? null),
  Bairro: ({ address }) => textCell(address?.neighborhood ?? null),
  Cidade: ({ address }) => textCell(address?.city ?? null),
  UF: ({ address }) => textCell(address?.state ?? null),
  Referência: (_, item) => codeCell(item.productReference),
  Produto: (_, item) => textCell(item.productName),
  Unidade: (_, item) => textCell(item.unit),
  Quantidade: (_, item) => quantityCell(item.quantity),
  'Preço unitário': (_, item) => moneyCell(item.unitPriceCents),
  'Total do item': (_, item) => moneyCell(item.subtotalCents),
  'Frete do pedido': ({ shippingCents }) => moneyCell(shippingCents),
  'Total do pedido': ({ totalCents }) => moneyCell(totalCents),
  'Reembolsado no pedido': ({ refundedCents }) => moneyCell(refundedCents),
  // ERPs are set up for these very columns, so the recipient gets none of its own.
  Observações: ({ recipient, notes }) =>
    textCell([recipient && `Quem recebe: ${recipient}`, notes].filter(Boolean).join('\n')),
  Rastreio: ({ trackingNote }) => codeCell(trackingNote),
  Recebimento: ({ address }) => (address ? 'Entrega' : 'Retirada na loja'),
  Zona: ({ delivery }) => textCell(delivery?.method === 'delivery' ? delivery.zoneName : null),
  'Dia escolhido': ({ delivery }) => formatDay(delivery?.day ?? ''),
  Período: ({ delivery }) => (delivery?.period ? periodLabels[delivery.period] : ''),
  'Ponto de referência': ({ delivery }) =>
    textCell((delivery?.method === 'delivery' && delivery.landmark) || null),
};

/** A row for each item, repeating its order's columns, as ERPs import sales. */
export function toOrderCsv(orders: readonly OrderDetail[]): string {
  const rows = orders.flatMap((order) =>
    order.items.map((item) => Object.values(columns).map((cell) => cell(order, item))),
  );
  return toCsv([Object.keys(columns), ...rows]);
}
