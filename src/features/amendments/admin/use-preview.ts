import { keepPreviousData, useQuery } from '@tanstack/react-query';
import type { OrderDetail } from '#features/orders/contracts.ts';
import type { LinePrice } from '#features/pricing/price-sale.ts';
import type { LinePriced } from '#features/sales/admin/line-row.tsx';
import type { TypedItems } from '#features/sales/typed-items.ts';
import { answerTo } from '#lib/api.ts';
import type { AmendmentPreview, AmendmentRequest } from '../contracts.ts';
import { amendmentsApi } from './amendments-api.ts';

export interface Previewing {
  /** While a new answer is awaited, the last one. */
  preview: AmendmentPreview | undefined;
  /** By the line's key. */
  prices: ReadonlyMap<string, LinePriced>;
  isCurrent: boolean;
  error: Error | null;
  retry: () => void;
}

const pricedAs = (key: string, line: LinePrice) =>
  [key, { ...line, usualPriceCents: line.unitPriceCents }] as const;

/** @param request Null while the form holds something that cannot be sent. */
export function usePreview(
  order: OrderDetail,
  { lines }: TypedItems,
  request: AmendmentRequest | null,
): Previewing {
  const keys = lines.map(({ key }) => key);
  const { data, error, isPlaceholderData, refetch } = useQuery({
    queryKey: ['amendments', order.id, request, keys],
    async queryFn() {
      if (!request) return null;
      const param = { id: order.id };
      const preview = await answerTo(
        amendmentsApi[':id'].edit.preview.$post({ param, json: request }),
      );
      return {
        preview,
        prices: preview.lines.map((line, index) => pricedAs(keys[index] ?? '', line)),
      };
    },
    enabled: request !== null,
    placeholderData: keepPreviousData,
    gcTime: 0,
  });
  return {
    preview: data?.preview,
    prices: new Map([
      ...order.items.map((line) => pricedAs(line.id, line)),
      ...(data?.prices ?? []),
    ]),
    isCurrent: Boolean(data) && !isPlaceholderData && !error,
    error,
    retry: () => void refetch(),
  };
}
