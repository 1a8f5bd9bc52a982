import type { ReactNode } from 'react';
import { quantityPricesText } from '#features/pricing/quantity-prices.ts';
import { formatDay } from '#lib/dates.ts';
import { fieldsIn } from '#lib/edits.ts';
import { ConflictAlert } from '#ui/admin/conflict-alert.tsx';
import type { AdminCategory } from '../admin-contracts.ts';
import { productFieldLabels, type ProductFields } from '../admin-product-contracts.ts';
import { formValuesOf, newProductFields } from './product-form-values.ts';

interface ProductConflictProps {
  current: Partial<ProductFields>;
  categories: readonly AdminCategory[];
}

export function ProductConflict({ current, categories }: ProductConflictProps): ReactNode {
  const values = formValuesOf({ ...newProductFields, ...current });
  const texts = {
    ...values,
    placeId: categories.find(({ id }) => id === values.placeId)?.name ?? '',
    pricing: values.pricing === 'margin' ? 'Pela margem' : 'Preço fixo',
    offerLastDay: formatDay(values.offerLastDay),
    quantityPrices: quantityPricesText(current.quantityPrices ?? [], current.unit ?? ''),
    imageUrl: values.imageUrl && 'outra foto',
    morePhotos: values.morePhotos.length > 0 ? 'outras fotos' : '',
    isFeatured: values.isFeatured ? 'sim' : 'não',
    isActive: values.isActive ? 'sim' : 'não',
  };
  const lines = fieldsIn(current).map((field) => ({
    label: productFieldLabels[field],
    text: texts[field],
  }));
  return <ConflictAlert current={lines} />;
}
