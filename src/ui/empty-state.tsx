import { PackageOpen, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';

interface EmptyStateProps {
  icon?: LucideIcon;
  title: string;
  /** `h1` when the state is the whole screen. */
  titleAs?: 'h1' | 'h2' | 'p';
  description?: ReactNode;
  /** What to do next: buttons or links. */
  children?: ReactNode;
}

export function EmptyState({
  icon: Icon = PackageOpen,
  title,
  titleAs: Title = 'p',
  description,
  children,
}: EmptyStateProps): ReactNode {
  return (
    <div className="mx-auto flex max-w-md flex-col items-center px-4 py-12 text-center">
      <span className="mb-4 grid size-18 place-items-center rounded-full bg-primary-soft text-primary">
        <Icon aria-hidden className="size-8" />
      </span>
      <Title className="text-xl font-bold text-heading">{title}</Title>
      {description && <p className="mt-1 text-muted">{description}</p>}
      {children && <div className="mt-6 flex flex-wrap justify-center gap-3">{children}</div>}
    </div>
  );
}
