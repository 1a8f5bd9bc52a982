import { useQuery } from '@tanstack/react-query';
import { ExternalLink, Pencil } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { answerTo } from '#lib/api.ts';
import { Loaded } from '#ui/admin/loaded.tsx';
import { buttonClass } from '#ui/button-class.ts';
import { Button } from '#ui/button.tsx';
import { Card } from '#ui/card.tsx';
import type { AdminPage } from '../admin-contracts.ts';
import { contentPagePath } from '../page-paths.ts';
import { LiveStatus } from './live-status.tsx';
import { PageEditor } from './page-editor.tsx';
import { pagesApi } from './pages-api.ts';

const EXCERPT_CHARACTERS = 300;

function Summary({ metaDescription, content }: AdminPage): ReactNode {
  return (
    <>
      <p className="text-sm">{metaDescription}</p>
      <p className="mt-2 rounded-lg bg-page p-3 text-sm text-muted">
        {content.slice(0, EXCERPT_CHARACTERS) || 'Página sem texto'}
        {content.length > EXCERPT_CHARACTERS && '...'}
      </p>
    </>
  );
}

/** One page is edited at a time. */
export function PageList(): ReactNode {
  const pages = useQuery({ queryKey: ['pages'], queryFn: () => answerTo(pagesApi.index.$get()) });
  const [editingId, setEditingId] = useState<string>();
  const [saved, setSaved] = useState<AdminPage>();

  function card(page: AdminPage): ReactNode {
    const path = contentPagePath(page.pageKey);
    const isEditing = editingId === page.id;
    const actions = (
      <div className="flex gap-1">
        <a
          href={path}
          target="_blank"
          rel="noreferrer"
          className={buttonClass({ variant: 'ghost', size: 'sm' })}
        >
          <ExternalLink aria-hidden />
          <span className="max-sm:sr-only">Ver na loja</span>
        </a>
        <Button
          variant="outline"
          size="sm"
          aria-label={`Editar ${page.title}`}
          disabled={editingId !== undefined}
          onClick={() => setEditingId(page.id)}
        >
          <Pencil aria-hidden />
          Editar
        </Button>
      </div>
    );
    return (
      <Card
        key={page.id}
        title={page.title}
        description={page.pageKey}
        action={!isEditing && actions}
      >
        {isEditing ? (
          <PageEditor
            page={page}
            onCancel={() => setEditingId(undefined)}
            onSaved={(result) => {
              setSaved(result);
              setEditingId(undefined);
            }}
          />
        ) : (
          <>
            {saved?.id === page.id && (
              <div className="mb-3" ref={bringIntoView}>
                <LiveStatus path={path} revision={saved.revision} />
              </div>
            )}
            <Summary {...page} />
          </>
        )}
      </Card>
    );
  }

  return (
    <Loaded query={pages}>
      {({ items }) => <div className="space-y-4">{items.map(card)}</div>}
    </Loaded>
  );
}

/** The editor is far taller than the summary that replaces it. */
function bringIntoView(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: 'nearest' });
}
