import { expect, test } from 'vitest';
import { previewOf, saleIn } from './read-draft.ts';
import { blankDraft, type SaleDraft } from './sale-draft.ts';
import { withProduct, withRequest } from './typed-items.ts';

const cement = {
  id: crypto.randomUUID(),
  name: 'Cimento',
  unit: 'SC',
  priceCents: 3690,
  quantity: 2,
};
const items = withProduct(withProduct(blankDraft().items, cement), cement);
const draft: SaleDraft = { ...blankDraft(), items, payment: 'cash' };
const read = (changes: Partial<SaleDraft>) => saleIn({ ...draft, ...changes }, '2026-12-25');

test('a sale taken away leaves out the freight and the day typed for a delivery', () => {
  expect(read({ freight: '25', day: '2020-01-01', discount: '2,5%' })).toMatchObject({
    sale: {
      items: [{ productId: cement.id, quantity: 4 }],
      discountBasisPoints: 250,
      shippingCents: undefined,
      day: undefined,
    },
  });
});

test.each<[string, Partial<SaleDraft>]>([
  ['terms', { payment: undefined }],
  ['terms', { payment: 'on_delivery' }],
  ['customer', { payment: 'on_account' }],
  ['customer.phone', { customer: { name: 'Zé', phone: '' } }],
  ['discountBasisPoints', { discount: 'cinco' }],
  [
    'doubts',
    { items: withRequest(items, { key: 'a', written: 'cal', reason: 'Qual?', options: [cement] }) },
  ],
])('points at %s instead of guessing', (field, changes) => {
  expect(read(changes)).toMatchObject({ fault: { field } });
});

test('what is half typed does not stop the rest from being priced', () => {
  const { bargain } = previewOf({ ...draft, customer: { name: '', phone: '319' }, discount: '5,' });
  expect(JSON.parse(JSON.stringify(bargain))).toEqual({
    items: [{ productId: cement.id, quantity: 4 }],
  });
});
