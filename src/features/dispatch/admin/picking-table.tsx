import type { ReactNode } from 'react';
import { formatMeasure } from '#lib/measure.ts';
import { formatQuantity } from '#lib/quantity.ts';
import type { BoardLoad } from '../admin-contracts.ts';
import { pickingListOf } from '../picking-list.ts';

export function PickingTable({ load }: { load: BoardLoad }): ReactNode {
  return (
    <table>
      <thead>
        <tr>
          <th className="w-7">OK</th>
          <th>Qtd.</th>
          <th className="w-3/5">Produto</th>
          <th>Por parada</th>
        </tr>
      </thead>
      <tbody>
        {pickingListOf(load.stops).map((product) => (
          <tr key={product.key}>
            <td>
              <span className="mt-0.5 block size-4 border border-ink" />
              <span className="sr-only">A separar</span>
            </td>
            <td className="font-bold whitespace-nowrap">
              {formatMeasure(product.quantity, product.unit)}
            </td>
            <td className="wrap-anywhere">
              {product.productName}
              {product.productReference && ` (${product.productReference})`}
            </td>
            <td>
              {product.shares
                .map(({ stop, quantity }) => `${stop}ª:\u00a0${formatQuantity(quantity)}`)
                .join(' · ')}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
