import type { Settings } from './definitions.ts';

/** The most that one buyer's unpaid orders may reserve. */
export function unpaidLimitCents(settings: Settings): number {
  return Number(settings.unpaid_limit_reais) * 100;
}
