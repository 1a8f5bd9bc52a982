import type { ReactNode } from 'react';
import { answerTo } from '#lib/api.ts';
import { ActionDialog } from '#ui/admin/action-dialog.tsx';
import { Card } from '#ui/card.tsx';
import { TextArea } from '#ui/field.tsx';
import { LONGEST_NOTE, type CustomerDetail } from '../admin-contracts.ts';
import { customersApi } from './customers-api.ts';

const PRIVATE = 'Só a equipe vê.';

export function NoteCard({ customer: { id, note } }: { customer: CustomerDetail }): ReactNode {
  const edit = (
    <ActionDialog
      opener={{ label: 'Anotar', variant: 'outline', size: 'sm' }}
      title="Anotações sobre o cliente"
      description={PRIVATE}
      confirmLabel="Salvar"
      success={{ title: 'Anotações salvas' }}
      editing={{ note }}
      run={(typed, { seen }) =>
        answerTo(customersApi[':id'].$patch({ param: { id }, json: { note: typed.note, seen } }))
      }
    >
      <TextArea
        label="Anotações"
        hideLabel
        name="note"
        rows={6}
        maxLength={LONGEST_NOTE}
        defaultValue={note ?? ''}
      />
    </ActionDialog>
  );

  return (
    <Card title="Anotações" description={PRIVATE} action={edit}>
      <p className="text-sm whitespace-pre-line">{note ?? 'Nenhuma anotação.'}</p>
    </Card>
  );
}
