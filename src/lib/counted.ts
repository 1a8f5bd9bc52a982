import { formatQuantity } from './quantity.ts';

/** `1 pedido`, `1.200 pedidos`. */
export function counted(count: number, one: string, many = `${one}s`): string {
  return `${formatQuantity(count)} ${count === 1 ? one : many}`;
}
