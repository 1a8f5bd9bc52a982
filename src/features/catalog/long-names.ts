import { shownName, type ProductNames } from './shown-name.ts';

/** What fits in the four lines of a half-width card on a phone. Capitals are wider. */
const FITTING_CHARACTERS = { mixedCase: 64, capitals: 48 };

function isLong(name: string): boolean {
  return name.length > FITTING_CHARACTERS[name === name.toUpperCase() ? 'capitals' : 'mixedCase'];
}

/** One long name is cut short; from a quarter of them on, the list makes room instead. */
export function hasLongNames(products: readonly ProductNames[]): boolean {
  return products.map(shownName).filter(isLong).length >= products.length / 4;
}
