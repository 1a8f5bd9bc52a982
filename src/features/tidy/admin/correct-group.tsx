import { useId, useState, type ReactNode } from 'react';
import { formatProductCount } from '#features/catalog/product-count.ts';
import { answerTo } from '#lib/api.ts';
import { fold } from '#lib/text.ts';
import { ActionDialog } from '#ui/admin/action-dialog.tsx';
import { TextField } from '#ui/field.tsx';
import type { ReviewGroup } from '../contracts.ts';
import type { Review } from './review.ts';
import { reviewApi } from './tidy-api.ts';

function Suggestions({ id, names }: { id: string; names: (string | undefined)[] }): ReactNode {
  const distinct = [...new Set(names.filter((name) => name !== undefined))];
  return (
    <datalist id={id}>
      {distinct.sort(Intl.Collator('pt-BR').compare).map((name) => (
        <option key={name}>{name}</option>
      ))}
    </datalist>
  );
}

/** A browser suggests only what matches the text, so these start blank, with the proposal beside them. */
function CategoryFields({ paths, value }: { paths: string[][]; value: string[] }): ReactNode {
  const [proposed = ''] = value;
  const [typed, setTyped] = useState('');
  const id = useId();
  const under = paths.filter(([name = '']) => fold(name) === fold(typed || proposed));
  return (
    <>
      <TextField
        name="text"
        label="Categoria"
        placeholder={proposed}
        hint={`Escolha uma ou escreva uma nova. Em branco, continua ${proposed}.`}
        list={`${id}-top`}
        value={typed}
        onChange={({ target }) => setTyped(target.value)}
      />
      <Suggestions id={`${id}-top`} names={paths.map(([name]) => name)} />
      <TextField
        name="subcategory"
        label="Subcategoria"
        hint="Em branco, fica sem subcategoria."
        list={`${id}-sub`}
      />
      <Suggestions id={`${id}-sub`} names={under.map(([, name]) => name)} />
    </>
  );
}

export function CorrectGroup({ review, group }: { review: Review; group: ReviewGroup }): ReactNode {
  const { position, kind, title, value, written, size } = group;
  const [proposed = ''] = value;
  const labels = { name: `Como escrever "${written}"`, brand: 'Marca', family: 'Nome da família' };

  async function save({
    text = '',
    subcategory,
  }: Record<string, string | undefined>): Promise<void> {
    const json =
      kind === 'category'
        ? {
            position,
            kind,
            text: text.trim() || proposed,
            subcategory: subcategory?.trim() || undefined,
          }
        : { position, kind, text };
    await answerTo(reviewApi.corrections.$post({ param: { id: review.id }, json }));
    // A word may stand in the names of other groups too.
    if (written) review.reopen();
  }

  return (
    <ActionDialog
      opener={{
        variant: 'outline',
        size: 'sm',
        label: (
          <>
            Corrigir<span className="sr-only"> {title}</span>
          </>
        ),
      }}
      title={`Corrigir ${title}`}
      description={
        written
          ? 'Vale para todos os nomes com esta palavra, agora e nas próximas vezes.'
          : `Vale para ${formatProductCount(size)}, e para os que entrarem neste grupo depois.`
      }
      confirmLabel="Salvar correção"
      success={{ title: 'Correção salva' }}
      run={save}
    >
      {kind === 'category' ? (
        <CategoryFields paths={review.categoryPaths} value={value} />
      ) : (
        <TextField name="text" label={labels[kind]} defaultValue={proposed} required />
      )}
    </ActionDialog>
  );
}
