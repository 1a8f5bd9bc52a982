import { hc } from 'hono/client';
import { answerTo, ApiError } from '#lib/api.ts';
import {
  THROTTLED_LOGIN,
  type Credentials,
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
export async function signIn(credentials: Credentials): Promise<void> {
  const next = await postToAuthJs('callback/credentials', credentials);
  const error = next.searchParams.get('error');
  if (!error) return;
  if (next.searchParams.get('code') === THROTTLED_LOGIN) {
    const message = 'Muitas tentativas. Aguarde 15 minutos ou recupere sua senha.';
    throw new ApiError(429, { code: 'TOO_MANY_ATTEMPTS', message });
  }
  const message = error === 'CredentialsSignin' ? 'Email ou senha incorretos' : 'Tente novamente';
  throw new ApiError(401, { code: error, message });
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
