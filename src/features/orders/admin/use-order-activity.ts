import { queryOptions, useQuery, useQueryClient } from '@tanstack/react-query';
import { useEffect, useRef } from 'react';
import { answerTo } from '#lib/api.ts';
import { formatMoney } from '#lib/money.ts';
import { useIsIdle } from '#ui/admin/use-is-idle.ts';
import { toast } from '#ui/toast.ts';
import type { OrderActivity } from '../admin-contracts.ts';
import { shortOrderId } from '../order-labels.ts';
import { ordersApi } from './orders-api.ts';

const POLL_INTERVAL_MS = 15_000;
const IDLE_AFTER_MS = 15 * 60_000;

const activityQuery = queryOptions({
  queryKey: ['order-activity'],
  queryFn: () => answerTo(ordersApi.activity.$get()),
});

export function useOrderActivity(): OrderActivity | undefined {
  return useQuery(activityQuery).data;
}

function announce(title: string, order: { id: string; customerName: string; totalCents: number }) {
  const description = `#${shortOrderId(order.id)} · ${order.customerName} · ${formatMoney(order.totalCents)}`;
  toast({ title, description });
}

/**
 * Announces each new order to dispatch, and refreshes every query whose key starts with `orders`.
 * A hidden or idle tab does not ask, so that the database can sleep. Call it once, in the shell.
 */
export function useOrderWatch(): { isPaused: boolean } {
  const isPaused = useIsIdle(IDLE_AFTER_MS);
  const queryClient = useQueryClient();
  const { data: activity } = useQuery({
    ...activityQuery,
    // Being enabled again asks at once, without waiting for the interval.
    enabled: !isPaused,
    refetchInterval: POLL_INTERVAL_MS,
    refetchIntervalInBackground: false,
  });
  const seen = useRef<OrderActivity>(undefined);

  // TanStack Query keeps the same object for an equal answer, so this runs only on news.
  useEffect(() => {
    const before = seen.current;
    seen.current = activity;
    if (!activity || !before || activity === before) return;

    void queryClient.invalidateQueries({ queryKey: ['orders'] }, { cancelRefetch: false });
    const { lastPaid, lastToCollect } = activity;
    if (lastPaid && lastPaid.paidAt > (before.lastPaid?.paidAt ?? '')) {
      announce('Novo pedido pago', lastPaid);
    }
    if (lastToCollect && lastToCollect.placedAt > (before.lastToCollect?.placedAt ?? '')) {
      announce('Novo pedido a receber', lastToCollect);
    }
  }, [activity, queryClient]);

  return { isPaused };
}
