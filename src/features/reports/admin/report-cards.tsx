import type { ReactNode } from 'react';
import { counted } from '#lib/counted.ts';
import { formatMoney } from '#lib/money.ts';
import { formatQuantity } from '#lib/quantity.ts';
import { Card } from '#ui/card.tsx';
import type { MoneyReport, Named, Report, Sales } from '../admin-contracts.ts';
import {
  entryFigureLabels,
  entryFigures,
  orderFigureLabels,
  type OrderFigure,
} from '../figures.ts';
import { FigureList, type FigureLine } from './figure-list.tsx';

function lineOf(sales: Sales, figure: OrderFigure, look?: Partial<FigureLine>): FigureLine {
  return { label: orderFigureLabels[figure], cents: sales[figure], ...look };
}

const isSomething = ({ cents }: FigureLine): boolean => cents !== 0;

export function SalesCard({ sales }: { sales: Sales }): ReactNode {
  const note = 'Fora das vendas';
  return (
    <Card title="Vendas" description="Os pedidos feitos no período, como estão hoje.">
      <FigureList
        lines={[
          lineOf(sales, 'goodsCents'),
          lineOf(sales, 'discountCents', { sign: '−' }),
          lineOf(sales, 'shippingCents', { sign: '+' }),
          lineOf(sales, 'returnedCents', { sign: '−' }),
          lineOf(sales, 'rebateCents', { sign: '−' }),
          lineOf(sales, 'soldCents', { isTotal: true, note: counted(sales.saleCount, 'pedido') }),
          ...[
            lineOf(sales, 'awaitingCents', { note }),
            lineOf(sales, 'cancelledCents', { note }),
          ].filter(isSomething),
        ]}
      />
    </Card>
  );
}

export function MoneyCard({ money }: { money: MoneyReport }): ReactNode {
  const byMethod = money.byMethod.map(({ name, receivedCents, refundedCents }) => ({
    label: name,
    cents: receivedCents,
    note: refundedCents === 0 ? '' : `${formatMoney(refundedCents)} em reembolsos`,
  }));
  const others = entryFigures
    .filter((figure) => figure !== 'receivedCents' && figure !== 'refundedCents')
    .map((figure) => ({ label: entryFigureLabels[figure], cents: money[figure] }))
    .filter(isSomething);
  return (
    <Card title="Caixa" description="O que entrou e saiu no período, de pedidos de qualquer data.">
      <FigureList
        lines={[
          ...byMethod,
          { label: entryFigureLabels.receivedCents, cents: money.receivedCents, isTotal: true },
          { label: entryFigureLabels.refundedCents, cents: money.refundedCents, sign: '−' },
          {
            label: 'Ficou na loja',
            cents: money.receivedCents - money.refundedCents,
            isTotal: true,
          },
        ]}
      />
      {others.length > 0 && <FigureList lines={others} />}
    </Card>
  );
}

export function CollectionCard({
  report: { sales, owedTodayCents },
}: {
  report: Report;
}): ReactNode {
  return (
    <Card title="Cobrança" description="Quanto das vendas do período já foi pago até hoje.">
      <FigureList
        lines={[
          lineOf(sales, 'soldCents'),
          lineOf(sales, 'paidCents', { sign: '−' }),
          ...[lineOf(sales, 'toRefundCents', { sign: '+' })].filter(isSomething),
          lineOf(sales, 'toCollectCents', { isTotal: true }),
          {
            label: 'Total em aberto hoje',
            note: 'Das vendas de todas as datas',
            cents: owedTodayCents,
          },
        ]}
      />
    </Card>
  );
}

export function MarginCard({ sales }: { sales: Sales }): ReactNode {
  const { marginCents, costedCents } = sales;
  const share =
    costedCents > 0
      ? `${formatQuantity(Math.round((marginCents / costedCents) * 1000) / 10)}% do vendido`
      : '';
  return (
    <Card
      title="Margem"
      description="Pelo custo do dia da venda. Sem o frete, e já sem descontos, devoluções e abatimentos."
    >
      <FigureList
        lines={[
          lineOf(sales, 'costedCents'),
          lineOf(sales, 'costCents', { sign: '−' }),
          lineOf(sales, 'marginCents', { isTotal: true, note: share }),
          lineOf(sales, 'uncostedCents', { note: 'Fora da margem' }),
        ]}
      />
    </Card>
  );
}

export function RankingCard({ title, rows }: { title: string; rows: Named<Sales>[] }): ReactNode {
  const lines = rows.map(({ name, soldCents, saleCount, discountCents, marginCents }) => ({
    label: name,
    cents: soldCents,
    note: [
      counted(saleCount, 'pedido'),
      `descontos ${formatMoney(discountCents)}`,
      `margem ${formatMoney(marginCents)}`,
    ]
      .map((fact) => fact.replaceAll(' ', '\u00a0'))
      .join(' · '),
  }));
  return (
    <Card title={title}>
      {lines.length > 0 ? (
        <FigureList lines={lines} />
      ) : (
        <p className="text-muted">Nenhuma venda neste período.</p>
      )}
    </Card>
  );
}
