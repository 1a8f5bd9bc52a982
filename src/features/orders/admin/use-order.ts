import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { answerTo } from '#lib/api.ts';
import type { AdminOrder } from '../admin-contracts.ts';
import { ordersApi } from './orders-api.ts';

export function useOrder(id: string): UseQueryResult<AdminOrder> {
  return useQuery({
    queryKey: ['orders', 'detail', id],
    queryFn: () => answerTo(ordersApi[':id'].$get({ param: { id } })),
  });
}
