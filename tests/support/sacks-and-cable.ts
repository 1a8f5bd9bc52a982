import { ADDRESS, type Client } from './client.ts';
import { orderDesk } from './order-desk.ts';
import { saleOf, salesCounter } from './sales-counter.ts';
import type { TestShop } from './shop.ts';

/** 10 sacks at 36,90 and 12,5 m at 2,47, less 5% and with 25,00 of freight: 404,89. */
export async function sellSacksAndCable(shop: TestShop, staff: Client, extra = {}) {
  const sacks = await shop.product({
    name: 'Cimento',
    unit: 'SC',
    priceCents: 3690,
    stockOnHand: 20,
  });
  const cable = await shop.product({ name: 'Cabo', unit: 'm', priceCents: 247, stockOnHand: 100 });
  const { status, text, body } = await salesCounter(staff).sell({
    ...saleOf([sacks, 10], [cable, 12.5]),
    discountBasisPoints: 500,
    shippingCents: 2500,
    address: ADDRESS,
    ...extra,
  });
  if (status !== 200) throw new Error(`Could not sell: ${text}`);
  const { orderId, customerUrl } = body as { orderId: string; customerUrl: string };
  const withSacks = (quantity: number) => [
    { productId: sacks.id, quantity },
    { productId: cable.id, quantity: 12.5 },
  ];
  return { ...orderDesk(staff, orderId), orderId, customerUrl, sacks, cable, withSacks };
}
