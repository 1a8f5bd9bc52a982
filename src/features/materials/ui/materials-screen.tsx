import { useState, type ReactNode, type SubmitEvent } from 'react';
import { messageOf } from '#lib/api.ts';
import { readStoredText, writeStoredText } from '#ui/browser-storage.ts';
import { Button } from '#ui/button.tsx';
import { TextArea } from '#ui/field.tsx';
import { rewordedText, rowsOf, withRewording, type Row } from '../review.ts';
import { fetchList } from './list-api.ts';
import { ListReview } from './list-review.tsx';

const DRAFT_KEY = 'material_list';
const EXAMPLE = '10 sc cimento cp2\n2,5m areia média\nmeio milheiro de tijolo\njoelho 25 - 6un';

export function MaterialsScreen(): ReactNode {
  const [text, setText] = useState(() => readStoredText('sessionStorage', DRAFT_KEY) ?? '');
  const [rows, setRows] = useState<Row[]>([]);
  const [skipped, setSkipped] = useState<string[]>([]);
  const [isEditing, setIsEditing] = useState(true);
  const [error, setError] = useState<string>();
  const [isBusy, setIsBusy] = useState(false);

  function edit(next: string) {
    setText(next);
    writeStoredText('sessionStorage', DRAFT_KEY, next);
  }

  async function submit(event: SubmitEvent) {
    event.preventDefault();
    setIsBusy(true);
    try {
      const matched = await fetchList({ text });
      const isEmpty = matched.lines.length === 0;
      setError(isEmpty ? 'Escreva ou cole pelo menos um item.' : undefined);
      if (!isEmpty) setRows(rowsOf(matched.lines, rows));
      setSkipped(matched.skipped);
      setIsEditing(isEmpty);
    } catch (failure) {
      setError(messageOf(failure));
    }
    setIsBusy(false);
  }

  if (!isEditing) {
    return (
      <ListReview
        rows={rows}
        skipped={skipped}
        onChange={(next) =>
          setRows(rows.map((row) => (row.key === next.key ? { ...next, isReviewed: true } : row)))
        }
        onReword={(row, lines) => {
          edit(rewordedText(text, rows, row, lines));
          setRows((current) => withRewording(current, row, lines));
        }}
        onEdit={() => setIsEditing(true)}
        onLeftOver={(left) => {
          edit(left.map(({ line }) => line.alone).join('\n'));
          setRows(left);
        }}
      />
    );
  }
  return (
    <form className="space-y-4 card p-4 md:p-6" onSubmit={(event) => void submit(event)}>
      <TextArea
        label="Cole ou escreva a sua lista"
        hint={
          rows.length > 0
            ? 'As linhas que você não mudar continuam como você conferiu.'
            : 'Um item por linha, até 200. Você confere tudo antes de ir para o carrinho.'
        }
        placeholder={EXAMPLE}
        rows={9}
        value={text}
        error={error}
        onChange={({ target }) => edit(target.value)}
      />
      <Button type="submit" size="lg" busy={isBusy} className="max-sm:w-full">
        Buscar produtos da lista
      </Button>
    </form>
  );
}
