import { toast, toastAfterNavigation } from '#ui/toast.ts';
import { postToAuthJs } from './auth-js-client.ts';

export async function signOut(): Promise<void> {
  try {
    await postToAuthJs('signout');
  } catch {
    const description = 'Não foi possível sair. Verifique sua conexão.';
    toast({ title: 'Erro', description, variant: 'destructive' });
    return;
  }
  toastAfterNavigation({ title: 'Logout realizado', description: 'Até logo!' });
  location.assign('/');
}
