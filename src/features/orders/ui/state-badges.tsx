import type { ReactNode } from 'react';
import type { OrderStatus } from '../order-status.ts';
import type { PaymentStatus } from '#features/payments/payment-status.ts';
import { Badge, type BadgeVariant } from '#ui/badge.tsx';
import { paymentStatusLabels, statusLabel, type OrderProgress } from '../order-labels.ts';

const statusLooks: Record<OrderStatus, BadgeVariant> = {
  pending: 'secondary',
  confirmed: 'warning',
  processing: 'warning',
  shipped: 'outline',
  delivered: 'success',
  cancelled: 'destructive',
};

const paymentLooks: Record<PaymentStatus, BadgeVariant> = {
  pending: 'secondary',
  approved: 'default',
  paid: 'default',
  failed: 'destructive',
  cancelled: 'destructive',
  refunded: 'outline',
};

export function StatusBadge({ order }: { order: OrderProgress }): ReactNode {
  return <Badge variant={statusLooks[order.status]}>{statusLabel(order)}</Badge>;
}

export function PaymentBadge({ status }: { status: PaymentStatus }): ReactNode {
  return <Badge variant={paymentLooks[status]}>{paymentStatusLabels[status]}</Badge>;
}
