import type { Environment } from '#server/environment.ts';

export function isLoopback(url: string | URL): boolean {
  return /^(localhost|.+\.localhost|127(\.\d+){3}|\[::1\])$/.test(new URL(url).hostname);
}

function hostInUrl(host: string): string {
  // "Every interface" is somewhere to listen, not somewhere to go.
  if (host === '0.0.0.0' || host === '::') return '127.0.0.1';
  return host.includes(':') ? `[${host}]` : host;
}

export function siteUrlOf({ SITE_URL, HOST, PORT }: Environment): string {
  return SITE_URL ?? new URL(`http://${hostInUrl(HOST)}:${PORT}`).origin;
}
