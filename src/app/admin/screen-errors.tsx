import { Lock, SearchX } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { buttonClass } from '#ui/button-class.ts';
import { EmptyState } from '#ui/empty-state.tsx';
import { ErrorState } from '#ui/error-state.tsx';

export function ScreenNotFound(): ReactNode {
  return (
    <EmptyState icon={SearchX} title="Página não encontrada" titleAs="h1">
      <Link to="/admin" className={buttonClass()}>
        Voltar ao painel
      </Link>
    </EmptyState>
  );
}

export function ScreenForbidden(): ReactNode {
  return (
    <EmptyState icon={Lock} title="Só o dono da loja abre esta tela" titleAs="h1">
      <Link to="/admin" className={buttonClass()}>
        Voltar ao painel
      </Link>
    </EmptyState>
  );
}

/** Most often the screen's code could not be fetched, as after a deploy, and a reload cures it. */
export function ScreenFailed(): ReactNode {
  return <ErrorState title="Não foi possível abrir esta tela" onRetry={() => location.reload()} />;
}
