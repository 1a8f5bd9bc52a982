import { forgetDraft } from '#features/checkout/ui/draft-storage.ts';
import { forgetDestination } from '#features/delivery/ui/remembered.ts';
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
  // Builders share phones, and a CEP is enough to fill in the street for the next one.
  forgetDestination();
  forgetDraft();
  toastAfterNavigation({ title: 'Logout realizado', description: 'Até logo!' });
  location.assign('/');
}
