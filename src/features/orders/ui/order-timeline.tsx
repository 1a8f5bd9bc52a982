import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { formatDateTime } from '#lib/dates.ts';
import { Alert } from '#ui/alert.tsx';
import type { TrackedOrder } from '../contracts.ts';
import { stepsAhead } from '../timeline.ts';

function Step({ dot, children }: { dot: string; children: ReactNode }) {
  return (
    <li className="group relative pb-3 pl-7 text-sm last:pb-0">
      <span className="absolute top-2 left-1.5 h-full w-0.5 bg-line group-last:hidden" />
      <span className={clsx('absolute top-0.75 left-0 size-3.5 rounded-full border-2', dot)} />
      {children}
    </li>
  );
}

export function OrderTimeline({ order }: { order: TrackedOrder }): ReactNode {
  const { status, timeline, trackingNote } = order;
  const done = status === 'cancelled' ? 'border-muted bg-muted' : 'border-success bg-success';
  return (
    <div className="space-y-4">
      <ol aria-label="Andamento do pedido">
        {timeline.map(({ title, at }) => (
          <Step key={at + title} dot={done}>
            <span className="block font-semibold">{title}</span>
            <time dateTime={at} className="text-muted">
              {formatDateTime(at)}
            </time>
          </Step>
        ))}
        {stepsAhead(order).map((title) => (
          <Step key={title} dot="border-line-strong bg-surface">
            <span className="text-muted">
              <span className="sr-only">Ainda falta: </span>
              {title}
            </span>
          </Step>
        ))}
      </ol>
      {trackingNote && status !== 'cancelled' && (
        <Alert title={order.isPickup ? 'Recado da loja' : 'Rastreio'}>
          <p className="wrap-anywhere whitespace-pre-line">{trackingNote}</p>
        </Alert>
      )}
    </div>
  );
}
