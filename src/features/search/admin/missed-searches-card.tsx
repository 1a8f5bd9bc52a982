import { useQuery } from '@tanstack/react-query';
import { SearchCheck, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { answerTo } from '#lib/api.ts';
import { counted } from '#lib/counted.ts';
import { formatDate } from '#lib/dates.ts';
import { Loaded } from '#ui/admin/loaded.tsx';
import { useAction } from '#ui/admin/use-action.ts';
import { Button } from '#ui/button.tsx';
import { Card } from '#ui/card.tsx';
import { EmptyState } from '#ui/empty-state.tsx';
import { searchApi } from './search-api.ts';

export function MissedSearchesCard({ onTeach }: { onTeach: (search: string) => void }): ReactNode {
  const misses = useQuery({
    queryKey: ['search', 'misses'],
    queryFn: () => answerTo(searchApi.misses.$get()),
  });
  const dismiss = useAction({
    run: (id: string) => answerTo(searchApi.misses[':id'].$delete({ param: { id } })),
  });

  return (
    <Card
      title="Buscas sem resultado"
      description="Nenhum produto tinha todas estas palavras. As mais frequentes vêm primeiro."
    >
      <Loaded query={misses}>
        {({ items }) =>
          items.length === 0 ? (
            <EmptyState icon={SearchCheck} title="Nenhuma busca sem resultado" />
          ) : (
            <ul className="divide-y">
              {items.map(({ id, search, times, lastAt, isSolved }) => (
                <li key={id} className="flex items-center gap-2 py-2">
                  <div className="min-w-0 flex-1">
                    <a
                      href={`/produtos?search=${encodeURIComponent(search)}`}
                      target="_blank"
                      className="font-semibold hover:underline"
                    >
                      {search}
                    </a>
                    <p className="text-sm text-muted">
                      {counted(times, 'vez', 'vezes')} · {formatDate(lastAt)}
                    </p>
                  </div>
                  {isSolved ? (
                    <span className="text-sm font-semibold text-success">Já encontra</span>
                  ) : (
                    <Button variant="outline" size="sm" onClick={() => onTeach(search)}>
                      Criar sinônimo
                    </Button>
                  )}
                  <Button
                    variant="ghost"
                    size="icon"
                    aria-label={`Dispensar ${search}`}
                    onClick={() => dismiss.mutate(id)}
                  >
                    <X aria-hidden />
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
