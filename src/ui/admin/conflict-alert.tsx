import { useEffect, useRef, type ReactNode } from 'react';
import type { ConflictLine } from '#lib/edits.ts';
import { Alert } from '../alert.tsx';

interface ConflictAlertProps {
  current: readonly ConflictLine[];
}

export function ConflictAlert({ current }: ConflictAlertProps): ReactNode {
  const top = useRef<HTMLDivElement>(null);
  useEffect(() => {
    top.current?.scrollIntoView({ block: 'nearest' });
  }, []);

  return (
    <div ref={top}>
      <Alert variant="destructive" title="Houve outra alteração enquanto você editava">
        <ul className="mb-2 space-y-1">
          {current.map(({ label, text }) => (
            <li key={label} className="max-h-40 overflow-y-auto whitespace-pre-line">
              <strong>{label}</strong> agora: {text || '(em branco)'}
            </li>
          ))}
        </ul>
        Nada foi salvo, e o que você digitou continua aqui. Confira e salve de novo para substituir.
      </Alert>
    </div>
  );
}
