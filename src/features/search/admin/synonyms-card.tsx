import { useQuery } from '@tanstack/react-query';
import { Pencil, Trash2 } from 'lucide-react';
import type { ReactNode, RefObject } from 'react';
import { answerTo } from '#lib/api.ts';
import { keyed } from '#lib/random-key.ts';
import { Loaded } from '#ui/admin/loaded.tsx';
import { RefusalAlert } from '#ui/admin/refusal-alert.tsx';
import { useAction } from '#ui/admin/use-action.ts';
import { useSubmission, type Submission } from '#ui/admin/use-submission.ts';
import { Button } from '#ui/button.tsx';
import { Card } from '#ui/card.tsx';
import { TextField } from '#ui/field.tsx';
import type { SynonymGroup } from '../contracts.ts';
import { searchApi } from './search-api.ts';
import { SynonymResults } from './synonym-results.tsx';

export interface SynonymDraft {
  /** Of the group being edited. */
  id?: string;
  text: string;
}

interface SynonymsCardProps {
  draft: SynonymDraft;
  onDraft: (draft: SynonymDraft) => void;
  field: RefObject<HTMLInputElement | null>;
}

const { synonyms } = searchApi;

/** The comma of `2,5` parts nothing. */
function namesIn(text: string): string[] {
  return text
    .split(/(?<!\d),|,(?!\d)/)
    .map((name) => name.trim())
    .filter(Boolean);
}

function saveDraft({ id, text }: SynonymDraft, { key, seen }: Submission): Promise<unknown> {
  const names = namesIn(text);
  return answerTo(
    id
      ? synonyms[':id'].$put({ param: { id }, json: { names, seen } })
      : synonyms.$post({ json: { names } }, keyed(key)),
  );
}

export function SynonymsCard({ draft, onDraft, field }: SynonymsCardProps): ReactNode {
  const groups = useQuery({
    queryKey: ['search', 'synonyms'],
    queryFn: () => answerTo(synonyms.$get()),
  });
  const { send, restart } = useSubmission();
  const save = useAction({
    run: () => send((submission) => saveDraft(draft, submission)),
    success: { title: 'Sinônimos salvos' },
    failure: null,
    onDone: () => show(),
  });
  function show(group?: SynonymGroup): void {
    onDraft({ id: group?.id, text: group?.names.join(', ') ?? '' });
    restart(group);
    save.reset();
  }
  const remove = useAction({
    run: (id: string) => answerTo(synonyms[':id'].$delete({ param: { id } })),
    success: ({ names }) => ({ title: 'Sinônimos excluídos', description: names.join(', ') }),
  });

  return (
    <Card
      title="Sinônimos"
      description="Quem busca um dos nomes encontra também os outros. Os mais comuns, como cano e tubo, a loja já conhece."
    >
      <form
        className="mb-4 space-y-3"
        onSubmit={(event) => {
          event.preventDefault();
          save.mutate();
        }}
      >
        <TextField
          ref={field}
          label="Nomes da mesma coisa"
          hint="Separe por vírgula. Exemplo: jerica, carrinho de mão"
          value={draft.text}
          onChange={({ target }) => {
            onDraft({ ...draft, text: target.value });
            if (save.error) save.reset();
          }}
        />
        {!save.error && <SynonymResults names={namesIn(draft.text)} id={draft.id} />}
        <RefusalAlert error={save.error} />
        <div className="flex gap-2">
          <Button type="submit" busy={save.isPending}>
            {draft.id ? 'Salvar' : 'Adicionar'}
          </Button>
          {draft.id && (
            <Button variant="outline" onClick={() => show()}>
              Cancelar
            </Button>
          )}
        </div>
      </form>
      <Loaded query={groups}>
        {({ items }) =>
          items.length === 0 ? (
            <p className="border-t pt-4 text-muted">Você ainda não criou sinônimos.</p>
          ) : (
            <ul className="divide-y border-t">
              {items.map(({ id, names }) => (
                <li key={id} className="flex items-center py-1">
                  <span className="min-w-0 flex-1">{names.join(' = ')}</span>
                  <Button
                    variant="ghost"
                    size="icon"
                    aria-label={`Editar ${names.join(', ')}`}
                    onClick={() => {
                      show({ id, names });
                      field.current?.focus();
                    }}
                  >
                    <Pencil aria-hidden />
                  </Button>
                  <Button
                    variant="ghost"
                    size="icon"
                    aria-label={`Excluir ${names.join(', ')}`}
                    onClick={() => remove.mutate(id)}
                  >
                    <Trash2 aria-hidden />
                  </Button>
                </li>
              ))}
            </ul>
          )
        }
      </Loaded>
    </Card>
  );
}
