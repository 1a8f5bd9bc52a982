import { Pencil } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { LOW_STOCK } from '#features/inventory/stock-level.ts';
import { formatMargin } from '#features/pricing/margin-text.ts';
import { formatMeasure } from '#lib/measure.ts';
import { formatMoney } from '#lib/money.ts';
import { photoSrcset } from '#lib/photo-variants.ts';
import type { Column } from '#ui/admin/data-table.tsx';
import { Badge } from '#ui/badge.tsx';
import { buttonClass } from '#ui/button-class.ts';
import type { AdminProduct, AdminProductQuery } from '../admin-product-contracts.ts';
import { DeleteProduct } from './delete-product.tsx';

export type ProductColumn = Column<AdminProduct, NonNullable<AdminProductQuery['sort']>>;

const editPath = ({ id }: AdminProduct): string => `/admin/products/${id}/edit`;

function thumbnail({ imageUrl }: AdminProduct): ReactNode {
  return (
    <span className="grid size-12 place-items-center overflow-hidden rounded-lg border bg-page text-center text-[0.625rem] leading-tight text-muted">
      {imageUrl ? (
        <img
          src={imageUrl}
          srcSet={photoSrcset(imageUrl)}
          sizes="48px"
          alt=""
          loading="lazy"
          className="size-12 object-contain"
        />
      ) : (
        'Sem imagem'
      )}
    </span>
  );
}

function price({ priceCents, costCents, offerPriceCents, isOnOffer }: AdminProduct): ReactNode {
  return (
    <div className="flex flex-wrap items-baseline gap-x-2 whitespace-nowrap @3xl:flex-col @3xl:items-end">
      <strong>{priceCents === null ? 'Sem preço' : formatMoney(priceCents)}</strong>
      {isOnOffer && offerPriceCents !== null && (
        <span className="text-xs font-bold text-success">
          Oferta: {formatMoney(offerPriceCents)}
        </span>
      )}
      {costCents !== null && (
        <span className="text-xs text-muted">Custo: {formatMoney(costCents)}</span>
      )}
      {costCents !== null && priceCents !== null && (
        <span className={priceCents < costCents ? 'text-xs text-danger' : 'text-xs text-muted'}>
          Margem: {formatMargin(costCents, priceCents)}
        </span>
      )}
    </div>
  );
}

function stock({ available, unit }: AdminProduct): ReactNode {
  if (available === null) return <span className="text-xs text-muted">Sem controle</span>;
  return (
    <Badge variant={available < LOW_STOCK ? 'destructive' : 'secondary'}>
      {formatMeasure(available, unit)}
    </Badge>
  );
}

function status({ isActive, isFeatured }: AdminProduct): ReactNode {
  if (!isActive) return <Badge variant="warning">Arquivado</Badge>;
  return isFeatured ? <Badge>Destaque</Badge> : <Badge variant="outline">Normal</Badge>;
}

export const productColumns: ProductColumn[] = [
  { header: 'Imagem', card: 'lead', cell: thumbnail },
  {
    header: 'Nome',
    card: 'title',
    sort: { ascending: 'name', descending: 'name-desc' },
    cell: (product) => (
      <>
        <Link to={editPath(product)} className="row-link leading-tight">
          {product.name}
        </Link>
        <span className="block text-xs text-muted @3xl:hidden">
          {[product.reference, product.categoryName, product.subcategoryName]
            .filter(Boolean)
            .join(' · ')}
        </span>
      </>
    ),
  },
  { header: 'Referência', card: 'hidden', cell: ({ reference }) => reference },
  {
    header: 'Categoria',
    card: 'hidden',
    cell: ({ categoryName, subcategoryName }) => (
      <>
        {categoryName ?? '—'}
        <span className="block text-xs text-muted">{subcategoryName}</span>
      </>
    ),
  },
  {
    header: 'Preço',
    card: 'line',
    align: 'right',
    sort: { ascending: 'cheapest', descending: 'dearest' },
    cell: price,
  },
  {
    header: 'Estoque',
    card: 'inline',
    sort: { ascending: 'scarcest', descending: 'most-stocked' },
    cell: stock,
  },
  { header: 'Status', card: 'inline', cell: status },
  {
    header: 'Ações',
    card: 'end',
    align: 'right',
    cell: (product) => (
      <div className="flex justify-end">
        <Link
          to={editPath(product)}
          aria-label={`Editar ${product.name}`}
          className={buttonClass({ variant: 'ghost', size: 'sm', className: 'relative' })}
        >
          <Pencil aria-hidden />
        </Link>
        <DeleteProduct product={product} />
      </div>
    ),
  },
];
