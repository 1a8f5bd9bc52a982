import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { isOwedLater } from '#features/payments/pay-later.ts';
import { answerTo } from '#lib/api.ts';
import { formatMoney } from '#lib/money.ts';
import { ActionDialog } from '#ui/admin/action-dialog.tsx';
import type { AdminOrder } from '../admin-contracts.ts';
import { hasPartsOut } from '../goods.ts';
import { hasLeftTheShop } from '../order-labels.ts';
import { nextStatuses, type OrderStatus } from '../order-status.ts';
import { CancelMessageField, PrivateNoteField, TrackingField } from './note-field.tsx';
import { ordersApi } from './orders-api.ts';

interface Step {
  label: string;
  done: string;
  consequence: (order: AdminOrder) => string;
}

function ofCancelling(order: AdminOrder): string {
  const stock = hasLeftTheShop(order)
    ? 'Os itens já saíram do estoque: se voltarem, use "Devolução de itens".'
    : 'Os itens voltam a ficar à venda.';
  const { refundableCents } = order;
  return refundableCents > 0
    ? `${stock} Cancelar não devolve os ${formatMoney(refundableCents)} pagos: devolva ao cliente e registre o reembolso.`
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

const pickupWording: Partial<Record<OrderStatus, Partial<Step>>> = {
  shipped: {
    label: 'Pronto para retirada',
    done: 'Pedido pronto para retirada',
    consequence: () => 'O cliente é avisado. Os itens continuam reservados até a retirada.',
  },
  delivered: {
    label: 'Marcar como retirado',
    done: 'Pedido retirado',
    consequence: () => 'Os itens saem do estoque, e o pedido não pode mais ser cancelado.',
  },
};

/** A button for each status that the order may take, with the usual next one in front. */
export function StatusActions({ order }: { order: AdminOrder }): ReactNode {
  const usual = order.status === 'shipped' ? 'delivered' : 'shipped';
  const statuses = nextStatuses(order.status).toSorted(
    (a, b) => Number(b === usual) - Number(a === usual),
  );

  return statuses.map((status) => {
    const step = steps[status];
    if (!step || (status === 'cancelled' && hasPartsOut(order.slips, order.items))) return null;
    const { label, done, consequence } = { ...step, ...(order.isPickup && pickupWording[status]) };
    const cancels = status === 'cancelled';
    const staysOwed = status === 'delivered' && isOwedLater(order);
    const debt = staysOwed ? ` Ficam ${formatMoney(order.balanceCents)} a receber.` : '';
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
        description={consequence(order) + debt}
        confirmLabel={label}
        destructive={cancels}
        success={{ title: done }}
        run={({ note, message }) =>
          answerTo(
            ordersApi[':id'].status.$post({
              param: { id: order.id },
              json: { status, note, message },
            }),
          )
        }
      >
        {cancels && <CancelMessageField />}
        {status === 'shipped' ? <TrackingField isPickup={order.isPickup} /> : <PrivateNoteField />}
      </ActionDialog>
    );
  });
}
