import {
  useFormContext,
  useFormState,
  type UseFormRegisterReturn,
  type UseFormReturn,
} from 'react-hook-form';
import { productFieldLabels, type ProductFields } from '../admin-product-contracts.ts';
import type { ProductFormValues } from './product-form-values.ts';

interface ProductForm extends UseFormReturn<ProductFormValues> {
  /** A field's label, error and binding, to spread on its control. */
  field: (name: keyof ProductFields) => UseFormRegisterReturn & { label: string; error?: string };
}

/** For the cards inside the product form. */
export function useProductForm(): ProductForm {
  const form = useFormContext<ProductFormValues>();
  const { errors } = useFormState<ProductFormValues>();
  return {
    ...form,
    field: (name) => ({
      label: productFieldLabels[name],
      error: errors[name]?.message,
      ...form.register(name),
    }),
  };
}
