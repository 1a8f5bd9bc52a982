import { hc } from 'hono/client';
import { useState, type ReactNode, type SubmitEvent } from 'react';
import { answerTo, messageOf } from '#lib/api.ts';
import { readStoredText, writeStoredText } from '#ui/browser-storage.ts';
import { Button } from '#ui/button.tsx';
import { TextArea } from '#ui/field.tsx';
import type { MatchedList } from '../contracts.ts';
import type { materialListRoutes } from '../server/routes.ts';
import { ListReview } from './list-review.tsx';

const DRAFT_KEY = 'material_list';
const EXAMPLE = '10 sc cimento cp2\n2,5m areia média\nmeio milheiro de tijolo\njoelho 25 - 6un';

const listApi = hc<typeof materialListRoutes>('/api/catalog/material-list');

export function MaterialsScreen(): ReactNode {
  const [text, setText] = useState(() => readStoredText('sessionStorage', DRAFT_KEY) ?? '');
  const [list, setList] = useState<MatchedList | null>(null);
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
      const matched = await answerTo(listApi.index.$post({ json: { text } }));
      const isEmpty = matched.lines.length === 0;
      setError(isEmpty ? 'Escreva ou cole pelo menos um item.' : undefined);
      setList(isEmpty ? null : matched);
    } catch (failure) {
      setError(messageOf(failure));
    }
    setIsBusy(false);
  }

  if (list) return <ListReview list={list} onEdit={() => setList(null)} onLeftOver={edit} />;
  return (
    <form className="space-y-4 card p-4 md:p-6" onSubmit={(event) => void submit(event)}>
      <TextArea
        label="Cole ou escreva a sua lista"
        hint="Um item por linha, até 200. Você confere tudo antes de ir para o carrinho."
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
