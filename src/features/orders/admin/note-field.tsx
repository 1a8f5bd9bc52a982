import type { ReactNode } from 'react';
import { TextArea } from '#ui/field.tsx';
import { MOST_NOTE_CHARACTERS } from '../admin-contracts.ts';

const field = { name: 'note', rows: 2, maxLength: MOST_NOTE_CHARACTERS };

export function PrivateNoteField({ label = 'Anotação (opcional)' }: { label?: string }): ReactNode {
  return <TextArea {...field} label={label} hint="O cliente não vê este texto." />;
}

export function CancelMessageField(): ReactNode {
  return (
    <TextArea
      {...field}
      name="message"
      label="Motivo para o cliente (opcional)"
      hint="Aparece na página do pedido e no e-mail de cancelamento."
    />
  );
}

export function TrackingField({
  current,
  isPickup,
}: {
  current?: string | null;
  isPickup: boolean;
}): ReactNode {
  return (
    <TextArea
      {...field}
      label={isPickup ? 'Recado (opcional)' : 'Rastreio (opcional)'}
      hint={`${isPickup ? 'Onde ou com quem retirar' : 'Código, motorista ou horário de chegada'}. O cliente vê este texto.`}
      defaultValue={current ?? ''}
    />
  );
}
