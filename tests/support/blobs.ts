import { BlobsServer } from '@netlify/blobs/server';
import { temporaryFolder } from './processes.ts';

/** Netlify's own local Blobs server, and the variables that lead to it. */
export async function startBlobs() {
  const folder = temporaryFolder();
  const [siteID, token] = ['site', 'blobs-token'];
  const server = new BlobsServer({ directory: folder.path, token });
  const url = `http://127.0.0.1:${(await server.start()).port}`;

  return {
    /** What Netlify sends with a call to a function. */
    grant: btoa(JSON.stringify({ url, token })),
    /** What its runtime makes of that. */
    functionVariables: {
      NETLIFY_BLOBS_CONTEXT: btoa(JSON.stringify({ edgeURL: url, siteID, token })),
    },
    /** For a test that looks into a store. */
    credentials: { siteID, token, edgeURL: url },
    /** What an owner gives a command. */
    commandVariables: { NETLIFY_API_URL: url, NETLIFY_SITE_ID: siteID, NETLIFY_AUTH_TOKEN: token },
    async stop() {
      await server.stop();
      folder.remove();
    },
  };
}
