import { ArrowLeft } from 'lucide-react';
import { useEffect, useRef, type ReactNode } from 'react';
import { Link } from 'react-router';
import { lastQueries } from './list-memory.ts';

interface PageHeaderProps {
  /** The screen's `h1`, and the browser tab's title. */
  title: string;
  description?: ReactNode;
  /** Sit beside the title. */
  badges?: ReactNode;
  back?: { to: string; label: string };
  /** The screen's main buttons. */
  children?: ReactNode;
}

export function PageHeader({
  title,
  description,
  badges,
  back,
  children,
}: PageHeaderProps): ReactNode {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    document.title = `${title} · Admin`;
  }, [title]);
  // No page loads between screens, so this is how a screen reader learns of the new one.
  useEffect(() => heading.current?.focus({ preventScroll: true }), []);

  return (
    <div className="mb-5 flex flex-wrap items-center justify-between gap-x-6 gap-y-3">
      <div className="min-w-0">
        {back && (
          <Link
            to={back.to + (lastQueries.get(back.to) ?? '')}
            className="-mt-2 inline-flex min-h-9 items-center gap-1.5 text-sm font-semibold text-muted hover:text-heading print:hidden"
          >
            <ArrowLeft aria-hidden className="size-4" />
            {back.label}
          </Link>
        )}
        <div className="flex flex-wrap items-center gap-x-3 gap-y-1">
          <h1 ref={heading} tabIndex={-1} className="min-w-0 page-title outline-none">
            {title}
          </h1>
          {badges}
        </div>
        {description && <p className="mt-1 text-muted">{description}</p>}
      </div>
      {children && <div className="flex flex-wrap gap-2 print:hidden">{children}</div>}
    </div>
  );
}
