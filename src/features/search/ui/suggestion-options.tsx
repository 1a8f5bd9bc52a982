import { ArrowRight, LayoutGrid } from 'lucide-react';
import type { ReactNode } from 'react';
import { productPath } from '#features/catalog/product-path.ts';
import { shownName } from '#features/catalog/shown-name.ts';
import { formatMoney } from '#lib/money.ts';
import { unitLabel } from '#lib/units.ts';
import type { Suggestions } from '../contracts.ts';

interface SuggestionOption {
  href: string;
  content: ReactNode;
}

function Product({ product }: { product: Suggestions['products'][number] }): ReactNode {
  const { image, family } = product;
  const { priceCents, unit, isSoldOut } = family
    ? {
        priceCents: family.price?.cents ?? null,
        unit: family.price?.unit ?? '',
        isSoldOut: !family.canBeBought,
      }
    : product;
  const name = family ? [family.name, ...family.sharedSizes].join(' ') : shownName(product);
  return (
    <>
      <img
        src={image}
        alt=""
        className="size-11 shrink-0 rounded-md bg-page object-contain p-0.5"
      />
      <span className="min-w-0 flex-1 items-center justify-between gap-4 lg:flex">
        <span className="line-clamp-2 font-medium">
          {name}
          {family && <span className="font-normal text-muted"> · {family.optionCount} opções</span>}
        </span>
        {priceCents !== null && (
          <span className="shrink-0 text-muted">
            {family?.price?.bound === 'from' && 'a partir de '}
            <strong className="text-heading">{formatMoney(priceCents)}</strong> por{' '}
            {unitLabel(unit)}
            {isSoldOut && ' · esgotado'}
          </span>
        )}
      </span>
    </>
  );
}

/** Products, then categories, then the way to the whole list. */
export function optionsOf({ products, categories }: Suggestions, text: string): SuggestionOption[] {
  const everything = {
    href: `/produtos?${new URLSearchParams({ search: text }).toString()}`,
    content: (
      <>
        <ArrowRight aria-hidden className="mx-3 size-5 shrink-0 text-primary" />
        <strong className="text-heading">Ver todos os resultados</strong>
      </>
    ),
  };
  return [
    ...products.map((product) => ({
      href: productPath(product),
      content: <Product product={product} />,
    })),
    ...categories.map(({ name, href }) => ({
      href,
      content: (
        <>
          <LayoutGrid aria-hidden className="mx-3 size-5 shrink-0 text-primary" />
          <span>
            <span className="text-muted">Categoria</span> <strong>{name}</strong>
          </span>
        </>
      ),
    })),
    ...(products.length > 0 ? [everything] : []),
  ];
}

export function summaryOf({ products, isApproximate }: Suggestions): string | null {
  if (products.length === 0) return 'Nenhum produto encontrado.';
  return isApproximate ? 'Nenhum produto tem tudo isso. Os mais próximos:' : null;
}
