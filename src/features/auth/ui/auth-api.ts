import { hc } from 'hono/client';
import { answerTo, ApiError } from '#lib/api.ts';
import type { Credentials, SignUp, Viewer } from '../contracts.ts';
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
  const message = error === 'CredentialsSignin' ? 'Email ou senha incorretos' : 'Tente novamente';
  throw new ApiError(401, { code: error, message });
}
