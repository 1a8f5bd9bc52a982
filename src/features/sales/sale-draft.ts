import { quantityText } from '#features/cart/typed-quantity.ts';
import { manualMethods } from '#features/payments/payment-methods.ts';
import type { OrderDiscount } from '#features/pricing/order-discount.ts';
import { formatZipCode, type Address } from '#lib/address.ts';
import { formatAmount } from '#lib/money.ts';
import { formatPhone } from '#lib/phone.ts';
import { randomKey } from '#lib/random-key.ts';
import * as z from '#lib/zod.ts';
import { finishes, saleChannels, saleTerms } from './admin-contracts.ts';
import type { SaleSeed } from './quote-contracts.ts';
import { typedItemsSchema } from './typed-items.ts';

const text = z.string().default('');

/** A half-made sale, as it was typed. A browser keeps it, so a new field needs a default. */
export const saleDraftSchema = z.object({
  /** Stays until the shop has answered that the sale is made. */
  idempotencyKey: z.string().default(randomKey),
  items: typedItemsSchema.prefault({}),
  /** With no id, a new one. With nothing at all, nobody. */
  customer: z.object({ id: z.string().optional(), name: text, phone: text }).prefault({}),
  finish: z.enum(finishes).default('handed_over'),
  /** How it was paid just now, or the terms on which it will be. */
  payment: z.enum([...manualMethods, ...saleTerms]).optional(),
  cash: text,
  discount: text,
  isDiscountInReais: z.boolean().default(false),
  isDelivery: z.boolean().default(true),
  address: z
    .object({
      zipCode: text,
      street: text,
      number: text,
      complement: text,
      neighborhood: text,
      city: text,
      state: text,
    })
    .prefault({}),
  freight: text,
  day: text,
  /** The full day that the seller chose to deliver on all the same. */
  overbookedDay: text,
  validUntil: text,
  channel: z.enum(saleChannels).default('counter'),
  notes: text,
  replacesQuoteId: z.string().optional(),
});
export type SaleDraft = z.output<typeof saleDraftSchema>;
export type Payment = NonNullable<SaleDraft['payment']>;

export function blankDraft(): SaleDraft {
  return saleDraftSchema.parse({});
}

export function hasItems({ items }: SaleDraft): boolean {
  return items.lines.length + items.doubts.length > 0;
}

export function goesByTruck({ finish, isDelivery }: SaleDraft): boolean {
  return finish !== 'handed_over' && isDelivery;
}

export function typedAddress(address: Partial<Address> | null): SaleDraft['address'] {
  const typed = saleDraftSchema.shape.address.parse({
    ...address,
    complement: address?.complement ?? '',
  });
  return { ...typed, zipCode: formatZipCode(typed.zipCode) };
}

/** A percentage and an amount are both typed with two decimals. */
function typedDiscount(discount: OrderDiscount | null): string {
  if (discount?.kind === 'percent') return formatAmount(discount.basisPoints);
  return discount?.kind === 'amount' ? formatAmount(discount.cents) : '';
}

export function draftFrom({ lines: seeds, quoted }: SaleSeed): SaleDraft {
  const lines = seeds.map(({ quantity, staffPriceCents, ...line }) => ({
    ...line,
    key: randomKey(),
    quantity: quantityText(quantity),
    price: staffPriceCents === null ? null : formatAmount(staffPriceCents),
  }));
  const draft = { ...blankDraft(), items: { lines, doubts: [] } };
  if (!quoted) return draft;
  return {
    ...draft,
    customer: { ...quoted.customer, phone: formatPhone(quoted.customer.phone) },
    finish: 'quote',
    payment: quoted.terms,
    discount: typedDiscount(quoted.discount),
    isDiscountInReais: quoted.discount?.kind === 'amount',
    isDelivery: quoted.address !== null,
    address: typedAddress(quoted.address),
    freight: quoted.shippingCents === null ? '' : formatAmount(quoted.shippingCents),
    channel: quoted.channel === 'whatsapp' ? 'whatsapp' : 'counter',
    notes: quoted.notes ?? '',
    replacesQuoteId: quoted.id,
  };
}
