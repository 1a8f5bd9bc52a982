import { handoverLines } from '#features/delivery/delivery-labels.ts';
import { formatMoney } from '#lib/money.ts';
import type { Block, Letter } from '#server/mail/letter.ts';
import type { LoginMailKind, MailKind } from '#server/schema/mail.ts';
import type { OrderDetail } from '../contracts.ts';
import { shortOrderId } from '../order-labels.ts';
import { totalsOf } from '../order-totals.ts';
import { detailOf, withdrawalOf } from '../order-views.ts';
import type { Order } from '../order.ts';
import { customerUrlOf } from '../private-link.ts';
import { describeGoods } from '../slips.ts';
import { goodsLetters } from './goods-letters.ts';
import { moneyLetters } from './money-letters.ts';
import { payLaterLetters } from './pay-later-letters.ts';
import { statusLetters } from './status-letters.ts';
import { withdrawalLetters } from './withdrawal-letters.ts';
import type { Subject, Wording } from './wording.ts';

export type OrderMailKind = Exclude<MailKind, LoginMailKind | 'payee_changed'>;

const wordings: Record<OrderMailKind, Wording> = {
  ...statusLetters,
  ...moneyLetters,
  ...goodsLetters,
  ...payLaterLetters,
  ...withdrawalLetters,
};

/** A letter that names no withdrawal is about the latest. */
function subjectIn({ ledger, withdrawals }: Order, detailId: string | null): Subject {
  const withdrawal = withdrawals.find(({ id }) => id === detailId) ?? withdrawals.at(-1);
  return {
    slipId: detailId,
    entry: ledger.find(({ id }) => id === detailId),
    withdrawal: withdrawal ? withdrawalOf(withdrawal) : null,
  };
}

export function readerOf(kind: OrderMailKind): Wording['reader'] {
  return wordings[kind].reader;
}

function amountsOf(order: OrderDetail): Block {
  const lines = order.items.map(
    (item) => [describeGoods(item), formatMoney(item.subtotalCents)] as const,
  );
  const totals = Object.entries(totalsOf(order)).filter(([name]) => name !== 'Subtotal');
  return { amounts: [...lines, ...totals] };
}

/** Links lead to the shop, never to the provider, whose page takes money for an expired order too. */
export function orderLetter(
  kind: OrderMailKind,
  stored: Order,
  { detailId, siteUrl, hasLogin }: { detailId: string | null; siteUrl: string; hasLogin: boolean },
): Omit<Letter, 'to'> | null {
  const wording = wordings[kind];
  const order = detailOf(stored);
  const news = wording.news(order, subjectIn(stored, detailId));
  if (!news) return null;

  const link =
    wording.reader === 'shop'
      ? { button: 'Abrir no painel', url: `${siteUrl}/admin/orders/${order.id}` }
      : {
          button: 'Ver pedido',
          url: hasLogin
            ? `${siteUrl}/pedido-confirmado/${order.id}`
            : customerUrlOf(siteUrl, stored),
        };
  const address = {
    heading: order.address ? 'Endereço de entrega' : 'Retirada na loja',
    lines: handoverLines(order),
  };
  return {
    subject: wording.subject(`#${shortOrderId(order.id)}`, order),
    blocks: [...news, link, amountsOf(order), address],
  };
}
