import type { ReactNode } from 'react';
import type { AdminProduct } from '../admin-product-contracts.ts';
import type { ProductColumn } from './product-columns.tsx';

export function selectionColumn(
  rows: readonly AdminProduct[],
  selectedIds: readonly string[],
  select: (ids: string[]) => void,
): ProductColumn {
  function checkbox(label: string, ids: string[]): ReactNode {
    const isChecked = ids.every((id) => selectedIds.includes(id));
    const others = selectedIds.filter((id) => !ids.includes(id));
    return (
      // The padding catches a near miss, which would otherwise open the product.
      <label className="relative z-1 -m-2 flex w-fit p-2">
        <input
          type="checkbox"
          aria-label={label}
          className="size-6 accent-brand @3xl:size-5"
          checked={isChecked}
          onChange={() => select(isChecked ? others : [...others, ...ids])}
        />
      </label>
    );
  }

  return {
    header: 'Seleção',
    card: 'lead',
    headerCell: checkbox(
      'Selecionar todos desta página',
      rows.map(({ id }) => id),
    ),
    cell: ({ id, name }) => checkbox(`Selecionar ${name}`, [id]),
  };
}
