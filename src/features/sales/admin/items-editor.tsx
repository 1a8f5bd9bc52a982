import { useEffect, useEffectEvent, useRef, useState, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import type { LineProblem } from '#features/pricing/line-problem.ts';
import {
  withAnswer,
  withDoubtReplaced,
  withLineChanged,
  without,
  withRequestReopened,
  type Doubt,
  type TypedItems,
} from '../typed-items.ts';
import { DoubtList } from './doubt-list.tsx';
import { focusField } from './focus-field.ts';
import { LineRow, type LinePriced } from './line-row.tsx';
import { lookUp, recallPurchases, type ChangeItems } from './look-up.ts';
import { ProductPicker } from './product-picker.tsx';

interface ItemsEditorProps {
  items: TypedItems;
  changeItems: ChangeItems;
  /** Whose last purchases say what a line means. */
  customerId?: string | undefined;
  /** By the line's key. */
  prices: ReadonlyMap<string, LinePriced>;
  problems: readonly LineProblem[];
  onMessage?: () => void;
  onDone?: () => void;
}

/** The lines of a sale and, under them as on paper, the field that adds the next. */
export function ItemsEditor({ prices, problems, ...picker }: ItemsEditorProps): ReactNode {
  const { items, changeItems, customerId } = picker;
  const [text, setText] = useState('');

  const recall = useEffectEvent((id: string) => void recallPurchases(items, changeItems, id));
  const lastCustomerId = useRef(customerId);
  useEffect(() => {
    if (customerId && customerId !== lastCustomerId.current) recall(customerId);
    lastCustomerId.current = customerId;
  }, [customerId]);

  /** The button that was pressed goes with its doubt, so the focus moves to the next. */
  function settle(doubt: Doubt, change = (left: TypedItems) => left): void {
    flushSync(() => changeItems((current) => change(without(current, doubt.key))));
    focusField(items.doubts.length > 1 ? 'doubts' : 'items');
  }

  function searchAgain({ key, written }: Doubt): void {
    changeItems((current) => without(current, key));
    if (written.includes('\n')) void lookUp(written, changeItems, customerId);
    else setText(written);
    focusField('items');
  }

  return (
    <div className="@container">
      {items.lines.length > 0 && (
        <ul aria-label="Itens da venda" className="-mt-2 mb-3 divide-y border-b">
          {items.lines.map((line) => (
            <LineRow
              key={line.key}
              line={line}
              priced={prices.get(line.key)}
              problem={problems.find(({ productId }) => productId === line.productId)?.message}
              onChange={(change) =>
                changeItems((current) => withLineChanged(current, line.key, change))
              }
              onRemove={() => changeItems((current) => without(current, line.key))}
              onSwap={() => {
                flushSync(() => changeItems((current) => withRequestReopened(current, line)));
                focusField('doubts');
              }}
            />
          ))}
        </ul>
      )}
      <ProductPicker text={text} onText={setText} {...picker} />
      <DoubtList
        doubts={items.doubts}
        onPick={(doubt, option) => settle(doubt, (left) => withAnswer(left, doubt, option))}
        customerId={customerId}
        onReplace={({ key }, requests) =>
          changeItems((current) => withDoubtReplaced(current, key, requests))
        }
        onSearch={searchAgain}
        onDismiss={(doubt) => settle(doubt)}
      />
    </div>
  );
}
