import type { ReactNode } from 'react';
import type { OrderStatus } from '#features/orders/order-status.ts';
import { counted } from '#lib/counted.ts';
import { formatDateTime } from '#lib/dates.ts';
import { Alert } from '#ui/alert.tsx';
import type { Trip } from '../contracts.ts';
import { failureLabels } from '../stop-labels.ts';
import { tripTitle } from '../trip-title.ts';

interface TripNoticeProps {
  trip: Trip | null;
  status: OrderStatus;
}

/** What the customer reads of the shop's own truck. */
export function TripNotice({ trip, status }: TripNoticeProps): ReactNode {
  if (!trip) return null;
  const title = tripTitle(trip.state, status);
  if (trip.state === 'on_the_way') {
    return (
      <Alert title={title}>
        {trip.stopsBefore > 0
          ? `O caminhão tem ${counted(trip.stopsBefore, 'parada')} antes da sua.`
          : 'A sua é a próxima parada do caminhão.'}
      </Alert>
    );
  }
  const when = formatDateTime(trip.at);
  if (trip.state === 'delivered') {
    return (
      <Alert variant="success" title={title}>
        {trip.receivedBy ? `Recebida por ${trip.receivedBy} em ${when}.` : `Em ${when}.`}
      </Alert>
    );
  }
  const why = trip.reason && trip.reason !== 'other' ? `${failureLabels[trip.reason]}. ` : '';
  return (
    <Alert variant="warning" title={title}>
      {why}A tentativa foi em {when}. Combine outro dia com a loja, se ainda não combinou.
    </Alert>
  );
}
