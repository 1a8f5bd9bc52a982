import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { answerTo } from '#lib/api.ts';
import { usePaused } from '#ui/admin/use-paused.ts';
import { Alert } from '#ui/alert.tsx';
import { productsApi } from './products-api.ts';
import { useProductForm } from './use-product-form.ts';

/** On a phone it would appear behind the bar with the save button. */
function reveal(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: 'nearest' });
}

/** Only a warning: `007` and `7` may well be two products. */
export function LookAlikeWarning(): ReactNode {
  const { watch, formState } = useProductForm();
  const own = formState.defaultValues?.reference;
  const typed = watch('reference').trim();
  const reference = usePaused(typed);
  const { data } = useQuery({
    queryKey: ['look-alike', reference],
    queryFn: () => answerTo(productsApi['look-alike'].$get({ query: { reference } })),
    enabled: reference !== '' && reference !== own && reference.length <= 64,
  });
  const product = data?.product;
  if (!product || product.reference === own || typed !== reference) return null;

  return (
    <div ref={reveal} className="scroll-mb-24">
      <Alert variant="warning" title="Este produto já existe?">
        A referência {product.reference}, quase igual, é de{' '}
        <Link to={`/admin/products/${product.id}/edit`} className="link">
          {product.name}
        </Link>
        .
      </Alert>
    </div>
  );
}
