import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { Plus, Sparkles } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Link } from 'react-router';
import { AppliedNotice } from '#features/import/admin/applied-notice.tsx';
import { answerTo } from '#lib/api.ts';
import { DataTable } from '#ui/admin/data-table.tsx';
import { FilterChips } from '#ui/admin/filter-chips.tsx';
import { Loaded } from '#ui/admin/loaded.tsx';
import { PageHeader } from '#ui/admin/page-header.tsx';
import { Pagination } from '#ui/admin/pagination.tsx';
import { SearchBox } from '#ui/admin/search-box.tsx';
import { useListState } from '#ui/admin/use-list-state.ts';
import { buttonClass } from '#ui/button-class.ts';
import { EmptyState } from '#ui/empty-state.tsx';
import { Select } from '#ui/field.tsx';
import {
  adminProductQuerySchema,
  productFilterSchema,
  UNBRANDED,
  UNCATEGORISED,
} from '../admin-product-contracts.ts';
import { BulkActions } from './bulk-actions.tsx';
import { useCategories } from './categories-api.ts';
import { CategoryOptions } from './category-options.tsx';
import { productColumns } from './product-columns.tsx';
import { productsApi } from './products-api.ts';
import { selectionColumn } from './selection-column.tsx';
import { useBrands } from './use-brands.ts';
import { useSelection } from './use-selection.ts';

const views = [
  { value: undefined, label: 'Na loja' },
  { value: 'low-stock', label: 'Estoque baixo' },
  { value: 'featured', label: 'Em destaque' },
  { value: 'offers', label: 'Em oferta' },
  { value: 'unpriced', label: 'Sem preço' },
  { value: 'archived', label: 'Arquivados' },
] as const;

export function Screen(): ReactNode {
  const { state, query, update } = useListState(adminProductQuerySchema);
  const categories = useCategories().data ?? [];
  const products = useQuery({
    queryKey: ['products', 'list', query],
    queryFn: () => answerTo(productsApi.index.$get({ query })),
    placeholderData: keepPreviousData,
  });
  const brands = useBrands();
  const selection = useSelection(productFilterSchema.parse(state), products.data);
  const [appliedId, setAppliedId] = useState<string>();

  return (
    <>
      <PageHeader title="Produtos">
        <Link to="/admin/products/tidy" className={buttonClass({ variant: 'outline' })}>
          <Sparkles aria-hidden />
          Arrumar catálogo
        </Link>
        <Link to="/admin/products/new" className={buttonClass()}>
          <Plus aria-hidden />
          Novo Produto
        </Link>
      </PageHeader>
      {appliedId && <AppliedNotice key={appliedId} id={appliedId} />}
      <div className="overflow-hidden card">
        <div className="border-b p-2 *:flex-wrap">
          <FilterChips
            label="Mostrar"
            options={views}
            value={state.view}
            onChange={(view) => update({ view })}
          />
        </div>
        <div className="grid gap-2 p-3 @xl:grid-cols-2 @xl:p-4 @3xl:grid-cols-[1fr_14rem_14rem]">
          <SearchBox
            className="@xl:@max-3xl:col-span-2"
            placeholder="Buscar por nome ou referência..."
            value={state.search}
            onSearch={(search) => update({ search })}
          />
          <Select
            label="Categoria"
            hideLabel
            value={state.placeId ?? ''}
            onChange={({ target }) => update({ placeId: target.value })}
          >
            <option value="">Todas as categorias</option>
            <option value={UNCATEGORISED}>Sem categoria</option>
            <CategoryOptions categories={categories} />
          </Select>
          <Select
            label="Marca"
            hideLabel
            value={state.brand ?? ''}
            onChange={({ target }) => update({ brand: target.value })}
          >
            <option value="">Todas as marcas</option>
            <option value={UNBRANDED}>Sem marca</option>
            {brands.map(({ slug, name }) => (
              <option key={slug} value={slug}>
                {name}
              </option>
            ))}
          </Select>
        </div>
        <Loaded query={products}>
          {({ items, total }) => (
            <>
              {items.length > 0 ? (
                <DataTable
                  label="Produtos"
                  columns={[
                    selectionColumn(
                      items,
                      selection.inSight.map(({ id }) => id),
                      selection.select,
                    ),
                    ...productColumns,
                  ]}
                  rows={items}
                  sort={state.sort ?? (state.search ? undefined : 'name')}
                  onSort={(sort) => update({ sort })}
                />
              ) : (
                <EmptyState title="Nenhum produto encontrado" />
              )}
              <Pagination {...state} total={total} onPage={(page) => update({ page })} />
            </>
          )}
        </Loaded>
      </div>
      {selection.count > 0 && <BulkActions selection={selection} onApplied={setAppliedId} />}
    </>
  );
}
