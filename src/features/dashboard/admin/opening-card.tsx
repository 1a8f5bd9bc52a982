import { ChevronDown, CircleCheck, CircleDashed } from 'lucide-react';
import type { ReactNode } from 'react';
import { Card } from '#ui/card.tsx';
import type { OpeningChecklist, OpeningStep } from '../contracts.ts';
import { OpeningOptions } from './opening-options.tsx';
import { openingSteps } from './opening-steps.tsx';

const order = Object.keys(openingSteps) as OpeningStep[];

/** Shown until every step is done, with the first that is not already open. */
export function OpeningCard({ checklist }: { checklist: OpeningChecklist }): ReactNode {
  const left = order.filter((step) => !checklist[step]);
  if (left.length === 0) return null;

  return (
    <Card
      title="Prepare a loja para abrir"
      description={`${order.length - left.length} de ${order.length} passos concluídos`}
    >
      <ul className="-mx-2 -my-2">
        {order.map((step) => {
          const { title, explanation, actions } = openingSteps[step];
          return (
            <li key={step}>
              {checklist[step] ? (
                <p className="flex min-h-11 items-center gap-3 px-2 text-muted">
                  <CircleCheck aria-hidden className="size-5 shrink-0 text-success" />
                  {title}
                  <span className="sr-only">(concluído)</span>
                </p>
              ) : (
                <details
                  name="opening"
                  open={step === left[0]}
                  className="group rounded-lg open:bg-page"
                >
                  <summary className="flex min-h-11 items-center gap-3 px-2 font-semibold">
                    <CircleDashed aria-hidden className="size-5 shrink-0 text-line-strong" />
                    <span className="flex-1">{title}</span>
                    <ChevronDown aria-hidden className="size-4 shrink-0 group-open:rotate-180" />
                  </summary>
                  <div className="pr-3 pb-3 pl-10">
                    <p className="max-w-3xl text-sm text-muted">{explanation}</p>
                    {actions && <div className="mt-3 flex flex-wrap gap-2">{actions}</div>}
                  </div>
                </details>
              )}
            </li>
          );
        })}
      </ul>
      <OpeningOptions />
    </Card>
  );
}
