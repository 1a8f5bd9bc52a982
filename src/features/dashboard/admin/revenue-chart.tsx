import { useState, type ReactNode } from 'react';
import { counted } from '#lib/counted.ts';
import { formatMoney } from '#lib/money.ts';
import { Card } from '#ui/card.tsx';
import { SALES_DAYS, type DayOfSales } from '../contracts.ts';

const HEIGHT = 100;

/** `2026-12-25` is `25/12`. */
function dayAndMonth(day = ''): string {
  return `${day.slice(8)}/${day.slice(5, 7)}`;
}

function summary(days: readonly DayOfSales[]): string {
  const cents = days.reduce((sum, day) => sum + day.revenueCents, 0);
  const orders = days.reduce((sum, day) => sum + day.orders, 0);
  return `${formatMoney(cents)} em ${counted(orders, 'pedido')}`;
}

export function RevenueChart({ days }: { days: readonly DayOfSales[] }): ReactNode {
  const [pointed, setPointed] = useState<DayOfSales>();
  const bestCents = Math.max(...days.map(({ revenueCents }) => revenueCents));
  const sold = days.filter(({ orders }) => orders > 0);

  return (
    <Card
      title="Receita paga por dia"
      description={
        pointed
          ? `${dayAndMonth(pointed.day)}: ${summary([pointed])}`
          : `${SALES_DAYS} dias: ${summary(days)}`
      }
    >
      {bestCents === 0 ? (
        <p className="py-6 text-center text-muted">
          Nenhum pedido pago nos últimos {SALES_DAYS} dias
        </p>
      ) : (
        <div aria-hidden className="text-xs text-muted">
          <p className="border-b border-dashed">{formatMoney(bestCents)}</p>
          <svg
            viewBox={`0 0 ${days.length} ${HEIGHT}`}
            preserveAspectRatio="none"
            className="h-36 w-full border-b @3xl:h-52"
            onPointerLeave={({ pointerType }) => pointerType === 'mouse' && setPointed(undefined)}
          >
            {days.map((day, x) => {
              const height = (day.revenueCents / bestCents) * HEIGHT;
              const isPointed = day.day === pointed?.day;
              return (
                <g key={day.day} onPointerEnter={() => setPointed(day)}>
                  <rect
                    x={x}
                    width={1}
                    height={HEIGHT}
                    className={isPointed ? 'fill-page' : 'fill-transparent'}
                  />
                  <rect
                    x={x + 0.15}
                    y={HEIGHT - height}
                    width={0.7}
                    height={height}
                    className={isPointed ? 'fill-accent' : 'fill-brand-light'}
                  />
                </g>
              );
            })}
          </svg>
          <p className="mt-1 flex justify-between">
            <span>{dayAndMonth(days[0]?.day)}</span>
            <span>{dayAndMonth(days[Math.floor(days.length / 2)]?.day)}</span>
            <span>Hoje</span>
          </p>
        </div>
      )}
      <ul className="sr-only">
        {sold.map((day) => (
          <li key={day.day}>
            {dayAndMonth(day.day)}: {summary([day])}
          </li>
        ))}
      </ul>
    </Card>
  );
}
