import { hc } from 'hono/client';
import { answerTo, ApiError } from '#lib/api.ts';
import {
  loginRefusals,
  type Login,
  type PasswordChange,
  type PasswordReset,
  type SignOutScope,
  type SignUp,
  type Viewer,
} from '../contracts.ts';
import type { authRoutes } from '../server/routes.ts';
import { postToAuthJs } from './auth-js-client.ts';

const auth = hc<typeof authRoutes>('/api/auth');

export async function fetchViewer(): Promise<Viewer | null> {
  return (await answerTo(auth.viewer.$get())).viewer;
}

export async function signUp(account: SignUp): Promise<void> {
  await answerTo(auth['sign-up'].$post({ json: account }));
}

/** Auth.js answers 200 even when it refuses; the reason is in the address it would go to. */
export async function signIn(login: Login): Promise<void> {
  const { searchParams } = await postToAuthJs('callback/credentials', { ...login });
  const error = searchParams.get('error');
  if (!error) return;
  const code = searchParams.get('code') ?? error;
  throw new ApiError(401, { code, message: explainRefusal(code, login) });
}

function explainRefusal(code: string, login: Login): string {
  switch (code) {
    case 'credentials':
      return 'Email ou senha incorretos';
    case loginRefusals.WRONG_CODE:
      return 'Código incorreto ou já usado';
    case loginRefusals.TOO_MANY_ATTEMPTS:
      return login.code
        ? 'Muitos códigos errados. Aguarde 15 minutos; se o bloqueio continuar, ele termina em 24 horas.'
        : 'Muitas tentativas. Aguarde 15 minutos ou recupere sua senha.';
    default:
      return 'Tente novamente';
  }
}

export async function requestRecovery(email: string): Promise<void> {
  await answerTo(auth.recovery.$post({ json: { email } }));
}

export function checkRecoveryLink(token: string): Promise<{ email: string; isAdmin: boolean }> {
  return answerTo(auth.recovery.check.$post({ json: { token } }));
}

export async function resetPassword(reset: PasswordReset): Promise<void> {
  await answerTo(auth.recovery.reset.$post({ json: reset }));
}

export async function changePassword(change: PasswordChange): Promise<void> {
  await answerTo(auth.password.$post({ json: change }));
}

export async function endSessions(scope: SignOutScope): Promise<void> {
  await answerTo(auth['end-sessions'].$post({ json: { scope } }));
}
