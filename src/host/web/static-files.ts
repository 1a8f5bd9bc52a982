import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import { getMimeType } from 'hono/utils/mime';
import { httpsHeaders, securityHeaders } from '#server/http/security-headers.ts';
import { packageFiles } from '../package-files.ts';
import { StoredResponse } from './stored-response.ts';

/** Instructions to Netlify, not part of the site. */
const UNSERVED = new Set(['/_headers', '/_redirects']);

function cacheControlFor(path: string): string {
  // Astro puts a hash of the content in these names.
  if (path.startsWith('/_astro/')) return 'public, max-age=31536000, immutable';
  return path.endsWith('.html') ? 'public, max-age=0, must-revalidate' : 'public, max-age=86400';
}

/**
 * The built site's files by URL path. They are few and small, and holding them all means that no
 * request ever names a file on disk.
 */
export function loadStaticFiles(siteUrl: string): ReadonlyMap<string, StoredResponse> {
  const { staticFiles: folder, compressedFiles } = packageFiles;
  const files = new Map<string, StoredResponse>();
  for (const entry of readdirSync(folder, { recursive: true, withFileTypes: true })) {
    const file = join(entry.parentPath, entry.name);
    const path = `/${relative(folder, file).split(sep).join('/')}`;
    if (!entry.isFile() || UNSERVED.has(path)) continue;

    const headers = new Headers({
      ...securityHeaders,
      ...(siteUrl.startsWith('https:') && httpsHeaders),
      'Content-Type': getMimeType(path) ?? 'application/octet-stream',
      'Cache-Control': cacheControlFor(path),
    });
    const response = new StoredResponse(200, Object.fromEntries(headers), readFileSync(file));
    const compressed = join(compressedFiles, `${path}.br`);
    if (existsSync(compressed)) response.keepBrotli(readFileSync(compressed));
    files.set(encodeURI(path.replace(/\.html$/, '')), response);
  }
  return files;
}
