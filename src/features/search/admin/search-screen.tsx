import { useRef, useState, type ReactNode } from 'react';
import { PageHeader } from '#ui/admin/page-header.tsx';
import { MissedSearchesCard } from './missed-searches-card.tsx';
import { SynonymsCard, type SynonymDraft } from './synonyms-card.tsx';

export function Screen(): ReactNode {
  const [draft, setDraft] = useState<SynonymDraft>({ text: '' });
  const field = useRef<HTMLInputElement>(null);

  return (
    <>
      <PageHeader
        title="Busca"
        description="Veja o que os clientes não encontraram e ensine à loja os nomes da sua região."
      />
      <div className="grid items-start gap-4 xl:grid-cols-2">
        <MissedSearchesCard
          onTeach={(search) => {
            setDraft({ text: `${search}, ` });
            field.current?.focus();
          }}
        />
        <SynonymsCard draft={draft} onDraft={setDraft} field={field} />
      </div>
    </>
  );
}
