import type { ReactNode } from 'react';
import { formatMeasure } from '#lib/measure.ts';
import { formatQuantity, parseQuantity } from '#lib/quantity.ts';
import { randomKey } from '#lib/random-key.ts';
import type { SlipLine } from '#server/schema/goods-slips.ts';
import { AsOpened } from '#ui/admin/as-opened.tsx';
import { Button } from '#ui/button.tsx';
import { TextField } from '#ui/field.tsx';
import type { AdminOrder } from '../admin-contracts.ts';
import type { GoodsSlip, OrderDetail } from '../contracts.ts';
import { roomFor } from '../slips.ts';

/** What was typed for each line, by its id. */
export type TypedQuantities = Record<string, string | undefined>;

/** A blank or a zero leaves its line out. What is no number goes as one that the server refuses. */
export function slipLinesIn({ items }: OrderDetail, typed: TypedQuantities): SlipLine[] {
  return items.flatMap(({ id }) => {
    const quantity = parseQuantity(typed[id]?.trim() || '0') ?? Number.NaN;
    return quantity === 0 ? [] : { lineId: id, quantity };
  });
}

const roomLabels = { handover: 'Na loja', return: 'Com o cliente' };

interface QuantityFieldsProps {
  order: OrderDetail;
  kind: GoodsSlip['kind'];
  typed: TypedQuantities;
  onType: (typed: TypedQuantities) => void;
}

/** A quantity for each line that can move, named by the line's id. */
export function QuantityFields({ order, kind, typed, onType }: QuantityFieldsProps): ReactNode {
  const lines = order.items
    .map((item) => ({ ...item, room: roomFor[kind](item) }))
    .filter(({ room }) => room > 0);
  const everything = Object.fromEntries(lines.map(({ id, room }) => [id, formatQuantity(room)]));
  return (
    <div>
      <ul className="divide-y border-y">
        {lines.map(({ id, productName, unit, room }) => (
          <li key={id} className="flex items-center justify-between gap-3 py-2">
            <p className="min-w-0 text-sm">
              <span className="font-semibold wrap-anywhere">{productName}</span>
              <span className="block text-muted">
                {roomLabels[kind]}: {formatMeasure(room, unit)}
              </span>
            </p>
            <TextField
              name={id}
              label={`Quantidade de ${productName}`}
              hideLabel
              className="w-24 shrink-0 [&_input]:text-right"
              inputMode="decimal"
              autoComplete="off"
              placeholder="0"
              value={typed[id] ?? ''}
              onChange={({ target }) => onType({ ...typed, [id]: target.value })}
            />
          </li>
        ))}
      </ul>
      <Button
        variant="ghost"
        size="sm"
        className="mt-1 ml-auto flex!"
        onClick={() => onType(everything)}
      >
        Preencher com tudo
      </Button>
    </div>
  );
}

/** The same, with the `version` and `key` that recording a slip takes. */
export function SlipFields(props: QuantityFieldsProps & { order: AdminOrder }): ReactNode {
  return (
    <>
      <AsOpened name="version" value={props.order.version} />
      <AsOpened name="key" value={randomKey()} />
      <QuantityFields {...props} />
    </>
  );
}
