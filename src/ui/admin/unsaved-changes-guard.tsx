import { useEffect, type ReactNode } from 'react';
import { useBlocker, type NavigateOptions } from 'react-router';
import { ConfirmDialog } from '../confirm-dialog.tsx';

/** For leaving a form that has just been saved: `navigate(to, afterSaving)`. */
export const afterSaving: NavigateOptions = { state: 'saved' };

/** Asks before leaving the screen or closing the tab. A screen may hold only one. */
export function UnsavedChangesGuard({ when }: { when: boolean }): ReactNode {
  const blocker = useBlocker(
    ({ currentLocation, nextLocation, historyAction }) =>
      when &&
      currentLocation.pathname !== nextLocation.pathname &&
      (nextLocation.state !== afterSaving.state || String(historyAction) === 'POP'),
  );

  useEffect(() => {
    if (!when) return undefined;
    const ask = (event: BeforeUnloadEvent): void => event.preventDefault();
    addEventListener('beforeunload', ask);
    return () => removeEventListener('beforeunload', ask);
  }, [when]);

  return (
    <ConfirmDialog
      open={blocker.state === 'blocked'}
      title="Sair sem salvar?"
      description="As alterações que você fez nesta tela serão perdidas."
      confirmLabel="Sair sem salvar"
      cancelLabel="Continuar editando"
      destructive
      onConfirm={() => blocker.proceed?.()}
      onClose={() => blocker.reset?.()}
    />
  );
}
