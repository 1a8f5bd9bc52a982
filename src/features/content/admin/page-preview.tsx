import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useEffect, useState, type ReactNode } from 'react';
import { answerTo, messageOf } from '#lib/api.ts';
import { Loaded } from '#ui/admin/loaded.tsx';
import { Alert } from '#ui/alert.tsx';
import { pagesApi } from './pages-api.ts';

const PAUSE_MS = 400;

/** Rendered on the server, by the very code that renders the public page. */
export function PagePreview({ title, content }: { title: string; content: string }): ReactNode {
  const [json, setJson] = useState({ title, content });
  useEffect(() => {
    const timer = setTimeout(() => setJson({ title, content }), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [title, content]);
  const preview = useQuery({
    queryKey: ['page-preview', json],
    queryFn: () => answerTo(pagesApi.preview.$post({ json })),
    placeholderData: keepPreviousData,
    gcTime: 0,
  });

  return (
    <section aria-label="Prévia" className="flex min-w-0 flex-col">
      <p className="mb-1.5 text-sm font-semibold">Prévia</p>
      <div className="relative min-h-96 flex-1 rounded-lg border bg-page">
        {/* oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- the keyboard must scroll it */}
        <div tabIndex={0} className="absolute inset-0 overflow-y-auto p-4">
          {preview.isError ? (
            <Alert variant="warning">{messageOf(preview.error)}</Alert>
          ) : (
            <Loaded query={preview}>
              {(page) => (
                <>
                  <p className="mb-4 page-title">{page.title}</p>
                  <div className="formatted-text" dangerouslySetInnerHTML={{ __html: page.html }} />
                </>
              )}
            </Loaded>
          )}
        </div>
      </div>
    </section>
  );
}
