import { clsx } from 'clsx';
import { CircleCheck, CircleX, Clock, LoaderCircle } from 'lucide-react';
import type { ReactNode } from 'react';

const tones = {
  working: { Icon: LoaderCircle, look: 'bg-primary-soft text-primary *:animate-spin' },
  success: { Icon: CircleCheck, look: 'bg-success-soft text-success' },
  waiting: { Icon: Clock, look: 'bg-warning-soft text-warning' },
  failure: { Icon: CircleX, look: 'bg-danger-soft text-danger' },
};

export interface OutcomeProps {
  tone: keyof typeof tones;
  title: string;
  description?: ReactNode;
  /** What to do next: buttons or links. */
  children?: ReactNode;
}

/** The top of a screen whose whole point is to say how something went. */
export function Outcome({ tone, title, description, children }: OutcomeProps): ReactNode {
  const { Icon, look } = tones[tone];
  return (
    <div className="flex flex-col items-center text-center">
      <span className={clsx('mb-4 grid size-18 place-items-center rounded-full', look)}>
        <Icon aria-hidden className="size-9" />
      </span>
      <div aria-live="polite">
        <h1 className="page-title">{title}</h1>
        {description && <p className="mx-auto mt-2 max-w-lg text-muted">{description}</p>}
      </div>
      {children && <div className="mt-5 flex flex-wrap justify-center gap-3">{children}</div>}
    </div>
  );
}
