import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { answerTo } from '#lib/api.ts';
import { formatMoney } from '#lib/money.ts';
import type { OrderStatus } from '#lib/order-states.ts';
import { ActionDialog } from '#ui/admin/action-dialog.tsx';
import type { AdminOrder } from '../admin-contracts.ts';
import { nextStatuses } from '../order-status.ts';
import { PrivateNoteField, TrackingField } from './note-field.tsx';
import { ordersApi } from './orders-api.ts';

interface Step {
  label: string;
  done: string;
  consequence: (order: AdminOrder) => string;
}

function ofCancelling({ status, receivedCents, refundedCents }: AdminOrder): string {
  const stock =
    status === 'shipped'
      ? 'Os itens já saíram do estoque: se voltarem, corrija a quantidade em cada produto.'
      : 'Os itens voltam a ficar à venda.';
  const heldCents = receivedCents - refundedCents;
  return heldCents > 0
    ? `${stock} Cancelar não devolve os ${formatMoney(heldCents)} pagos: devolva ao cliente e registre o reembolso.`
    : stock;
}

const steps: Partial<Record<OrderStatus, Step>> = {
  processing: {
    label: 'Iniciar separação',
    done: 'Pedido em separação',
    consequence: () => 'O pedido passa para Processando.',
  },
  shipped: {
    label: 'Marcar como enviado',
    done: 'Pedido enviado',
    consequence: () => 'Os itens saem do estoque. Não é possível desfazer.',
  },
  delivered: {
    label: 'Marcar como entregue',
    done: 'Pedido entregue',
    consequence: () => 'O pedido é concluído e não pode mais ser cancelado.',
  },
  cancelled: { label: 'Cancelar pedido', done: 'Pedido cancelado', consequence: ofCancelling },
};

const pickupWording: Partial<Record<OrderStatus, Pick<Step, 'label' | 'done'>>> = {
  shipped: { label: 'Pronto para retirada', done: 'Pedido pronto para retirada' },
  delivered: { label: 'Marcar como retirado', done: 'Pedido retirado' },
};

/** A button for each status that the order may take, with the usual next one in front. */
export function StatusActions({ order }: { order: AdminOrder }): ReactNode {
  const usual = order.status === 'shipped' ? 'delivered' : 'shipped';
  const statuses = nextStatuses(order.status).toSorted(
    (a, b) => Number(b === usual) - Number(a === usual),
  );

  return statuses.map((status) => {
    const step = steps[status];
    if (!step) return null;
    const { label, done } = (order.isPickup && pickupWording[status]) || step;
    const cancels = status === 'cancelled';
    return (
      <ActionDialog
        key={status}
        opener={{
          label,
          variant: status === usual ? 'primary' : 'outline',
          className: clsx(
            '@max-xl:grow @max-xl:basis-2/5 @max-xl:px-1! @max-xl:text-sm',
            cancels && 'text-danger!',
          ),
        }}
        title={`${label}?`}
        description={step.consequence(order)}
        confirmLabel={label}
        destructive={cancels}
        success={{ title: done }}
        run={({ note }) =>
          answerTo(
            ordersApi[':id'].status.$post({ param: { id: order.id }, json: { status, note } }),
          )
        }
      >
        {status === 'shipped' ? (
          <TrackingField isPickup={order.isPickup} />
        ) : (
          <PrivateNoteField label={cancels ? 'Motivo (opcional)' : undefined} />
        )}
      </ActionDialog>
    );
  });
}
