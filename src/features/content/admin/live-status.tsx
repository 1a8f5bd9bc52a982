import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Alert } from '#ui/alert.tsx';

const CHECK_EVERY_MS = 2000;
const MOST_CHECKS = 20;

/** Asks for the page as a shopper would, through the CDN, and fails while it is an older one. */
async function expectLive(path: string, revision: number): Promise<true> {
  const html = await (await fetch(path, { credentials: 'omit' })).text();
  if (Number(/<article[^>]* data-revision="(\d+)"/.exec(html)?.[1]) >= revision) return true;
  throw new Error('The shop still shows an older text.');
}

export function LiveStatus({ path, revision }: { path: string; revision: number }): ReactNode {
  const { isSuccess, isError } = useQuery({
    queryKey: ['page-live', path, revision],
    queryFn: () => expectLive(path, revision),
    retry: MOST_CHECKS,
    retryDelay: CHECK_EVERY_MS,
    staleTime: 'static',
  });

  if (isSuccess) return <Alert variant="success" title="A nova versão já está no ar." />;
  if (!isError) return <Alert title="Salvo. Publicando na loja..." />;
  return (
    <Alert variant="warning" title="Salvo, mas a loja ainda mostra o texto anterior.">
      Aguarde um pouco, ou use “Reconstruir loja”.
    </Alert>
  );
}
