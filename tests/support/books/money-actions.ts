import type { AdminOrder } from '#features/orders/admin-contracts.ts';
import { inStatus, type Action, type Turn } from './action.ts';
import type { Deed } from './tally.ts';

/** Some fifths of it, or all of it. */
const partOf = (cents: number, size: number) =>
  Math.max(1, size > 3 ? cents : Math.round((cents * size) / 5));

function post({ admin, sale }: Turn, route: string, body: object) {
  return admin.post(`/api/admin/payments/${sale.orderId}/${route}`, body);
}

async function record(turn: Turn, call: ReturnType<typeof post>, deed: Deed) {
  const isRecorded = await turn.went(call);
  if (isRecorded) turn.sale.deeds.set(turn.note, deed);
  return isRecorded;
}

function confirmByHand(turn: Turn) {
  const { seen, note } = turn;
  const [amountCents, reopen] = [seen.shortfallCents, seen.status === 'cancelled'];
  const call = post(turn, 'confirm', { method: 'cash', amountCents, reopen, note });
  return record(turn, call, { kind: 'took', cents: amountCents });
}

/** Sent twice at once under one key, as after a lost reply. It counts once. */
async function transact(turn: Turn, kind: 'payment' | 'refund', cents: number) {
  const { admin, sale, note } = turn;
  const body = { kind, method: 'pix', amountCents: cents, note };
  const key = { 'Idempotency-Key': crypto.randomUUID() };
  const deed = { kind: kind === 'payment' ? 'took' : 'gaveBack', cents } as const;
  const send = () =>
    record(turn, admin.post(`/api/admin/orders/${sale.orderId}/transactions`, body, key), deed);
  return (await Promise.all([send(), send()])).some(Boolean);
}

const flaggedIn = ({ payments }: AdminOrder) => payments.filter(({ flag }) => flag !== null);
const awaitsReview = (order: AdminOrder) => flaggedIn(order).some(({ resolution }) => !resolution);

function decide(resolution: 'accepted' | 'refunded'): Action['run'] {
  return async (turn) => {
    const flagged = flaggedIn(turn.seen);
    const payment = flagged.find((each) => !each.resolution) ?? flagged[0];
    if (!payment) return false;
    const call = post(turn, 'resolve', { paymentId: payment.id, resolution, note: turn.note });
    const kind = resolution === 'accepted' ? 'accepted' : 'returned';
    return record(turn, call, { kind, transactionNsu: payment.transactionNsu });
  };
}

const holdsMoney = ({ refundableCents }: AdminOrder) => refundableCents > 0;

export const moneyActions: Record<string, Action> = {
  'confirm by hand': { suits: inStatus('pending'), weight: 2, run: confirmByHand },
  'reopen by hand': { suits: inStatus('cancelled'), run: confirmByHand },
  'record a payment': {
    suits: ({ balanceCents }) => balanceCents > 0,
    run: (turn) => transact(turn, 'payment', partOf(turn.sale.totalCents, turn.size)),
  },
  'record a refund': {
    suits: holdsMoney,
    run: (turn) => transact(turn, 'refund', partOf(turn.seen.refundableCents, turn.size)),
  },
  'refund as a rebate': {
    suits: holdsMoney,
    weight: 2,
    run(turn) {
      const { seen, size, note } = turn;
      const cents = partOf(seen.refundableCents, size);
      const refund = { amountCents: cents, refundedBeforeCents: seen.refundedCents, note };
      return record(turn, post(turn, 'refund', refund), { kind: 'gaveRebate', cents });
    },
  },
  'accept a flagged payment': { suits: awaitsReview, weight: 3, run: decide('accepted') },
  'return a flagged payment': { suits: awaitsReview, weight: 2, run: decide('refunded') },
  keep: {
    suits: (order) => order.status === 'cancelled' && holdsMoney(order),
    weight: 2,
    run(turn) {
      const cents = partOf(turn.seen.refundableCents, turn.size);
      const call = post(turn, 'keep', { amountCents: cents, reason: turn.note });
      return record(turn, call, { kind: 'kept', cents });
    },
  },
  reverse: {
    suits: ({ ledger }) => ledger.some(({ isReversible }) => isReversible),
    weight: 3,
    async run(turn) {
      const entries = turn.seen.ledger.filter(({ isReversible }) => isReversible);
      const entry = entries[turn.size % entries.length];
      if (!entry) return false;
      const call = post(turn, 'reverse', { entryId: entry.id, reason: turn.note });
      if (!(await turn.went(call))) return false;
      turn.sale.deeds.delete(entry.note ?? '');
      turn.sale.hadReversal = true;
      return true;
    },
  },
};
