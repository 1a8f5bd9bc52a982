import { askForLoad, loadDesk } from '../dispatch-desk.ts';
import { inStatus, type Action, type Turn } from './action.ts';
import { goneInPartsOf, goneOf, returnedOf, type Sale } from './tally.ts';

const twice = async (send: () => Promise<boolean>) =>
  (await Promise.all([send(), send()])).some(Boolean);

/** Plans a load unless the sale is in one, and dispatches it with a double click. */
async function sendOff({ admin, sale, round, went }: Turn) {
  if (!sale.load) {
    const call = askForLoad(admin, sale.orderId);
    if (await went(call)) sale.load ??= { id: (await call).body.id };
  }
  if (!sale.load) return null;
  const load = loadDesk(admin, sale.load.id);
  const { version } = await load.read();
  if (!(await twice(() => went(load.dispatch(version))))) return null;
  sale.leftInRound ??= round;
  return load;
}

async function deliverForCash(turn: Turn) {
  const { sale, size, note, went } = turn;
  const load = await sendOff(turn);
  if (!load || !sale.load) return false;
  const [stop] = (await load.read()).stops;
  if (stop.receivedBy) return false;

  const payments = [{ method: 'cash', amountCents: size * 10 }];
  const fields = { outcome: 'delivered', receivedBy: 'Zé', payments, note };
  const [driver, tap] = [await load.driver(), await load.tapAt(0, fields)];
  if (!(await twice(() => went(driver.send({ ...tap, follows: stop.lastReportId }))))) return false;
  sale.deeds.set(note, { kind: 'took', cents: size * 10 });
  sale.load.note = note;
  return true;
}

async function undoTap(turn: Turn) {
  const { admin, sale, went } = turn;
  if (!sale.load?.note) await deliverForCash(turn);
  if (!sale.load?.note) return false;
  const load = loadDesk(admin, sale.load.id);
  const [driver, tap] = [await load.driver(), await load.tapAt(0, { outcome: 'undone' })];
  if (!(await twice(() => went(driver.send(tap))))) return false;
  sale.deeds.delete(sale.load.note);
  sale.load.note = undefined;
  sale.hadReversal = true;
  return true;
}

/** What went on the truck is back, less what staff have already recorded as a return. */
function bringBack(sale: Sale, round: number) {
  const moves = [...sale.quantities.keys()].map((productId) => {
    const carried = goneOf(sale, productId) - goneInPartsOf(sale, productId);
    const back = Math.min(carried, goneOf(sale, productId) - returnedOf(sale, productId));
    return { productId, carried, back };
  });
  if (moves.every(({ back }) => back === 0)) return;
  for (const { productId, carried, back } of moves) {
    sale.parts.push({ productId, quantity: carried, round: sale.leftInRound ?? round });
    (sale.broughtBack ??= []).push({ productId, quantity: back, round });
  }
  sale.leftInRound = undefined;
}

async function closeLoad(turn: Turn) {
  const { sale, round, note, went } = turn;
  const load = await sendOff(turn);
  if (!load) return false;
  if ((await load.read()).stops[0].state === 'pending')
    await went(load.report(0, { outcome: 'failed', reason: 'absent' }));
  const { version, stops } = await load.read();
  if (!(await twice(() => went(load.close({}, { version, note }))))) return false;
  if (stops[0].state !== 'delivered') bringBack(sale, round);
  sale.load = undefined;
  return true;
}

const isLive = inStatus('confirmed', 'processing', 'shipped');
const travels: Action['suits'] = (order) => !order.isPickup && isLive(order);
const hasLeft: Action['suits'] = ({ isPickup, items }) =>
  !isPickup && items.some(({ handedOver }) => handedOver > 0);

export const truckActions: Record<string, Action> = {
  'send it on the truck': {
    suits: travels,
    weight: 3,
    run: async (turn) => (await sendOff(turn)) !== null,
  },
  'deliver it for cash': { suits: travels, weight: 2, run: deliverForCash },
  'undo a wrong tap': { suits: hasLeft, goesLast: true, run: undoTap },
  'close its load': { suits: hasLeft, weight: 3, goesLast: true, run: closeLoad },
};
