import { formatQuantity } from './quantity.ts';

/** `unshown` is compared but never recorded: a page's whole text, a photo's address. */
export type Fact = string | number | boolean | null | { unshown: string | null };

/** A thing as a shopkeeper would describe it, by label. */
export type Facts = Record<string, Fact>;

export function textOf(fact: Fact): string | null {
  if (typeof fact === 'boolean') return fact ? 'Sim' : 'Não';
  if (typeof fact === 'number') return formatQuantity(fact);
  return (typeof fact === 'string' ? fact : fact?.unshown) || null;
}
