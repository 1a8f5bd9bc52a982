import type { ReactNode } from 'react';
import { useFormContext } from 'react-hook-form';
import { PICKUP_WITHDRAWN } from '#features/delivery/freight.ts';
import { MethodChoice } from '#features/delivery/ui/method-choice.tsx';
import { Alert } from '#ui/alert.tsx';
import { Card } from '#ui/card.tsx';
import { TextField } from '#ui/field.tsx';
import { DeliveryAddress } from './delivery-address.tsx';
import type { CheckoutFields } from './checkout-fields.ts';
import { ScheduleFields } from './schedule-fields.tsx';
import type { AddressBook } from './use-address-book.ts';
import type { CheckoutDelivery } from './use-checkout-delivery.ts';

interface DeliveryCardProps {
  book: AddressBook;
  delivery: CheckoutDelivery;
  /** Shown under the address. */
  children: ReactNode;
}

export function DeliveryCard({ book, delivery, children }: DeliveryCardProps): ReactNode {
  const { register, setValue } = useFormContext<CheckoutFields>();
  const isPickup = delivery.method === 'pickup';
  const counter = delivery.options?.pickup;

  return (
    <Card title={isPickup ? 'Retirada na loja' : 'Endereço de Entrega'}>
      <div className="space-y-4">
        {delivery.hasDelivery && (delivery.hasPickup || isPickup) && (
          <MethodChoice
            value={delivery.method}
            onChange={(method) => setValue('delivery.method', method)}
          />
        )}
        {isPickup && !delivery.hasPickup && <Alert variant="warning">{PICKUP_WITHDRAWN}</Alert>}
        {isPickup && counter && (
          <div>
            <p className="font-bold">{counter.address}</p>
            <p className="whitespace-pre-line">{counter.instructions}</p>
          </div>
        )}
        {!isPickup && <DeliveryAddress book={book} />}
        {children}
        {!isPickup && delivery.hasZones && (
          <TextField
            label="Ponto de referência"
            placeholder="Opcional: portão azul"
            maxLength={200}
            {...register('delivery.landmark')}
          />
        )}
        {!isPickup && (
          <TextField
            label="Quem recebe"
            placeholder="Opcional: nome e telefone"
            maxLength={200}
            {...register('recipient')}
          />
        )}
        {!delivery.obstacle && (
          <ScheduleFields days={delivery.days} fullPeriods={delivery.fullPeriods} />
        )}
      </div>
    </Card>
  );
}
