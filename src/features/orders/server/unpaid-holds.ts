import { eq, or, sql, type Placeholder, type SQL } from 'drizzle-orm';
import type { Settings } from '#features/settings/definitions.ts';
import { unpaidLimitCents } from '#features/settings/unpaid-limit.ts';
import { onlyRow, selectRows, type Transaction } from '#server/database/database.ts';
import { ShopError } from '#server/errors.ts';
import { orderEvents } from '#server/schema/order-events.ts';
import { orders, type OrderTerms } from '#server/schema/orders.ts';
import { deadlineIn } from './expire-orders.ts';
import { hasStatus, isToPayOnDelivery } from './order-filters.ts';

/** Each one holds stock, so one account must not be able to empty the shelves for free. */
const MOST_UNPAID_ORDERS = 10;
/** Or ordering again as each hour ends would hold the stock all day. */
const MOST_HOURS_OVER_LIMIT = 3;
/** Orders below this share of the limit do not queue by network: a few at once barely pass it. */
const SHARE_WORTH_A_LOCK = 0.1;

interface Holder<Value = string> {
  customerId: Value;
  network?: Value;
  guestNetwork?: Value;
}

export interface Holdings {
  unpaidOrders: number;
  /** The value that is held for more than an hour. */
  heldCents: number;
}

interface Hold {
  expiresAt: Date;
  isOverLimit: boolean;
  /** False when they were told of this buyer within the hour. */
  alertsShop: boolean;
}

/**
 * Unpaid, and reserving goods on nothing but the buyer's word: no one of the staff sold it, granted
 * its terms or began to pick it.
 */
export const isHeldOnTrust: SQL = sql`(${orders.state} = 'placed' and not ${orders.isSettled}
  and ${orders.sellerId} is null and ${orders.quotedAt} is null
  and (${orders.stage} = 'unconfirmed' or (${orders.terms} = 'on_delivery' and ${orders.stage} = 'confirmed'
    and not exists (select from ${orderEvents}
      where ${orderEvents.orderId} = ${orders.id} and ${orderEvents.kind} = 'terms'))))`;

/** Whether it still waits or was cancelled. */
export const wentOverLimitUnpaid: SQL = sql`(${orders.isOverLimit} and ${orders.stage} = 'unconfirmed'
  and ${orders.createdAt} > now() - interval '1 day')`;

function isOf({ customerId, network }: Holder<string | Placeholder>): SQL | undefined {
  return or(eq(orders.customerId, customerId), network ? eq(orders.network, network) : undefined);
}

/** Fields for a query that runs once the holder is locked. */
export function holdingsOf(
  holder: Required<Holder<Placeholder>>,
): Record<keyof Holdings, SQL<number>> {
  // Each guest is a new customer, so guests are counted by the network that they come from.
  const isCounted = or(
    eq(orders.customerId, holder.customerId),
    eq(orders.guestNetwork, holder.guestNetwork),
  );
  const unpaid = sql`select count(*) from ${orders}
    where ${isCounted} and ${or(hasStatus('pending'), isToPayOnDelivery)}`;
  const held = sql`select coalesce(sum(${orders.totalCents}), 0) from ${orders}
    where ${isOf(holder)} and ${isHeldOnTrust} and not ${orders.isOverLimit}`;
  return {
    unpaidOrders: sql`(${unpaid})`.mapWith(Number),
    heldCents: sql`(${held})`.mapWith(Number),
  };
}

function refuseTooMany({ guestNetwork }: Holder, unpaidOrders: number): void {
  if (unpaidOrders < MOST_UNPAID_ORDERS) return;
  const message =
    guestNetwork &&
    'Há muitos pedidos sem conta aguardando pagamento nesta conexão. Entre com uma conta ou fale com a loja.';
  throw new ShopError('TOO_MANY_UNPAID_ORDERS', { message });
}

async function holdForAnHour(tx: Transaction, holder: Holder): Promise<Hold> {
  const theirs = sql`${orders} where ${isOf(holder)} and ${wentOverLimitUnpaid}`;
  const { earlierHours, isKnown } = onlyRow(
    await selectRows<{ earlierHours: number; isKnown: boolean }>(
      tx,
      sql`select
        (select count(distinct date_trunc('hour', ${orders.createdAt}))::int from ${theirs}
          and ${orders.createdAt} < date_trunc('hour', now())) as "earlierHours",
        exists (select from ${theirs} and ${orders.createdAt} > now() - interval '1 hour') as "isKnown"`,
    ),
  );
  if (earlierHours >= MOST_HOURS_OVER_LIMIT) throw new ShopError('UNPAID_LIMIT');
  return { expiresAt: deadlineIn(1), isOverLimit: true, alertsShop: !isKnown };
}

/** What an order of this value has to lock, after its customer, before it reads what is held. */
export function networkLocksFor(
  { network }: Holder,
  totalCents: number,
  settings: Settings,
): `network:${string}`[] {
  const isLarge = totalCents >= unpaidLimitCents(settings) * SHARE_WORTH_A_LOCK;
  return network && isLarge ? [`network:${network}`] : [];
}

/** Applies the owner's rules for unpaid orders of the site to the one about to be placed. */
export async function grantHold(
  tx: Transaction,
  holder: Holder & Holdings,
  { terms, totalCents }: { terms: OrderTerms; totalCents: number },
  settings: Settings,
): Promise<Hold> {
  refuseTooMany(holder, holder.unpaidOrders);
  const isPast = holder.heldCents + totalCents > unpaidLimitCents(settings);
  if (isPast && terms === 'prepaid') return holdForAnHour(tx, holder);
  // Its buyer would be told that it is confirmed, so it could not be made to expire.
  if (isPast && terms === 'on_delivery') {
    const message =
      'Com este pedido, o valor a pagar passa do que a loja reserva sem pagamento. Pague pelo site ou fale com a loja.';
    throw new ShopError('UNPAID_LIMIT', { message });
  }
  const expiresAt = deadlineIn(Number(settings.unpaid_order_hours));
  return { expiresAt, isOverLimit: false, alertsShop: false };
}
