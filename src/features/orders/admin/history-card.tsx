import { useState, type ReactNode } from 'react';
import { answerTo } from '#lib/api.ts';
import { formatDateTime } from '#lib/dates.ts';
import { UnsavedChangesGuard } from '#ui/admin/unsaved-changes-guard.tsx';
import { useAction } from '#ui/admin/use-action.ts';
import { Button } from '#ui/button.tsx';
import { Card } from '#ui/card.tsx';
import { TextField } from '#ui/field.tsx';
import { MOST_NOTE_CHARACTERS, type AdminOrder } from '../admin-contracts.ts';
import { historyTitle } from '../history-titles.ts';
import { ordersApi } from './orders-api.ts';

function NoteForm({ orderId }: { orderId: string }): ReactNode {
  const [note, setNote] = useState('');
  const isWritten = note.trim() !== '';
  const add = useAction({
    run: () => answerTo(ordersApi[':id'].notes.$post({ param: { id: orderId }, json: { note } })),
    onDone: () => setNote(''),
  });

  return (
    <>
      <form
        className="mb-5 flex gap-2"
        onSubmit={(event) => {
          event.preventDefault();
          add.mutate();
        }}
      >
        <TextField
          label="Anotação interna"
          hideLabel
          placeholder="Anotação interna..."
          className="min-w-0 flex-1"
          maxLength={MOST_NOTE_CHARACTERS}
          value={note}
          onChange={({ target }) => setNote(target.value)}
        />
        <Button type="submit" variant="outline" disabled={!isWritten} busy={add.isPending}>
          Anotar
        </Button>
      </form>
      <UnsavedChangesGuard when={isWritten} />
    </>
  );
}

export function HistoryCard({
  order: { id, history, isPickup },
}: {
  order: AdminOrder;
}): ReactNode {
  const entries = history.map((entry, index) => ({
    ...entry,
    title: historyTitle(entry, history[index - 1], isPickup),
  }));
  return (
    <Card title="Histórico" description="Só a equipe vê." className="print:hidden">
      <NoteForm orderId={id} />
      <ol aria-label="Histórico" className="ml-1.5">
        {entries.toReversed().map((entry) => (
          <li
            key={entry.id}
            className="relative border-l pb-4 pl-5 leading-tight before:absolute before:top-1 before:-left-1.5 before:size-2.75 before:rounded-full before:bg-line-strong first:before:bg-accent last:border-transparent last:pb-0"
          >
            <p className="font-semibold">{entry.title}</p>
            <p className="mt-0.5 text-sm text-muted">
              {formatDateTime(entry.createdAt)} · {entry.actor ?? 'Automático'}
            </p>
            {entry.summary && (
              <p className="mt-2 text-sm leading-snug wrap-anywhere whitespace-pre-line">
                {entry.summary}
              </p>
            )}
            {entry.note && (
              <p className="mt-2 rounded-lg bg-page px-3 py-2 text-sm whitespace-pre-line">
                {entry.note}
              </p>
            )}
          </li>
        ))}
      </ol>
    </Card>
  );
}
