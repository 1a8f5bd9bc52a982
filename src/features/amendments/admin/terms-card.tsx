import { useState, type ReactNode } from 'react';
import { useFormContext, useWatch } from 'react-hook-form';
import { PeriodSelect } from '#features/delivery/admin/period-select.tsx';
import { freightLabel } from '#features/delivery/freight.ts';
import { AddressFields } from '#features/delivery/ui/address-fields.tsx';
import type { OrderDetail } from '#features/orders/contracts.ts';
import { freightOf } from '#features/orders/order-labels.ts';
import { HandoverChoice } from '#features/sales/admin/handover-choice.tsx';
import { addressLines } from '#lib/address.ts';
import { formatMoney } from '#lib/money.ts';
import { Button } from '#ui/button.tsx';
import { Card } from '#ui/card.tsx';
import { Select, TextField } from '#ui/field.tsx';
import type { TypedTerms } from '../draft.ts';

const amount = { inputMode: 'decimal', autoComplete: 'off' } as const;

function Destination({ order }: { order: OrderDetail }): ReactNode {
  const { register, getValues } = useFormContext<TypedTerms>();
  const [isOpen, setOpen] = useState(false);
  if (order.address && !isOpen) {
    return (
      <div className="flex items-start justify-between gap-2 text-sm">
        <p className="min-w-0 wrap-anywhere whitespace-pre-line">
          {addressLines(getValues('address')).join('\n')}
        </p>
        <Button variant="ghost" size="sm" onClick={() => setOpen(true)}>
          Mudar endereço
        </Button>
      </div>
    );
  }
  return (
    <>
      <AddressFields />
      <TextField label="Ponto de referência" placeholder="Opcional" {...register('landmark')} />
    </>
  );
}

/** Where and when it goes, its freight and its discount, inside a `FormProvider`. */
export function TermsCard({ order }: { order: OrderDetail }): ReactNode {
  const { register, setValue } = useFormContext<TypedTerms>();
  const isDelivery = useWatch<TypedTerms, 'isDelivery'>({ name: 'isDelivery' });
  const hasLeft = order.items.some(({ handedOver }) => handedOver > 0);
  return (
    <Card className="space-y-4">
      <HandoverChoice
        isDelivery={isDelivery}
        onChange={(delivers) => setValue('isDelivery', delivers)}
      />
      {isDelivery && <Destination order={order} />}
      <div className="grid grid-cols-2 gap-3">
        <TextField label="Dia" type="date" {...register('day')} />
        <PeriodSelect {...register('period')} />
      </div>
      {isDelivery && (
        <TextField
          label="Outro frete (R$)"
          hint={`Hoje: ${freightLabel(freightOf(order))}.`}
          {...amount}
          {...register('freight')}
        />
      )}
      {!hasLeft && (
        <div className="grid grid-cols-[1fr_5.5rem] gap-3">
          <TextField
            label="Outro desconto"
            hint={
              order.discountCents > 0 &&
              `Hoje: ${formatMoney(order.discountCents)}. Zero tira o desconto.`
            }
            {...amount}
            {...register('discount')}
          />
          <Select label="Em" {...register('discountUnit')}>
            <option>%</option>
            <option>R$</option>
          </Select>
        </div>
      )}
    </Card>
  );
}
