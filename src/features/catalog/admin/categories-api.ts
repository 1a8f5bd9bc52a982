import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { hc } from 'hono/client';
import { answerTo } from '#lib/api.ts';
import type { AdminCategory } from '../admin-contracts.ts';
import type { adminCategoryRoutes } from '../server/category-routes.ts';

export const categoriesApi = hc<typeof adminCategoryRoutes>('/api/admin/categories');

/** Both levels in one list, by name. */
export function useCategories(): UseQueryResult<AdminCategory[]> {
  return useQuery({
    queryKey: ['categories'],
    queryFn: async () => (await answerTo(categoriesApi.index.$get())).items,
  });
}
