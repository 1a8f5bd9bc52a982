import { useQuery } from '@tanstack/react-query';
import { Sparkles } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Link } from 'react-router';
import { AppliedNotice } from '#features/import/admin/applied-notice.tsx';
import { Warnings, WhatChanges } from '#features/import/admin/preview-parts.tsx';
import type { ImportPreview } from '#features/import/server/preview-rows.ts';
import { answerTo, ApiError } from '#lib/api.ts';
import { Loaded } from '#ui/admin/loaded.tsx';
import { PageHeader } from '#ui/admin/page-header.tsx';
import { buttonClass } from '#ui/button-class.ts';
import { Button } from '#ui/button.tsx';
import { EmptyState } from '#ui/empty-state.tsx';
import { ApplyBar } from './apply-bar.tsx';
import { ReviewTabs } from './review-tabs.tsx';
import { reviewApi, tidyApi } from './tidy-api.ts';

interface Applied {
  id: string;
  outcome: ImportPreview;
}

interface OpenReviewProps {
  id: string;
  reopen: () => void;
  onApplied: (applied: Applied) => void;
}

function OpenReview({ id, reopen, onApplied }: OpenReviewProps): ReactNode {
  const summary = useQuery({
    queryKey: ['tidy', id, 'summary'],
    queryFn: () => answerTo(reviewApi.$get({ param: { id } })),
  });
  if (summary.error instanceof ApiError && summary.error.code === 'TIDY_OUTDATED') {
    return (
      <EmptyState icon={Sparkles} title="As sugestões mudaram" description={summary.error.message}>
        <Button onClick={reopen}>Ver as sugestões atuais</Button>
      </EmptyState>
    );
  }
  return (
    <Loaded query={summary}>
      {(data) => {
        const review = { ...data, id, reopen };
        return Object.values(data.kinds).some(({ proposed }) => proposed > 0) ? (
          <>
            <ReviewTabs review={review} />
            <ApplyBar review={review} onApplied={(outcome) => onApplied({ id, outcome })} />
          </>
        ) : (
          <EmptyState
            icon={Sparkles}
            title="Nada para arrumar"
            description="Volte depois de importar produtos novos."
          >
            <Link to="/admin/import" className={buttonClass({ variant: 'outline' })}>
              Importar planilha
            </Link>
          </EmptyState>
        );
      }}
    </Loaded>
  );
}

function Proposals({ onApplied }: Pick<OpenReviewProps, 'onApplied'>): ReactNode {
  const [round, setRound] = useState(0);
  const opening = useQuery({
    queryKey: ['tidy-opening', round],
    queryFn: () => answerTo(tidyApi.index.$post()),
    // What the owner is checking must not change under their eyes.
    staleTime: 'static',
    gcTime: 0,
  });
  return (
    <>
      {opening.isPending && (
        <p className="text-center text-muted">Lendo os nomes dos seus produtos...</p>
      )}
      <Loaded query={opening}>
        {({ id }) => (
          <OpenReview id={id} reopen={() => setRound(round + 1)} onApplied={onApplied} />
        )}
      </Loaded>
    </>
  );
}

function Result({ id, outcome, onLeave }: Applied & { onLeave: () => void }): ReactNode {
  return (
    <div className="space-y-4">
      <AppliedNotice id={id}>
        <WhatChanges preview={outcome} isDone />
      </AppliedNotice>
      <Warnings title="O que ficou de fora" warnings={outcome.warnings} />
      <div className="flex flex-wrap gap-3 max-sm:*:flex-auto">
        <a href="/" className={buttonClass()}>
          Ver a loja
        </a>
        <Button variant="outline" onClick={onLeave}>
          Ver as sugestões que restam
        </Button>
      </div>
    </div>
  );
}

export function Screen(): ReactNode {
  const [applied, setApplied] = useState<Applied>();
  return (
    <>
      <PageHeader
        title="Arrumar catálogo"
        back={{ to: '/admin/products', label: 'Produtos' }}
        description={
          !applied &&
          'As sugestões seguras já vêm marcadas. Confira por grupo, corrija o que quiser e aplique.'
        }
      />
      {applied ? (
        <Result {...applied} onLeave={() => setApplied(undefined)} />
      ) : (
        <Proposals onApplied={setApplied} />
      )}
    </>
  );
}
