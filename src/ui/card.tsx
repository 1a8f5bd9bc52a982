import { clsx } from 'clsx';
import type { ReactNode } from 'react';

interface CardProps {
  /** Rendered as an `h2`. */
  title?: ReactNode;
  description?: ReactNode;
  /** Sits to the right of the title. */
  action?: ReactNode;
  className?: string;
  children?: ReactNode;
}

export function Card({ title, description, action, className, children }: CardProps): ReactNode {
  return (
    <section className={clsx('min-w-0 card p-4 md:p-6', className)}>
      {title && (
        <div className="mb-4 flex flex-wrap items-start justify-between gap-3">
          <div className="min-w-0">
            <h2 className="text-lg font-bold text-heading">{title}</h2>
            {description && <p className="text-sm text-muted">{description}</p>}
          </div>
          {action}
        </div>
      )}
      {children}
    </section>
  );
}
