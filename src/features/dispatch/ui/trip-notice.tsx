import type { ReactNode } from 'react';
import { counted } from '#lib/counted.ts';
import { formatDateTime } from '#lib/dates.ts';
import { Alert } from '#ui/alert.tsx';
import type { Trip } from '../contracts.ts';
import { failureLabels } from '../stop-labels.ts';

/** What the customer reads of the shop's own truck. */
export function TripNotice({ trip }: { trip: Trip | null }): ReactNode {
  if (!trip) return null;
  if (trip.state === 'on_the_way') {
    return (
      <Alert title="Sua entrega está a caminho">
        {trip.stopsBefore > 0
          ? `O caminhão tem ${counted(trip.stopsBefore, 'parada')} antes da sua.`
          : 'A sua é a próxima parada do caminhão.'}
      </Alert>
    );
  }
  const when = formatDateTime(trip.at);
  if (trip.state === 'delivered') {
    return (
      <Alert variant="success" title="Entrega feita">
        {trip.receivedBy ? `Recebida por ${trip.receivedBy} em ${when}.` : `Em ${when}.`}
      </Alert>
    );
  }
  const why = trip.reason && trip.reason !== 'other' ? `${failureLabels[trip.reason]}. ` : '';
  return (
    <Alert variant="warning" title="Não foi possível entregar">
      {why}A tentativa foi em {when}. Combine outro dia com a loja, se ainda não combinou.
    </Alert>
  );
}
