import { hash } from 'node:crypto';
import { decode, getToken, type JWT, type JWTDecodeParams } from '@auth/core/jwt';
import { generateCookie } from 'hono/cookie';
import { LRUCache } from 'lru-cache';
import type { Config } from '#server/config.ts';
import type { Shop } from '#server/shop.ts';
import type { Viewer } from '../contracts.ts';
import { VIEWER_HINT_COOKIE, type ViewerHint } from '../viewer-hint-cookie.ts';
import { findSession, SESSION_SECONDS, type Session } from './sessions.ts';

export function usesSecureCookies(config: Config): boolean {
  return config.siteUrl.startsWith('https:');
}

const decoded = new LRUCache<string, JWT>({ max: 1000, ttl: 5 * 60 * 1000 });

/**
 * Decrypting a cookie costs more than most requests do. All that is remembered is which session it
 * names: whether that one still holds is read from the database every time.
 */
async function decodeOnce(params: JWTDecodeParams): Promise<JWT | null> {
  const key = hash('sha256', JSON.stringify(params));
  const known = decoded.get(key);
  if (known) return known;
  const token = await decode(params);
  if (token) decoded.set(key, { sessionId: token.sessionId });
  return token;
}

/**
 * Revocation is checked here and not in Auth.js's `jwt` callback, where a database error would
 * delete the cookie and sign the shopper out.
 */
export async function sessionOf({ db, config }: Shop, request: Request): Promise<Session | null> {
  const token = await getToken({
    req: request,
    secret: config.authSecret,
    decode: decodeOnce,
    secureCookie: usesSecureCookies(config),
  });
  return typeof token?.sessionId === 'string' ? findSession(db, token.sessionId) : null;
}

/** A `Set-Cookie` value that tells the header who is signed in, or that nobody is. */
export function viewerHintCookie(config: Config, viewer: Viewer | null): string {
  const hint: ViewerHint = viewer?.isAdmin ? 'admin' : 'customer';
  return generateCookie(VIEWER_HINT_COOKIE, viewer ? hint : '', {
    path: '/',
    maxAge: viewer ? SESSION_SECONDS : 0,
    sameSite: 'Lax',
    secure: usesSecureCookies(config),
  });
}
