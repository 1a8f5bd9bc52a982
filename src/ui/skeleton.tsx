import { clsx } from 'clsx';
import type { ReactNode } from 'react';

/** Give it the size of what is loading: `<Skeleton className="h-6 w-40" />`. */
export function Skeleton({ className }: { className: string }): ReactNode {
  return (
    <div
      aria-hidden
      className={clsx('rounded-lg bg-sunken motion-safe:animate-pulse', className)}
    />
  );
}
