import { useQuery } from '@tanstack/react-query';
import { answerTo } from '#lib/api.ts';
import { productsApi } from './products-api.ts';

/** The brands that the shop's products have. Empty until they load. */
export function useBrands(): { slug: string; name: string }[] {
  const { data } = useQuery({
    queryKey: ['products', 'brands'],
    queryFn: () => answerTo(productsApi.brands.$get()),
  });
  return data?.items ?? [];
}
