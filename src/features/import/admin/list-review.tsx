import { clsx } from 'clsx';
import { useEffect, useRef, type ReactNode } from 'react';
import { Button } from '#ui/button.tsx';
import { ColumnsCard } from './columns-card.tsx';
import { FailureAlert, reasonFor } from './failure-alert.tsx';
import { LookAlikesCard } from './look-alikes-card.tsx';
import { PreviewCard } from './preview-card.tsx';
import { QuestionCard } from './question-card.tsx';
import type { StagedListState } from './use-staged-list.ts';

function Review({ query, instructions, instruct }: StagedListState): ReactNode {
  const list = query.data;
  if (query.isError) {
    return (
      <FailureAlert reason={reasonFor(query.error)}>
        <Button variant="outline" size="sm" onClick={() => query.refetch()}>
          Tentar novamente
        </Button>
      </FailureAlert>
    );
  }
  if (!list) return null;
  if (list.status === 'unreadable') return <FailureAlert reason={list.message} />;

  return (
    <div
      aria-busy={query.isFetching}
      className={clsx('space-y-4', query.isFetching && 'opacity-60')}
    >
      {list.status === 'ambiguous' ? (
        <QuestionCard
          question={list.question}
          choices={instructions.choices}
          onAnswer={(choices) => instruct({ ...instructions, choices })}
        />
      ) : (
        <>
          <ColumnsCard list={list} instructions={instructions} onChange={instruct} />
          <LookAlikesCard list={list} instructions={instructions} onChange={instruct} />
          <PreviewCard list={list} />
        </>
      )}
    </div>
  );
}

/** Whatever reading the file has come to: a refusal, a question, or its columns and preview. */
export function ListReview(staging: StagedListState): ReactNode {
  const { data, isError } = staging.query;
  const stage = isError ? 'failed' : data?.status;
  const area = useRef<HTMLDivElement>(null);
  // On a phone it starts below the screen's edge, and the file would seem to have done nothing.
  useEffect(() => {
    if (stage) area.current?.scrollIntoView({ block: 'nearest' });
  }, [stage]);

  return (
    stage && (
      <div ref={area}>
        <Review {...staging} />
      </div>
    )
  );
}
