import type { Environment } from '#server/environment.ts';
import type { BlobCredentials } from '#server/photos/blob-photo-store.ts';

/** A command that works on a Netlify shop's database must work on that shop's photos too. */
export function blobCredentialsIn(environment: Environment): BlobCredentials | null {
  const {
    NETLIFY_SITE_ID: siteID,
    NETLIFY_AUTH_TOKEN: token,
    NETLIFY_API_URL: apiURL,
  } = environment;
  const mayReachNetlify = environment.OFFLINE !== '1' || apiURL !== undefined;
  if (!environment.DATABASE_URL || !siteID || !token || !mayReachNetlify) return null;
  return { siteID, token, apiURL };
}
