import type { UseMutationResult } from '@tanstack/react-query';
import { useState } from 'react';
import { answerTo, messageOf } from '#lib/api.ts';
import { editBetween } from '#lib/edits.ts';
import { keyed, randomKey } from '#lib/random-key.ts';
import { conflictIn, fieldErrorsIn } from '#ui/admin/refusals.ts';
import { useAction } from '#ui/admin/use-action.ts';
import {
  productFieldsSchema,
  type AdminProduct,
  type ProductFields,
} from '../admin-product-contracts.ts';
import { copyPhoto } from './photos-api.ts';
import { productsApi } from './products-api.ts';

interface Outcomes {
  onSaved: (product: AdminProduct) => void;
  onFieldError: (field: keyof ProductFields, message: string) => void;
}

/** Creates a product, or sends what differs from the product as the form first showed it. */
export function useSaveProduct(
  product: AdminProduct | undefined,
  { onSaved, onFieldError }: Outcomes,
): UseMutationResult<AdminProduct, Error, ProductFields> {
  const [shown, setShown] = useState(product);
  const [key] = useState(randomKey);

  async function withOwnPhoto(typed: ProductFields): Promise<ProductFields> {
    if (!typed.imageUrl || typed.imageUrl === shown?.imageUrl) return typed;
    const imageUrl = await copyPhoto(typed.imageUrl).catch((error: unknown) => {
      onFieldError('imageUrl', messageOf(error));
      throw error;
    });
    return { ...typed, imageUrl };
  }

  async function send(typed: ProductFields): Promise<AdminProduct> {
    const { priceCents, ...rest } = await withOwnPhoto(typed);
    // A price by margin is the server's to work out.
    const fields = typed.pricing === 'fixed' ? { ...rest, priceCents } : rest;
    if (!shown) return answerTo(productsApi.index.$post({ json: fields }, keyed(key)));
    const json = editBetween<ProductFields>(shown, fields);
    return answerTo(productsApi[':id'].$patch({ param: { id: shown.id }, json }));
  }

  function learnFrom(error: unknown): never {
    setShown(shown && { ...shown, ...conflictIn<ProductFields>(error) });
    const messages = fieldErrorsIn(error);
    for (const field of productFieldsSchema.keyof().options) {
      if (messages[field]) onFieldError(field, messages[field]);
    }
    throw error;
  }

  return useAction({
    run: (typed: ProductFields) => send(typed).catch(learnFrom),
    success: { title: product ? 'Produto atualizado com sucesso!' : 'Produto criado com sucesso!' },
    onDone: onSaved,
  });
}
