/** The pages on the way to a purchase that may be fetched before they are asked for. */
export const PAGES_AHEAD = ['/carrinho', '/checkout'] as const;

export type PageAhead = (typeof PAGES_AHEAD)[number];

/** The Content-Security-Policy allows exactly these texts, in `astro.config.mjs`. */
export function speculationRulesFor(path: PageAhead): string {
  return `{"prefetch":[{"urls":["${path}"]}]}`;
}
