import type { ReactNode } from 'react';
import { Alert } from '#ui/alert.tsx';
import { Button } from '#ui/button.tsx';
import type { CartChange } from '../reconcile.ts';

interface CartChangesProps {
  changes: readonly CartChange[];
  title?: string;
  onDismiss?: () => void;
}

export function CartChanges({
  changes,
  title = 'Seu carrinho foi atualizado',
  onDismiss,
}: CartChangesProps): ReactNode {
  if (changes.length === 0) return null;
  return (
    <Alert variant="warning" title={title}>
      <ul className="space-y-1">
        {changes.map(({ id, name, message }) => (
          <li key={id + message}>
            <strong className="font-semibold">{name}:</strong> {message}
          </li>
        ))}
      </ul>
      {onDismiss && (
        <Button variant="outline" size="sm" className="mt-2" onClick={onDismiss}>
          Entendi
        </Button>
      )}
    </Alert>
  );
}
