import { useState, type ReactNode } from 'react';
import { PeriodSelect } from '#features/delivery/admin/period-select.tsx';
import type { OrderDetail } from '#features/orders/contracts.ts';
import { shortOrderId } from '#features/orders/order-labels.ts';
import { answerTo, ApiError } from '#lib/api.ts';
import { currentDay } from '#lib/dates.ts';
import { periods } from '#lib/delivery.ts';
import { ActionDialog } from '#ui/admin/action-dialog.tsx';
import { Checkbox, TextField } from '#ui/field.tsx';
import { dispatchApi } from './dispatch-api.ts';

export function NewDayButton({ order }: { order: OrderDetail }): ReactNode {
  const [wasFull, setWasFull] = useState(false);

  async function move({ day = '', period, override }: Record<string, string | undefined>) {
    const json = { day, period: periods.find((each) => each === period), override: !!override };
    try {
      await answerTo(dispatchApi.orders[':id'].day.$post({ param: { id: order.id }, json }));
      setWasFull(false);
    } catch (error) {
      setWasFull(error instanceof ApiError && error.code === 'SLOT_FULL');
      throw error;
    }
  }

  return (
    <ActionDialog
      opener={{ label: 'Mudar o dia', variant: 'ghost', size: 'sm' }}
      title={`Outro dia para o pedido #${shortOrderId(order.id)}`}
      description="O novo dia aparece na página do pedido, e vai por e-mail se o cliente tiver um."
      confirmLabel="Mudar o dia"
      success={{ title: 'Entrega remarcada' }}
      run={move}
    >
      <TextField label="Novo dia" name="day" type="date" required min={currentDay()} />
      <PeriodSelect name="period" defaultValue={order.delivery?.period} />
      {wasFull && <Checkbox name="override" label="Encaixar mesmo assim" />}
    </ActionDialog>
  );
}
