import type { ReactNode } from 'react';
import { counted } from '#lib/counted.ts';
import { Alert } from '#ui/alert.tsx';
import type { ImportPreview } from '../server/preview-rows.ts';

export function WhatChanges({
  preview: { changesByAspect, newCategories },
  isDone = false,
}: {
  preview: ImportPreview;
  isDone?: boolean;
}): ReactNode {
  return (
    <>
      {changesByAspect.length > 0 && (
        <p>
          <span className="font-bold text-heading">{isDone ? 'O que mudou:' : 'O que muda:'}</span>{' '}
          {changesByAspect
            .map(({ label, count }) => `${label} (${counted(count, 'produto')})`)
            .join(', ')}
          .
        </p>
      )}
      {newCategories.count > 0 && (
        <p>
          <span className="font-bold text-heading">
            {counted(newCategories.count, 'categoria nova', 'categorias novas')}:
          </span>{' '}
          {newCategories.names.join(', ')}
          {newCategories.count > newCategories.names.length ? ', …' : '.'}
        </p>
      )}
    </>
  );
}

export function Warnings({
  title,
  warnings,
}: {
  title: string;
  warnings: readonly string[];
}): ReactNode {
  return (
    warnings.length > 0 && (
      <Alert variant="warning" title={title}>
        <ul className="list-disc space-y-1 pl-4">
          {warnings.map((warning) => (
            <li key={warning}>{warning}</li>
          ))}
        </ul>
      </Alert>
    )
  );
}
