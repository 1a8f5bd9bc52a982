import { zodResolver } from '@hookform/resolvers/zod';
import { useIsMutating } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { FormProvider, useForm } from 'react-hook-form';
import { Link, useNavigate } from 'react-router';
import type { MarginTiers } from '#features/pricing/margin-tiers.ts';
import { conflictIn } from '#ui/admin/refusals.ts';
import { afterSaving, UnsavedChangesGuard } from '#ui/admin/unsaved-changes-guard.tsx';
import { useFirstErrorFocus } from '#ui/admin/use-first-error-focus.ts';
import { buttonClass } from '#ui/button-class.ts';
import { Button } from '#ui/button.tsx';
import { Card } from '#ui/card.tsx';
import { Checkbox, TextArea, TextField } from '#ui/field.tsx';
import type { AdminCategory } from '../admin-contracts.ts';
import type { AdminProduct, ProductFields } from '../admin-product-contracts.ts';
import { FilingCard } from './filing-card.tsx';
import { MeasuresCard } from './measures-card.tsx';
import { OfferCard } from './offer-card.tsx';
import { PhotoCard } from './photo-card.tsx';
import { PriceCard } from './price-card.tsx';
import { ProductConflict } from './product-conflict.tsx';
import { formValuesOf, newProductFields, productFormSchema } from './product-form-values.ts';
import { QuantityPricesCard } from './quantity-prices-card.tsx';
import { StockCard } from './stock-card.tsx';
import { useProductForm } from './use-product-form.ts';
import { useSaveProduct } from './use-save-product.ts';

interface ProductFormProps {
  /** Left out: a new one. */
  product?: AdminProduct;
  categories: readonly AdminCategory[];
  tiers: MarginTiers;
  listPath: string;
}

function Cards({ product, categories, tiers }: Omit<ProductFormProps, 'listPath'>): ReactNode {
  const { field } = useProductForm();
  return (
    <div className="grid items-start gap-4 @3xl:grid-cols-[1fr_20rem]">
      <div className="min-w-0 space-y-4">
        <Card className="space-y-4">
          <TextField {...field('name')} />
          {product && (
            <TextField
              {...field('displayName')}
              hint="Opcional. O cliente vê este texto; folhas de separação e planilhas usam o do campo acima."
            />
          )}
          <TextArea {...field('description')} />
        </Card>
        <PriceCard tiers={tiers} />
        <StockCard product={product} />
        <PhotoCard />
        <OfferCard tiers={tiers} />
        <QuantityPricesCard product={product} />
        <MeasuresCard />
      </div>
      <div className="min-w-0 space-y-4">
        <FilingCard categories={categories} isNew={!product} />
        <Card className="space-y-4">
          <Checkbox {...field('isActive')} hint="Desmarque para arquivar" />
          <Checkbox {...field('isFeatured')} hint="Exibir este produto na página inicial" />
        </Card>
        <Card className="space-y-4">
          <TextField {...field('brand')} />
          <TextField {...field('ncm')} inputMode="numeric" />
          <TextField {...field('barcode')} inputMode="numeric" />
        </Card>
      </div>
    </div>
  );
}

const searchPath = (search: string): string => `/admin/products?${new URLSearchParams({ search })}`;

export function ProductForm({ listPath, ...props }: ProductFormProps): ReactNode {
  const navigate = useNavigate();
  const form = useForm({
    defaultValues: formValuesOf(props.product ?? newProductFields),
    resolver: zodResolver(productFormSchema),
    shouldFocusError: false,
  });
  const save = useSaveProduct(props.product, {
    // Among thousands, a new product would be pages away.
    onSaved: ({ reference }) =>
      void navigate(props.product ? listPath : searchPath(reference), afterSaving),
    onFieldError: (field, message) => form.setError(field, { message }),
  });
  const element = useFirstErrorFocus(`${form.formState.submitCount} ${save.status}`);
  const conflict = conflictIn<ProductFields>(save.error);
  // Saving while a photo is on its way would leave it behind.
  const isBusy = useIsMutating() > 0;
  const saveLabel = props.product ? 'Salvar Alterações' : 'Criar Produto';

  return (
    <FormProvider {...form}>
      <form
        ref={element}
        noValidate
        autoComplete="off"
        className="space-y-4"
        onSubmit={form.handleSubmit((fields) => save.mutate(fields))}
      >
        {conflict && <ProductConflict current={conflict} categories={props.categories} />}
        <Cards {...props} />
        <div className="sticky bottom-2 z-10 flex justify-end gap-3 card p-2.5 shadow-raised">
          <Link to={listPath} className={buttonClass({ variant: 'ghost' })}>
            Cancelar
          </Link>
          <Button type="submit" busy={save.isPending} disabled={isBusy} className="max-sm:flex-1">
            {save.isPending ? 'Salvando...' : saveLabel}
          </Button>
        </div>
      </form>
      <UnsavedChangesGuard when={form.formState.isDirty} />
    </FormProvider>
  );
}
