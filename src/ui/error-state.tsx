import { CircleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from './button.tsx';
import { EmptyState } from './empty-state.tsx';

interface ErrorStateProps {
  title?: string;
  description?: string | undefined;
  onRetry?: () => unknown;
}

export function ErrorState({
  title = 'Não foi possível carregar',
  description = 'Verifique sua conexão e tente de novo.',
  onRetry,
}: ErrorStateProps): ReactNode {
  return (
    <div role="alert">
      <EmptyState icon={CircleAlert} title={title} description={description}>
        {onRetry && (
          <Button variant="outline" onClick={() => onRetry()}>
            Tentar novamente
          </Button>
        )}
      </EmptyState>
    </div>
  );
}
