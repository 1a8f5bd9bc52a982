import { formatQuantity } from '#lib/quantity.ts';

/** `1 produto`, `1.250 produtos` */
export function formatProductCount(count: number): string {
  return `${formatQuantity(count)} ${count === 1 ? 'produto' : 'produtos'}`;
}
