// Each of these sends the version that it saw before the round. So when the shop agrees, nothing
// else has happened to the order since, and the tally knows what the order held.

import { orderDesk } from '../order-desk.ts';
import { inStatus, type Action, type Turn } from './action.ts';
import { goneOf, returnedOf, totalOf, type Sale } from './tally.ts';

const isInShop = inStatus('confirmed', 'processing');
const productsOf = ({ quantities }: Sale) => [...quantities.keys()];

function completeIfNothingIsLeft({ sale, round }: Turn) {
  const isAllGone = [...sale.quantities].every(([id, quantity]) => goneOf(sale, id) === quantity);
  if (isAllGone) sale.leftInRound ??= round;
}

/** @param change Gives the new quantity of a line, of which so much has gone. Zero removes it. */
function edit(
  change: (quantity: number, gone: number, isChosen: boolean) => number,
): Action['run'] {
  return async (turn) => {
    const { admin, sale, seen, size, tally, went } = turn;
    if (sale.leftInRound !== undefined) return false;
    const shelves = Object.values(tally.shelves);
    const items = shelves.flatMap(({ id: productId }, index) => {
      const isChosen = index === size % shelves.length;
      const quantity = change(
        sale.quantities.get(productId) ?? 0,
        goneOf(sale, productId),
        isChosen,
      );
      return quantity > 0 ? { productId, quantity } : [];
    });
    const isSame = shelves.every(
      ({ id }) =>
        sale.quantities.get(id) === items.find(({ productId }) => productId === id)?.quantity,
    );
    if (items.length === 0 || isSame) return false;

    const extra = { version: seen.version, replacesAdjustment: size > 2 };
    if (!(await went(orderDesk(admin, sale.orderId).edit(items, extra)))) return false;
    sale.quantities = new Map(items.map(({ productId, quantity }) => [productId, quantity]));
    // A line keeps its price only for as long as it stays.
    for (const { id } of shelves) if (!sale.quantities.has(id)) sale.agreedPrices?.delete(id);
    sale.totalCents = totalOf(tally, sale);
    sale.dearestCents = Math.max(sale.dearestCents ?? sale.linkCents, sale.totalCents);
    completeIfNothingIsLeft(turn);
    return true;
  };
}

/** One unit of each line that has room for it or, for the largest size, all the room there is. */
function partOf({ sale, size }: Turn, roomIn: (productId: string) => number) {
  return productsOf(sale).map((id) => Math.min(roomIn(id), size === 5 ? Infinity : 1));
}

/** Sent twice at once under one key, as after a lost reply. It counts once. */
async function sendSlip(
  { admin, sale, seen, note, went }: Turn,
  route: string,
  quantities: number[],
  extra = {},
) {
  const lines = quantities.flatMap((quantity, index) =>
    quantity ? { lineId: seen.items[index].id, quantity } : [],
  );
  if (lines.length === 0) return false;
  const body = { version: seen.version, lines, ...extra };
  const send = () =>
    went(
      admin.post(`/api/admin/orders/${sale.orderId}/${route}`, body, { 'Idempotency-Key': note }),
    );
  return (await Promise.all([send(), send()])).some(Boolean);
}

async function handOverPart(turn: Turn) {
  const { sale, round } = turn;
  const products = productsOf(sale);
  const part = partOf(turn, (id) => (sale.quantities.get(id) ?? 0) - goneOf(sale, id));
  if (!(await sendSlip(turn, 'handovers', part))) return false;
  sale.parts.push(
    ...products.map((productId, index) => ({ productId, quantity: part[index], round })),
  );
  completeIfNothingIsLeft(turn);
  return true;
}

function takeBack(isRestocked: boolean): Action['run'] {
  return async (turn) => {
    const { sale, seen, round } = turn;
    const products = productsOf(sale);
    const part = partOf(turn, (id) => goneOf(sale, id) - returnedOf(sale, id));
    // What the shop kept stays kept, so that the tally of it holds.
    const extra = { restock: isRestocked, replacesAdjustment: seen.status !== 'cancelled' };
    if (!(await sendSlip(turn, 'returns', part, extra))) return false;
    sale.returns.push(
      ...products.map((productId, index) => ({
        productId,
        quantity: part[index],
        round,
        isRestocked,
      })),
    );
    return true;
  };
}

const isEditable = inStatus('pending', 'confirmed', 'processing');
const hasGoodsOut: Action['suits'] = ({ items }) =>
  items.some(({ handedOver, returned }) => handedOver > returned);

export const changeActions: Record<string, Action> = {
  'add to a line': {
    suits: isEditable,
    weight: 2,
    run: edit((quantity, _, isChosen) => quantity + (isChosen ? 2 : 0)),
  },
  'drop what is left of a line': {
    suits: isEditable,
    weight: 2,
    run: edit((quantity, gone, isChosen) => (isChosen ? gone : quantity)),
  },
  'hand over a part': { suits: isInShop, weight: 5, run: handOverPart },
  'take goods back to stock': { suits: hasGoodsOut, weight: 3, run: takeBack(true) },
  'take spoilt goods back': { suits: hasGoodsOut, weight: 2, run: takeBack(false) },
};
