import type { ReactNode } from 'react';
import { ApiError } from '#lib/api.ts';
import { ReaderFailure } from './with-reader.ts';

export function reasonFor(error: unknown): string {
  if (error instanceof ReaderFailure) return 'Não foi possível abrir o arquivo. Escolha-o de novo.';
  return error instanceof ApiError ? error.message : 'Erro desconhecido';
}

export function FailureAlert({
  reason,
  children,
}: {
  reason: string;
  children?: ReactNode;
}): ReactNode {
  return (
    <div
      role="alert"
      className="space-y-2 rounded-lg border border-danger bg-danger-soft p-3 text-sm"
    >
      <p className="font-bold text-danger">❌ Erro: {reason}</p>
      {children}
    </div>
  );
}
