import { speculationRulesFor, type PageAhead } from './pages-ahead.ts';

/**
 * Has the browser fetch a page's HTML, and keep it for up to five minutes. A browser that
 * saves data, or has no speculation rules, ignores this.
 */
export function prefetchPage(path: PageAhead): void {
  const rules = document.createElement('script');
  rules.type = 'speculationrules';
  rules.text = speculationRulesFor(path);
  document.head.append(rules);
}
