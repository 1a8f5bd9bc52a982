import { goToLogin } from '#features/auth/ui/use-required-viewer.ts';
import { ApiError, messageOf } from '#lib/api.ts';
import { toast, toastAfterNavigation } from '#ui/toast.ts';

/** True if the session has ended, on another device say, and the login is being opened. */
export function leaveIfSignedOut(error: unknown): boolean {
  if (!(error instanceof ApiError) || error.status !== 401) return false;
  toastAfterNavigation({
    title: 'Sessão expirada',
    description: error.message,
    variant: 'destructive',
  });
  goToLogin();
  return true;
}

export function reportFailure(title: string, error: unknown): void {
  if (leaveIfSignedOut(error)) return;
  toast({ title, description: messageOf(error), variant: 'destructive' });
}
