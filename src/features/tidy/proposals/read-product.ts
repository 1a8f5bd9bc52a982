import { analyse, type Token } from '#features/search/analysis/analyse.ts';
import { readableName, type ReadableName, type Spellings } from './names/readable-name.ts';
import type { ListedProduct } from './proposal.ts';

/** A product with its name read once, for every rule. */
export interface ReadProduct extends ListedProduct {
  /** Null: the product has a readable name already. */
  readable: ReadableName | null;
  /** The readable name that it has or would get. */
  title: string;
  /** The title's words, without its numbers. */
  words: Token[];
  /** Its contents are given in litres or millilitres. */
  isLiquid: boolean;
}

export function readProduct(product: ListedProduct, spellings: Spellings): ReadProduct {
  const readable = product.displayName === null ? readableName(product.name, spellings) : null;
  const title = product.displayName ?? readable?.text ?? product.name;
  const tokens = analyse(title);
  return {
    ...product,
    readable,
    title,
    words: tokens.filter(({ kind }) => kind === 'word'),
    isLiquid: tokens.some(({ unit }) => unit === 'l' || unit === 'ml'),
  };
}
