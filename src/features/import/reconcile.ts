import type { ProductChanges } from '#features/catalog/product-changes.ts';
import { toLine, toParagraphs } from './reading/cell-text.ts';

export interface StoredTexts {
  name: string;
  description: string | null;
  brand: string | null;
}

const CLEANERS = [
  ['name', toLine],
  ['description', toParagraphs],
  ['brand', toLine],
] as const;

/** Takes out of a row what it only seems to ask of the stored product. */
export function reconcile(
  changes: ProductChanges,
  stored: StoredTexts | undefined,
): ProductChanges {
  const wanted = { ...changes };
  // A product that is still named after its reference has nothing to show a shopper.
  const isNameless = changes.name === undefined && (!stored || stored.name === changes.reference);
  if (isNameless && wanted.isActive) delete wanted.isActive;

  // Reading tidies spaces and HTML. Text typed in the admin, exported and read back is no edit.
  for (const [field, clean] of CLEANERS) {
    const text = stored?.[field];
    if (text && wanted[field] && wanted[field] !== text && wanted[field] === clean(text))
      delete wanted[field];
  }
  return wanted;
}
