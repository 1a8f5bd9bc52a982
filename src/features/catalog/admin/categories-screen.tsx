import { ChevronDown, FolderTree } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { counted } from '#lib/counted.ts';
import { Loaded } from '#ui/admin/loaded.tsx';
import { PageHeader } from '#ui/admin/page-header.tsx';
import { Card } from '#ui/card.tsx';
import { EmptyState } from '#ui/empty-state.tsx';
import type { AdminCategory } from '../admin-contracts.ts';
import { formatProductCount } from '../product-count.ts';
import { useCategories } from './categories-api.ts';
import { CategoryActions, NewCategory } from './category-actions.tsx';

function ProductsLink({ category }: { category: AdminCategory }): ReactNode {
  return (
    <Link
      to={`/admin/products?placeId=${category.id}`}
      className="inline-block py-0.5 text-sm text-muted underline underline-offset-2 hover:text-heading"
    >
      {formatProductCount(category.productCount)}
    </Link>
  );
}

function CategoryCard(props: { category: AdminCategory; categories: AdminCategory[] }): ReactNode {
  const { category, categories } = props;
  const children = categories.filter(({ parentId }) => parentId === category.id);
  return (
    <Card title={category.name} description={<ProductsLink category={category} />}>
      <div className="flex gap-2">
        <CategoryActions {...props} />
      </div>
      {children.length > 0 && (
        <details className="group mt-3 -mb-2">
          <summary className="flex min-h-11 items-center justify-between text-sm font-bold text-heading">
            {counted(children.length, 'subcategoria')}
            <ChevronDown aria-hidden className="size-5 group-open:rotate-180" />
          </summary>
          <ul>
            {children.map((child) => (
              <li key={child.id} className="flex items-center border-t py-1.5">
                <div className="min-w-0 flex-1">
                  <p className="leading-tight font-semibold">{child.name}</p>
                  <ProductsLink category={child} />
                </div>
                <CategoryActions category={child} categories={categories} />
              </li>
            ))}
          </ul>
        </details>
      )}
    </Card>
  );
}

export function Screen(): ReactNode {
  const query = useCategories();
  return (
    <>
      <PageHeader title="Categorias">
        <NewCategory categories={query.data ?? []} />
      </PageHeader>
      <Loaded query={query}>
        {(categories) =>
          categories.length === 0 ? (
            <div className="card">
              <EmptyState icon={FolderTree} title="Nenhuma categoria encontrada" />
            </div>
          ) : (
            <div className="grid items-start gap-4 @2xl:grid-cols-2 @5xl:grid-cols-3">
              {categories
                .filter(({ parentId }) => parentId === null)
                .map((category) => (
                  <CategoryCard key={category.id} category={category} categories={categories} />
                ))}
            </div>
          )
        }
      </Loaded>
    </>
  );
}
