import type { ReactNode } from 'react';
import { TickCells } from '#features/orders/admin/sheet-parts.tsx';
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
            <TickCells task="A separar" goods={product} />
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
