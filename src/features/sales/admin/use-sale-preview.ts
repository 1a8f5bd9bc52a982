import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { answerTo } from '#lib/api.ts';
import type { SalePreview } from '../admin-contracts.ts';
import { previewOf } from '../read-draft.ts';
import type { SaleDraft } from '../sale-draft.ts';
import type { LinePriced } from './line-row.tsx';
import { salesApi } from './sales-api.ts';

export interface Previewing {
  /** While a new answer is awaited, the last one. */
  preview: SalePreview | undefined;
  prices: ReadonlyMap<string, LinePriced>;
  isCurrent: boolean;
  error: Error | null;
  retry: () => void;
}

export function useSalePreview(draft: SaleDraft): Previewing {
  const { bargain, keys } = previewOf(draft);
  const { data, error, isPlaceholderData, refetch } = useQuery({
    queryKey: ['sales', 'preview', bargain, keys],
    async queryFn() {
      const preview = await answerTo(salesApi.preview.$post({ json: bargain }));
      return {
        preview,
        prices: new Map(preview.lines.map((line) => [keys[line.index] ?? '', line])),
      };
    },
    placeholderData: keepPreviousData,
    // The same basket an hour later must not start from the old prices.
    gcTime: 0,
  });
  return {
    preview: data?.preview,
    prices: data?.prices ?? new Map(),
    isCurrent: data !== undefined && !isPlaceholderData,
    error,
    retry: () => void refetch(),
  };
}
