import { orderDesk } from '../order-desk.ts';
import { inStatus, type Action, type Turn } from './action.ts';
import type { Shelf } from './tally.ts';

const FIRST_COUNT = 500;

function moveTo(status: string): Action['run'] {
  return async ({ admin, sale, round, went }) => {
    if (!(await went(orderDesk(admin, sale.orderId).moveTo(status)))) return false;
    const leaves = status === 'delivered' || (status === 'shipped' && !sale.isPickup);
    if (leaves) sale.leftInRound ??= round;
    return true;
  };
}

/** The shop takes a count only over the figure that was seen, so the difference is known. */
async function count({ admin, round, went }: Turn, shelf: Shelf, difference: number) {
  // Two that found the same figure would both succeed, as a second click does.
  if (shelf.lastTriedInRound === round) return false;
  shelf.lastTriedInRound = round;

  const path = `/api/admin/products/${shelf.id}`;
  const countsMade = async () => {
    const { items } = (await admin.get(`${path}/ledger?pageSize=100`)).body;
    return items.filter(({ orderId }: { orderId: string | null }) => !orderId).length;
  };
  const countsBefore = await countsMade();
  const seen: number | null = (await admin.get(path)).body.stockOnHand;
  const stockOnHand = (seen ?? FIRST_COUNT) + difference;
  const edit = { changes: { stockOnHand }, seen: { stockOnHand: seen } };
  if (!(await went(admin.send('PATCH', path, edit)))) return false;
  // A return may have brought the shelf to this very figure, leaving the count nothing to change.
  if ((await countsMade()) === countsBefore) return false;

  shelf.counted += stockOnHand - (seen ?? 0);
  shelf.countedInRound ??= round;
  return true;
}

const isLive = inStatus('confirmed', 'processing', 'shipped');

export const goodsActions: Record<string, Action> = {
  'start picking': { suits: inStatus('confirmed'), run: moveTo('processing') },
  'ship, or set aside': {
    suits: inStatus('confirmed', 'processing'),
    weight: 3,
    run: moveTo('shipped'),
  },
  'hand over': { suits: isLive, run: moveTo('delivered') },
  cancel: { suits: isLive, weight: 3, run: moveTo('cancelled') },
  'count more bags': { run: (turn) => count(turn, turn.tally.shelves.bags, turn.size) },
  'count less cable': { run: (turn) => count(turn, turn.tally.shelves.cable, -turn.size) },
  'count the sand': { run: (turn) => count(turn, turn.tally.shelves.sand, turn.size) },
};
