import { PackageSearch } from 'lucide-react';
import { useCallback, useEffect, type ReactNode } from 'react';
import { goToLogin } from '#features/auth/ui/use-required-viewer.ts';
import { ApiError } from '#lib/api.ts';
import { buttonClass } from '#ui/button-class.ts';
import { EmptyState } from '#ui/empty-state.tsx';
import { ErrorState } from '#ui/error-state.tsx';
import { Spinner } from '#ui/spinner.tsx';
import { useLoaded } from '#ui/use-loaded.ts';
import { usePageRestored } from '#ui/use-page-restored.ts';
import type { TrackedOrder } from '../contracts.ts';
import { rememberOrderLink } from './order-keys.ts';
import { fetchOrder } from './orders-api.ts';

interface WithOrderProps {
  id: string;
  children: (order: TrackedOrder, reload: () => void) => ReactNode;
}

/** Loads one of the customer's orders, and shows every state but the one in which it is there. */
export function WithOrder({ id, children }: WithOrderProps): ReactNode {
  const order = useLoaded(useCallback(() => fetchOrder(id), [id]));
  const refusal =
    order.status === 'failed' && order.error instanceof ApiError ? order.error.status : null;
  usePageRestored(order.reload);
  const isOpened = order.status === 'ready';
  useEffect(() => {
    if (isOpened) rememberOrderLink(location.href);
  }, [isOpened]);
  useEffect(() => {
    if (refusal === 401) goToLogin();
  }, [refusal]);

  if (order.status === 'ready') return children(order.value, order.reload);
  if (order.status === 'loading' || refusal === 401) return <Spinner />;
  if (refusal !== 404) return <ErrorState onRetry={order.reload} />;
  return (
    <EmptyState
      icon={PackageSearch}
      title="Pedido não encontrado"
      titleAs="h1"
      description="Confira se o link está completo, ou se você entrou com a conta que fez a compra."
    >
      <a href="/" className={buttonClass()}>
        Voltar para página inicial
      </a>
    </EmptyState>
  );
}
