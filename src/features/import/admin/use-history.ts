import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { answerTo } from '#lib/api.ts';
import type { PastImport } from '../server/list-imports.ts';
import { importApi } from './import-api.ts';

export function useHistory(): UseQueryResult<{ items: PastImport[] }> {
  return useQuery({
    queryKey: ['import', 'history'],
    queryFn: () => answerTo(importApi.history.$get()),
  });
}
