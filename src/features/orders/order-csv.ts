import { formatZipCode } from '#lib/address.ts';
import { codeCell, moneyCell, quantityCell, textCell, toCsv } from '#lib/csv.ts';
import { formatDateTime } from '#lib/dates.ts';
import { formatPhone } from '#lib/phone.ts';
import type { OrderDetail, OrderLine } from './contracts.ts';
import {
  orderStatusLabels,
  paymentMethodLabel,
  paymentStatusLabels,
  shortOrderId,
} from './order-labels.ts';

const columns: Record<string, (order: OrderDetail, item: OrderLine) => string> = {
  Pedido: ({ id }) => codeCell(shortOrderId(id)),
  Data: ({ createdAt }) => formatDateTime(createdAt).replace(',', ''),
  Status: ({ status }) => orderStatusLabels[status],
  Pagamento: ({ paymentStatus }) => paymentStatusLabels[paymentStatus],
  'Forma de pagamento': ({ paymentMethod }) => textCell(paymentMethodLabel(paymentMethod)),
  Cliente: ({ customer }) => textCell(customer.name),
  'CPF/CNPJ': ({ customer }) => codeCell(customer.document),
  Email: ({ customer }) => textCell(customer.email),
  Telefone: ({ customer }) => textCell(formatPhone(customer.phone)),
  CEP: ({ address }) => codeCell(formatZipCode(address.zipCode)),
  Rua: ({ address }) => textCell(address.street),
  Número: ({ address }) => codeCell(address.number),
  Complemento: ({ address }) => codeCell(address.complement ?? null),
  Bairro: ({ address }) => textCell(address.neighborhood),
  Cidade: ({ address }) => textCell(address.city),
  UF: ({ address }) => textCell(address.state),
  Referência: (_, item) => codeCell(item.productReference),
  Produto: (_, item) => textCell(item.productName),
  Unidade: (_, item) => textCell(item.unit),
  Quantidade: (_, item) => quantityCell(item.quantity),
  'Preço unitário': (_, item) => moneyCell(item.unitPriceCents),
  'Total do item': (_, item) => moneyCell(item.subtotalCents),
  'Frete do pedido': ({ shippingCents }) => moneyCell(shippingCents),
  'Total do pedido': ({ totalCents }) => moneyCell(totalCents),
  'Reembolsado no pedido': ({ refundedCents }) => moneyCell(refundedCents),
  Observações: ({ notes }) => textCell(notes),
  Rastreio: ({ trackingNote }) => codeCell(trackingNote),
};

/** A row for each item, repeating its order's columns, as ERPs import sales. */
export function toOrderCsv(orders: readonly OrderDetail[]): string {
  const rows = orders.flatMap((order) =>
    order.items.map((item) => Object.values(columns).map((cell) => cell(order, item))),
  );
  return toCsv([Object.keys(columns), ...rows]);
}
