import type { Block } from '#server/mail/letter.ts';
import type { OrderDetail } from '../contracts.ts';
import { linesLeft } from '../goods.ts';
import { describeGoods, linesOn } from '../slips.ts';
import { whatIsLeft } from './money-letters.ts';
import type { Subject, Wording } from './wording.ts';

function goodsOn({ slips, items }: OrderDetail, { slipId }: Subject): string[] {
  const slip = slips.find(({ id }) => id === slipId);
  return slip ? linesOn(slip, items).map(describeGoods) : [];
}

function stillToCome({ items, isPickup }: OrderDetail): Block {
  const lines = linesLeft(items).map(describeGoods);
  if (lines.length === 0) return 'Seu pedido está completo.';
  return { heading: isPickup ? 'Falta retirar' : 'Falta entregar', lines };
}

export const goodsLetters = {
  order_edited: {
    reader: 'customer',
    subject: (number) => `Pedido ${number} alterado`,
    news: (order) =>
      order.status === 'cancelled'
        ? null
        : ['A loja alterou o seu pedido. Veja abaixo como ele ficou.', ...whatIsLeft(order)],
  },
  goods_handed_over: {
    reader: 'customer',
    subject: (number, { isPickup }) => `${isPickup ? 'Retirada' : 'Entrega'} do pedido ${number}`,
    news: (order, about) => [
      { heading: 'Saiu da loja', lines: goodsOn(order, about) },
      stillToCome(order),
    ],
  },
  goods_returned: {
    reader: 'customer',
    subject: (number) => `Devolução de itens: pedido ${number}`,
    news: (order, about) => [
      { heading: 'A loja recebeu de volta', lines: goodsOn(order, about) },
      ...whatIsLeft(order),
    ],
  },
} satisfies Record<string, Wording>;
