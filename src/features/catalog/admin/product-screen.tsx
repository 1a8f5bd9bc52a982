import { useQuery } from '@tanstack/react-query';
import { ExternalLink } from 'lucide-react';
import { useEffect, type ReactNode } from 'react';
import { useNavigate, useParams } from 'react-router';
import { LedgerCard } from '#features/inventory/admin/ledger-card.tsx';
import { marginTiersFrom } from '#features/pricing/margin-tiers.ts';
import { useSettings } from '#features/settings/admin/settings-api.ts';
import { answerTo } from '#lib/api.ts';
import { lastQueries } from '#ui/admin/list-memory.ts';
import { Loaded } from '#ui/admin/loaded.tsx';
import { PageHeader } from '#ui/admin/page-header.tsx';
import { afterSaving } from '#ui/admin/unsaved-changes-guard.tsx';
import { Badge } from '#ui/badge.tsx';
import { buttonClass } from '#ui/button-class.ts';
import { Spinner } from '#ui/spinner.tsx';
import { toast } from '#ui/toast.ts';
import { useCategories } from './categories-api.ts';
import { DeleteProduct } from './delete-product.tsx';
import { productPath } from '../product-path.ts';
import { FamilyLink } from './families/family-link.tsx';
import { ProductForm } from './product-form.tsx';
import { productsApi } from './products-api.ts';

const back = { to: '/admin/products', label: 'Produtos' };

/** Edits the product in the address, or creates one when it names none. */
export function Screen(): ReactNode {
  const { id } = useParams();
  const navigate = useNavigate();
  const categories = useCategories();
  const settings = useSettings();
  const { data: product, isLoadingError } = useQuery({
    queryKey: ['products', 'detail', id],
    queryFn: () => answerTo(productsApi[':id'].$get({ param: { id: id ?? '' } })),
    enabled: id !== undefined,
    // A form must not open on a remembered copy.
    gcTime: 0,
  });
  const listPath = back.to + (lastQueries.get(back.to) ?? '');

  useEffect(() => {
    if (!isLoadingError) return;
    const description = 'Não foi possível carregar o produto';
    toast({ title: 'Erro', description, variant: 'destructive' });
    void navigate(listPath, { replace: true });
  }, [isLoadingError, navigate, listPath]);
  if (id && !product) return <Spinner />;

  return (
    <div className="mx-auto max-w-5xl">
      <PageHeader
        title={product ? 'Editar Produto' : 'Novo Produto'}
        back={back}
        badges={product?.isActive === false && <Badge variant="warning">Arquivado</Badge>}
      >
        {product && <FamilyLink productId={product.id} />}
        {product?.isActive && (
          <a
            href={productPath(product)}
            target="_blank"
            className={buttonClass({ variant: 'outline', size: 'sm' })}
          >
            <ExternalLink aria-hidden />
            Ver na loja
          </a>
        )}
        {product && (
          <DeleteProduct
            product={product}
            onRemoved={() => navigate(listPath, { ...afterSaving, replace: true, flushSync: true })}
          />
        )}
      </PageHeader>
      <div className="space-y-4">
        <Loaded query={settings}>
          {(values) => (
            <Loaded query={categories}>
              {(all) => (
                <ProductForm
                  key={id}
                  product={product}
                  categories={all}
                  tiers={marginTiersFrom(values)}
                  listPath={listPath}
                />
              )}
            </Loaded>
          )}
        </Loaded>
        {product && <LedgerCard id={product.id} unit={product.unit} />}
      </div>
    </div>
  );
}
