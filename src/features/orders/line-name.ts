import { shownName } from '#features/catalog/shown-name.ts';

export interface NamedLine {
  productName: string;
  displayName?: string | null;
}

/** What the customer knows a line as. Picking sheets and exports keep to `productName`. */
export function lineName({ productName, displayName = null }: NamedLine): string {
  return shownName({ name: productName, displayName });
}
