import type { OrderStatus } from '#features/orders/order-status.ts';
import type { Trip } from './contracts.ts';

/** A trip may carry only some of an order, which the order's own status then shows. */
export function tripTitle(state: Trip['state'], status: OrderStatus): string {
  if (state === 'failed') return 'Não foi possível entregar';
  const hasGoodsInShop = status === 'processing';
  if (state === 'on_the_way')
    return hasGoodsInShop ? 'Parte do seu pedido está a caminho' : 'Sua entrega está a caminho';
  return hasGoodsInShop || status === 'shipped' ? 'Parte do pedido foi entregue' : 'Entrega feita';
}
