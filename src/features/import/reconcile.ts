import type { ProductChanges } from '#features/catalog/product-changes.ts';
import { toLine, toParagraphs } from './reading/cell-text.ts';

export interface StoredProduct {
  name: string;
  description: string | null;
  brand: string | null;
  /** A file created it with no name, and for that reason alone inactive. */
  wasNameless: boolean;
}

const CLEANERS = [
  ['name', toLine],
  ['description', toParagraphs],
  ['brand', toLine],
] as const;

/** What a row really asks of the stored product, which can be less or more than it says. */
export function reconcile(
  changes: ProductChanges,
  stored: StoredProduct | undefined,
): ProductChanges {
  const wanted = { ...changes };
  // A product that is still named after its reference has nothing to show a shopper.
  const isNameless = changes.name === undefined && (!stored || stored.name === changes.reference);
  if (isNameless && wanted.isActive) delete wanted.isActive;
  const awaitsName = stored?.wasNameless && stored.name === changes.reference;
  if (awaitsName && changes.name && changes.name !== changes.reference) wanted.isActive ??= true;

  // Reading tidies spaces and HTML. Text typed in the admin, exported and read back is no edit.
  for (const [field, clean] of CLEANERS) {
    const text = stored?.[field];
    if (text && wanted[field] && wanted[field] !== text && wanted[field] === clean(text))
      delete wanted[field];
  }
  return wanted;
}
