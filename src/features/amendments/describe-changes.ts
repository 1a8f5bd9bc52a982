import { periodLabels } from '#features/delivery/delivery-labels.ts';
import { freightLabel } from '#features/delivery/freight.ts';
import { freightOf } from '#features/orders/order-labels.ts';
import type { Line, Order } from '#features/orders/order.ts';
import { describeGoods } from '#features/orders/slips.ts';
import { addressLines } from '#lib/address.ts';
import { formatDay } from '#lib/dates.ts';
import { formatMeasure } from '#lib/measure.ts';
import { formatMoney } from '#lib/money.ts';

function fromTo(label: string, before: string, after: string): string[] {
  return before === after ? [] : [`${label}: de ${before} para ${after}`];
}

function changesTo(line: Line, was: Line | undefined): string[] {
  if (!was) return [`Incluído: ${describeGoods(line)}`];
  const name = line.productName;
  return [
    ...fromTo('Descrição', was.productName, name),
    ...fromTo(name, formatMeasure(was.quantity, was.unit), formatMeasure(line.quantity, line.unit)),
    ...fromTo(
      `Preço de ${name}`,
      formatMoney(was.unitPriceCents),
      formatMoney(line.unitPriceCents),
    ),
  ];
}

function whereTo({ customerAddress, delivery }: Order): string {
  const landmark = delivery?.method === 'delivery' ? delivery.landmark : undefined;
  return customerAddress ? [...addressLines(customerAddress), landmark].join() : '';
}

function changeOfPlace(before: Order, after: Order): string[] {
  if (whereTo(before) === whereTo(after)) return [];
  if (!after.customerAddress) return ['Passou a ser retirada na loja'];
  return [before.customerAddress ? 'Endereço alterado' : 'Passou a ser entrega'];
}

function when({ delivery }: Order): string {
  const day = delivery?.day ? formatDay(delivery.day) : 'sem dia marcado';
  return delivery?.period ? `${day} (${periodLabels[delivery.period]})` : day;
}

/** For the history and the audit log, so it gives no address. Empty when nothing changes. */
export function describeChanges(before: Order, after: Order): string[] {
  const lineIn = ({ lines }: Order, id: string) => lines.find((line) => line.id === id);
  const money = (label: string, field: 'discountCents' | 'totalCents') =>
    fromTo(label, formatMoney(before[field]), formatMoney(after[field]));
  return [
    ...before.lines.flatMap((line) =>
      lineIn(after, line.id) ? [] : `Removido: ${describeGoods(line)}`,
    ),
    ...after.lines.flatMap((line) => changesTo(line, lineIn(before, line.id))),
    ...changeOfPlace(before, after),
    ...fromTo('Dia', when(before), when(after)),
    ...money('Desconto', 'discountCents'),
    ...fromTo('Frete', freightLabel(freightOf(before)), freightLabel(freightOf(after))),
    ...money('Total', 'totalCents'),
  ];
}
