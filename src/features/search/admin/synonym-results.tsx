import { keepPreviousData, useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { answerTo, messageOf } from '#lib/api.ts';
import { counted } from '#lib/counted.ts';
import type { SynonymPreview } from '../contracts.ts';
import { searchApi } from './search-api.ts';

const PAUSE_MS = 300;

const productsIn = (total: number): string =>
  total === 0 ? 'nenhum produto' : counted(total, 'produto', 'produtos');

function Results({ names, total, products, refusal }: SynonymPreview): ReactNode {
  if (refusal) return <p className="font-semibold">{refusal}</p>;
  if (total === 0) {
    return (
      <p>
        <strong>Nenhum destes nomes encontra produtos.</strong> Inclua o nome ou a referência que
        está no seu catálogo.
      </p>
    );
  }
  return (
    <>
      <p className="font-semibold">Depois de salvar, cada nome encontra {productsIn(total)}:</p>
      <ul className="my-1 list-disc pl-5">
        {products.map(({ id, name }) => (
          <li key={id}>{name}</li>
        ))}
      </ul>
      <p className="text-muted">
        Sem o sinônimo: {names.map((each) => `${each.name}, ${productsIn(each.total)}`).join('; ')}.
      </p>
    </>
  );
}

/** What the names being typed would find. */
export function SynonymResults({ names, id }: { names: string[]; id?: string }): ReactNode {
  const hasEnough = names.length > 1;
  const preview = useQuery({
    queryKey: ['search', 'preview', names, id],
    enabled: hasEnough,
    placeholderData: keepPreviousData,
    async queryFn({ signal }) {
      // The next keystroke aborts the signal, so nothing is asked until typing pauses.
      await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
      const query = { name: names, id };
      return answerTo(searchApi.synonyms.preview.$get({ query }, { init: { signal } }));
    },
  });
  if (!hasEnough) return null;

  return (
    <div
      aria-live="polite"
      aria-busy={preview.isFetching}
      className="rounded-lg bg-page p-3 text-sm"
    >
      {preview.data ? <Results {...preview.data} /> : null}
      {!preview.data && (preview.error ? messageOf(preview.error) : 'Buscando…')}
    </div>
  );
}
