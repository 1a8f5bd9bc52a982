import { useState } from 'react';
import type { BulkTarget } from '#features/bulk/contracts.ts';
import type { Page } from '#lib/paging.ts';
import type { AdminProduct, ProductFilter } from '../admin-product-contracts.ts';

export interface ProductSelection {
  /** The selected products that this page shows. */
  inSight: AdminProduct[];
  count: number;
  /** How many products the filter finds, on all its pages. */
  total: number;
  target: BulkTarget;
  select: (ids: string[]) => void;
  selectEveryResult: () => void;
}

/** An action reaches a product out of sight only if every result of this very filter was asked for. */
export function useSelection(
  filter: ProductFilter,
  { items, total }: Page<AdminProduct> = { items: [], total: 0 },
): ProductSelection {
  const filterKey = JSON.stringify(filter);
  const [chosen, choose] = useState<{ ids: string[]; everyResultOf?: string }>({ ids: [] });
  const isEveryResult = chosen.everyResultOf === filterKey;
  if (chosen.everyResultOf && !isEveryResult) choose({ ids: [] });
  const inSight = isEveryResult ? items : items.filter(({ id }) => chosen.ids.includes(id));

  return {
    inSight,
    count: isEveryResult ? total : inSight.length,
    total,
    target: isEveryResult ? { filter } : { ids: inSight.map(({ id }) => id) },
    select: (ids) => choose({ ids }),
    selectEveryResult: () => choose({ ids: [], everyResultOf: filterKey }),
  };
}
