import type { SaleMade } from '#features/sales/admin-contracts.ts';
import { ADDRESS, orderFor } from '../client.ts';
import { saleOf, salesCounter } from '../sales-counter.ts';
import type { Action, Turn } from './action.ts';
import type { Bargain, Sale } from './tally.ts';

interface Ending {
  terms: string;
  finish?: string;
  paymentMethod?: string;
  address?: typeof ADDRESS;
}

async function sell({ admin, tally, seen, size, went }: Turn, ending: Ending) {
  const { bags, cable, sand } = tally.shelves;
  const lines: Parameters<typeof orderFor> = [
    [sand, size],
    [cable, size + 0.5],
    [bags, 1],
  ];
  const body = { ...saleOf(...lines), customer: { id: seen.customerId }, ...ending };
  const key = crypto.randomUUID();
  const calls = [1, 2].map(() => salesCounter(admin).sell(body, key));
  const made = calls[(await Promise.all(calls.map(went))).indexOf(true)];
  if (made === undefined) return undefined;

  const { orderId }: SaleMade = (await made).body;
  const totalCents = orderFor(...lines).expectedTotalCents;
  const quantities = new Map(lines.map(([{ id }, quantity]) => [id, quantity]));
  return { orderId, totalCents, quantities, isPickup: !ending.address };
}

type Sold = Bargain & Pick<Sale, 'orderId' | 'totalCents' | 'isPickup'>;

/** Until this, the tally knows nothing of it: an orçamento that reserved anything would show. */
export async function writeDown({ buyer, tally, round }: Turn, sold: Sold, ending: Ending) {
  const { orderId, totalCents } = sold;
  const sale: Sale = {
    ...sold,
    orderNsu: orderId,
    checkoutUrl: (await buyer.post(`/api/orders/${orderId}/payment-link`)).body.checkoutUrl,
    linkCents: totalCents,
    charges: [],
    parts: [],
    returns: [],
    deeds: new Map(),
    paysLater: ending.terms !== 'prepaid',
    leftInRound: ending.finish === 'handed_over' ? round : undefined,
  };
  if (ending.paymentMethod)
    sale.deeds.set('Recebido na venda', { kind: 'took', cents: totalCents });
  tally.sales.push(sale);
  return true;
}

function selling(ending: Ending): Action {
  return {
    async run(turn) {
      const sold = await sell(turn, ending);
      return sold !== undefined && writeDown(turn, sold, ending);
    },
  };
}

/** The customer accepts while staff give their own answer. */
function quoting(answer: 'accept' | 'decline'): Action {
  const ending = { terms: 'prepaid', finish: 'quote' };
  return {
    async run(turn) {
      const { admin, buyer, went } = turn;
      const quote = await sell(turn, ending);
      if (!quote) return false;
      const [byStaff, byBuyer] = await Promise.all([
        went(salesCounter(admin)[answer](quote.orderId)),
        went(buyer.post(`/api/orders/${quote.orderId}/accept`)),
      ]);
      if (byBuyer || (byStaff && answer === 'accept')) await writeDown(turn, quote, ending);
      return byStaff || byBuyer;
    },
  };
}

export const counterActions: Record<string, Action> = {
  'sell over the counter': selling({
    terms: 'prepaid',
    finish: 'handed_over',
    paymentMethod: 'cash',
  }),
  'sell to be paid on delivery': selling({ terms: 'on_delivery', address: ADDRESS }),
  'quote, and accept twice': quoting('accept'),
  'quote, and decline as it is accepted': quoting('decline'),
  'quote, and get no answer': {
    run: async (turn) => (await sell(turn, { terms: 'on_account', finish: 'quote' })) !== undefined,
  },
};
