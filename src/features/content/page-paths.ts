import type { PageKey } from './starting-pages.ts';

export function contentPagePath(key: PageKey): string {
  return key === 'privacidade' ? '/politica-privacidade' : `/${key}`;
}
