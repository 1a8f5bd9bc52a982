import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { answerTo } from '#lib/api.ts';
import type { Page } from '#lib/paging.ts';
import type { Customer } from '../admin-contracts.ts';
import { customersApi } from './customers-api.ts';

/** The first few customers that match. A blank search asks nothing. */
export function useCustomerSearch(search: string): UseQueryResult<Page<Customer>> {
  const query = { search, pageSize: '8' };
  return useQuery({
    queryKey: ['customers', 'list', query],
    queryFn: () => answerTo(customersApi.index.$get({ query })),
    enabled: search !== '',
  });
}
