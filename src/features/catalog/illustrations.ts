const PLACEHOLDER = '/ilustracoes/produto.svg';

/** The drawing shown for a product that has no photo. */
export function productIllustration(_name: string, categoryName: string | null): string {
  return categoryName === null ? PLACEHOLDER : categoryIllustration(categoryName);
}

export function categoryIllustration(_name: string): string {
  return PLACEHOLDER;
}
