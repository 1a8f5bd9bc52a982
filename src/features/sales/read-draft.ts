import { destinationSchema } from '#features/delivery/contracts.ts';
import { parseAmount } from '#lib/money.ts';
import type * as z from '#lib/zod.ts';
import { bargainSchema, saleSchema } from './admin-contracts.ts';
import { paymentFor, settlementFor } from './payment-choices.ts';
import { goesByTruck, type SaleDraft } from './sale-draft.ts';
import { saleFault, type Fault } from './sale-fault.ts';
import { readLine } from './typed-items.ts';

/** Blank is not given. What is no amount is NaN, which the schemas refuse with their own words. */
export function amountIn(typed: string): number | undefined {
  return typed.trim() === '' ? undefined : (parseAmount(typed.replace('%', '')) ?? NaN);
}

function bargainIn(draft: SaleDraft) {
  const { id, name, phone } = draft.customer;
  const discount = amountIn(draft.discount);
  const typed = name.trim() || phone.trim() ? { name, phone } : undefined;
  return {
    customer: id ? { id } : typed,
    discountBasisPoints: draft.isDiscountInReais ? undefined : discount,
    discountCents: draft.isDiscountInReais ? discount : undefined,
    shippingCents: goesByTruck(draft) ? amountIn(draft.freight) : undefined,
  };
}

function readableLines({ items }: SaleDraft) {
  return items.lines.flatMap((line) => {
    const reading = readLine(line);
    return 'item' in reading ? { key: line.key, item: reading.item } : [];
  });
}

/** As much of the draft as can be priced while it is being typed, and the key of each item's line. */
export function previewOf(draft: SaleDraft): {
  bargain: z.input<typeof bargainSchema>;
  keys: string[];
} {
  const { shape } = bargainSchema;
  const typed = bargainIn(draft);
  const lines = readableLines(draft);
  const { zipCode, neighborhood, city, state } = draft.address;
  const destination = destinationSchema.safeParse({ zipCode, neighborhood, city, state }).data;
  const bargain = {
    items: lines.map(({ item }) => item),
    customer: shape.customer.safeParse(typed.customer).data,
    discountBasisPoints: shape.discountBasisPoints.safeParse(typed.discountBasisPoints).data,
    discountCents: shape.discountCents.safeParse(typed.discountCents).data,
    shippingCents: shape.shippingCents.safeParse(typed.shippingCents).data,
    address: goesByTruck(draft) ? (destination ?? {}) : undefined,
    day: shape.day.safeParse(draft.day).data,
  };
  return { bargain, keys: lines.map(({ key }) => key) };
}

function itemsFault({ items }: SaleDraft): Fault | undefined {
  const [doubt] = items.doubts;
  if (doubt) return { field: 'doubts', message: 'Resolva ou dispense os itens a conferir.' };
  if (items.lines.length === 0) return { field: 'items', message: 'Adicione pelo menos um item.' };
  return items.lines.flatMap((line) => {
    const reading = readLine(line);
    if ('item' in reading) return [];
    return { field: `${reading.part}.${line.key}`, message: `${line.name}: ${reading.problem}` };
  })[0];
}

/** The request that makes this sale, or the first thing to put right. */
export function saleIn(
  draft: SaleDraft,
  today: string,
): { sale: z.input<typeof saleSchema> } | { fault: Fault } {
  const { finish, channel, notes, replacesQuoteId } = draft;
  const payment = paymentFor(finish, draft.payment);
  const takesChange = finish === 'order' && payment === 'on_delivery';
  const sale = {
    ...bargainIn(draft),
    ...settlementFor(payment),
    items: readableLines(draft).map(({ item }) => item),
    address: goesByTruck(draft) ? draft.address : undefined,
    day: finish === 'handed_over' ? undefined : draft.day,
    overbook: (draft.day !== '' && draft.overbookedDay === draft.day) || undefined,
    validUntil: (finish === 'quote' && draft.validUntil) || undefined,
    changeForCents: takesChange ? amountIn(draft.cash) : undefined,
    finish,
    channel,
    notes,
    replacesQuoteId,
  };

  const { data, error } = saleSchema.safeParse(sale);
  const [issue] = error?.issues ?? [];
  const fault =
    itemsFault(draft) ??
    (issue && { field: issue.path.join('.'), message: issue.message }) ??
    (data && saleFault(data, today));
  return fault ? { fault } : { sale };
}
