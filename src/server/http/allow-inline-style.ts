import { createHash } from 'node:crypto';
import { POLICY } from './security-headers.ts';

/** Allows exactly this text. Astro's own way comes too late for a layout, once the headers are made. */
export function allowInlineStyle(headers: Headers, css: string): void {
  const policy = headers.get(POLICY);
  const hash = createHash('sha256').update(css).digest('base64');
  if (policy) headers.set(POLICY, policy.replace(/style-src [^;]*/, `$& 'sha256-${hash}'`));
}
