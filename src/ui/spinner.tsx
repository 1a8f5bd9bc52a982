import { clsx } from 'clsx';
import { LoaderCircle } from 'lucide-react';
import type { ReactNode } from 'react';

export function SpinnerIcon({ className }: { className?: string }): ReactNode {
  return <LoaderCircle aria-hidden className={clsx('animate-spin', className)} />;
}

/** Stands in for a screen or card that is loading. */
export function Spinner({
  label = 'Carregando...',
  className,
}: {
  label?: string;
  className?: string;
}): ReactNode {
  return (
    <output className={clsx('flex justify-center py-12 text-primary', className)}>
      <SpinnerIcon className="size-8" />
      <span className="sr-only">{label}</span>
    </output>
  );
}
