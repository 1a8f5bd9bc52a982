import type { ImportOutcome } from './import-outcome.ts';
import { quoted } from './reading/cell-text.ts';
import type { PriceList, RejectedRow } from './reading/price-list.ts';
import { allRejected } from './rejections.ts';

/** What the command's `--json` prints, and what the ERP is answered. */
export interface ImportJson {
  created: number;
  updated: number;
  unchanged: number;
  rejected: RejectedRow[];
  warnings: string[];
}

export function withSheetInReason({ line, sheet, reason }: RejectedRow): RejectedRow {
  return { line, reason: sheet === undefined ? reason : `Aba ${quoted(sheet)}: ${reason}` };
}

export function importJsonOf(list: PriceList, outcome: ImportOutcome): ImportJson {
  const { created, updated, unchanged, warnings } = outcome;
  return {
    created,
    updated,
    unchanged,
    rejected: allRejected(list, outcome).map(withSheetInReason),
    warnings: [...warnings, ...list.warnings],
  };
}
