import { Auth, type AuthConfig } from '@auth/core';
import { CredentialsSignin } from '@auth/core/errors';
import Credentials from '@auth/core/providers/credentials';
import { ShopError, type ErrorCode } from '#server/errors.ts';
import { logError } from '#server/log.ts';
import type { Shop } from '#server/shop.ts';
import { loginRefusals, loginWithCodeSchema, type Viewer } from '../contracts.ts';
import { logIn } from './log-in.ts';
import { usesSecureCookies, viewerHintCookie } from './session-cookie.ts';
import { endSession, SESSION_SECONDS } from './sessions.ts';

declare module '@auth/core/types' {
  interface User {
    sessionId?: string;
  }
}

/** Auth.js passes on nothing of an error but the `code` of one of its own. */
function asAuthJsError(error: unknown): never {
  const codes: Partial<Record<ErrorCode, string>> = loginRefusals;
  const code = error instanceof ShopError && codes[error.code];
  throw code ? Object.assign(new CredentialsSignin(), { code }) : error;
}

function authConfig(
  { db, config }: Shop,
  network: string,
  onChange: (viewer: Viewer | null) => void,
): AuthConfig {
  const passwordLogin = Credentials({
    credentials: { email: {}, password: {}, code: {} },
    async authorize(given) {
      const credentials = loginWithCodeSchema.safeParse(given);
      if (!credentials.success) return null;
      const session = await logIn(db, credentials.data, network).catch(asAuthJsError);
      if (!session) return null;

      const { id, email, fullName } = session.viewer;
      onChange(session.viewer);
      return { id, email, name: fullName, sessionId: session.id };
    },
  });

  return {
    basePath: '/api/auth',
    secret: config.authSecret,
    trustHost: true,
    useSecureCookies: usesSecureCookies(config),
    session: { strategy: 'jwt', maxAge: SESSION_SECONDS },
    pages: { signIn: '/auth/login', signOut: '/', error: '/auth/login' },
    providers: [passwordLogin],
    callbacks: {
      jwt: ({ token, user }) => (user ? { ...token, sessionId: user.sessionId } : token),
      session: ({ session, token }) => ({ ...session, user: { ...session.user, id: token.sub } }),
    },
    events: {
      async signOut(event) {
        const sessionId = 'token' in event ? event.token?.sessionId : undefined;
        if (typeof sessionId === 'string') await endSession(db, sessionId);
        onChange(null);
      },
    },
    logger: {
      error(error) {
        if (!(error instanceof CredentialsSignin)) logError('auth.failed', causeOf(error));
      },
    },
  };
}

/** Auth.js keeps what was thrown in `cause.err`. */
function causeOf(error: Error): unknown {
  const { cause } = error;
  return typeof cause === 'object' && cause !== null && 'err' in cause ? cause.err : error;
}

export async function handleAuthJs(
  shop: Shop,
  request: Request,
  network: string,
): Promise<Response> {
  const hints: string[] = [];
  const config = authConfig(shop, network, (viewer) =>
    hints.push(viewerHintCookie(shop.config, viewer)),
  );
  const answer = await Auth(request, config);

  // A redirect's headers are frozen, so the answer is copied before it gains a cookie.
  const response = new Response(answer.body, answer);
  for (const cookie of hints) response.headers.append('Set-Cookie', cookie);
  return response;
}
