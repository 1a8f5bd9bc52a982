import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useEffect, useRef, type KeyboardEvent, type ReactNode } from 'react';
import { quantityText } from '#features/cart/typed-quantity.ts';
import { messageOf } from '#lib/api.ts';
import { formatMeasure } from '#lib/measure.ts';
import { formatMoney } from '#lib/money.ts';
import { randomKey } from '#lib/random-key.ts';
import { SHORT_PAUSE_MS, usePaused } from '#ui/admin/use-paused.ts';
import { TextArea } from '#ui/field.tsx';
import type { Finding, FoundProduct } from '../admin-contracts.ts';
import { withLine, withProduct, type TypedItems } from '../typed-items.ts';
import { focusField } from './focus-field.ts';
import { findProducts, lookUp, type ChangeItems } from './look-up.ts';
import { useSuggestions, type Suggestion } from './suggestions.tsx';

const MOST_DESCRIPTION_CHARACTERS = 200;

interface ProductPickerProps {
  text: string;
  onText: (text: string) => void;
  items: TypedItems;
  changeItems: ChangeItems;
  customerId?: string | undefined;
  /** A message of several lines was pasted. */
  onMessage?: (() => void) | undefined;
  /** Enter was pressed with nothing typed. */
  onDone?: (() => void) | undefined;
}

function detailOf({ reference, stock, unit }: FoundProduct): string {
  if (stock === null) return reference;
  return `${reference} · ${stock > 0 ? `tem ${formatMeasure(stock, unit)}` : 'esgotado'}`;
}

/** One field for a search, a barcode or a pasted message. */
export function ProductPicker(props: ProductPickerProps): ReactNode {
  const { text, onText, items, changeItems, customerId, onMessage, onDone } = props;
  const typed = text.trim();
  const search = usePaused(typed, SHORT_PAUSE_MS);
  const found = useQuery({
    queryKey: ['sales', 'products', search, customerId],
    queryFn: () => findProducts(search, customerId),
    enabled: search !== '',
    placeholderData: keepPreviousData,
  });
  const finding = typed && search ? found.data : undefined;
  const isCurrent = search === typed && !found.isPlaceholderData;

  // Each new line pushes the field down.
  const field = useRef<HTMLTextAreaElement>(null);
  useEffect(() => {
    if (document.activeElement === field.current)
      field.current?.scrollIntoView({ block: 'nearest' });
  }, [items.lines.length]);

  function submit(written: string): void {
    onText('');
    if (written.includes('\n')) onMessage?.();
    void lookUp(written, changeItems, customerId);
  }

  function add(product: FoundProduct, { kind, quantity }: Finding): void {
    const line = items.lines.find(({ productId }) => productId === product.id);
    onText('');
    changeItems((current) => withProduct(current, product));
    if (kind === 'words' && quantity === null && !line) focusField(`quantity.${product.id}`);
  }

  function addFreeText({ description, quantity }: Finding): void {
    const name = description.slice(0, MOST_DESCRIPTION_CHARACTERS);
    const line = { key: randomKey(), productId: null, name, unit: 'UN', price: '' };
    onText('');
    changeItems((current) => withLine(current, { ...line, quantity: quantityText(quantity ?? 1) }));
    focusField(`price.${line.key}`);
  }

  function suggestionsFor(shown: Finding): Suggestion[] {
    if (shown.kind === 'list') {
      return [{ key: 'list', title: 'Ler como lista de itens', pick: () => submit(typed) }];
    }
    const products = shown.products.map((product) => ({
      key: product.id,
      title: `${shown.quantity ? `${formatMeasure(product.quantity, product.unit)} × ` : ''}${product.name}`,
      detail: detailOf(product),
      aside: formatMoney(product.priceCents),
      pick: () => add(product, shown),
    }));
    if (shown.kind === 'code' || !isCurrent) return products;
    const freeText = {
      key: 'free',
      title: `Item avulso: ${shown.description}`,
      detail: 'Fora do catálogo',
    };
    return [...products, { ...freeText, pick: () => addFreeText(shown) }];
  }

  const suggestions = finding ? suggestionsFor(finding) : [];
  const { active, attributes, moveByArrow, list } = useSuggestions(
    'Produtos',
    suggestions,
    suggestions[0]?.key,
  );

  function onKeyDown(event: KeyboardEvent): void {
    moveByArrow(event);
    if (event.key === 'Escape') onText('');
    if (event.key !== 'Enter') return;
    event.preventDefault();
    if (event.ctrlKey || event.metaKey) return;
    if (typed === '') onDone?.();
    // What is on screen may still answer an earlier keystroke.
    else if (isCurrent && active) active.pick();
    else submit(typed);
  }

  const noMatch = isCurrent && suggestions.length === 0 ? finding?.doubt : undefined;
  return (
    <div>
      <TextArea
        label="Produto, código de barras ou mensagem"
        ref={field}
        name="items"
        rows={1}
        placeholder="Ex.: 10 cimento"
        className="[&_textarea]:min-h-11 [&_textarea]:resize-none [&_textarea]:scroll-mb-40"
        autoComplete="off"
        autoCapitalize="none"
        spellCheck={false}
        enterKeyHint="enter"
        value={text}
        error={(found.isError && typed ? messageOf(found.error) : noMatch) ?? undefined}
        // A phone's keyboard may paste, or send Enter, with no event but this one.
        onChange={({ target: { value } }) =>
          value.includes('\n') && value.trim() ? submit(value.trim()) : onText(value.trimStart())
        }
        onKeyDown={onKeyDown}
        {...attributes}
      />
      {list}
    </div>
  );
}
