import type { ReactNode } from 'react';
import { Alert } from '#ui/alert.tsx';
import type { CartChange } from '../reconcile.ts';

export function CartChanges({ changes }: { changes: readonly CartChange[] }): ReactNode {
  if (changes.length === 0) return null;
  return (
    <Alert variant="warning" title="Seu carrinho foi atualizado">
      <ul className="space-y-1">
        {changes.map(({ id, name, message }) => (
          <li key={id + message}>
            <strong className="font-semibold">{name}:</strong> {message}
          </li>
        ))}
      </ul>
    </Alert>
  );
}
