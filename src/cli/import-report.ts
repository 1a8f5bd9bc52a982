import { withSheetInReason } from '#features/import/import-json.ts';
import type { ImportOutcome } from '#features/import/import-outcome.ts';
import { quoted } from '#features/import/reading/cell-text.ts';
import type { Layout, PriceList } from '#features/import/reading/price-list.ts';
import { allRejected } from '#features/import/rejections.ts';
import type { ImportPreview } from '#features/import/server/preview-rows.ts';
import { formatMoney } from '#lib/money.ts';

const REJECTIONS_SHOWN = 50;

function describeLayout({ sheet, columns, mapping }: Layout): string {
  const pairs = Object.entries(mapping).map(([field, index]) => {
    const header = columns[index]?.header;
    return `${field}=${header ? quoted(header) : index + 1}`;
  });
  return `${sheet === undefined ? '' : `sheet ${quoted(sheet)}: `}${pairs.join(' ')}`;
}

function section(title: string, lines: readonly string[]): string[] {
  return lines.length === 0 ? [] : [`${title}:`, ...lines.map((line) => `  ${line}`), ''];
}

export function reportAsText(list: PriceList, outcome: ImportOutcome): string {
  const { created, updated, unchanged } = outcome;
  const moves = outcome.largestPriceMoves.map(
    ({ reference, name, fromCents, toCents }) =>
      `${reference} ${quoted(name)}: ${formatMoney(fromCents)} to ${formatMoney(toCents)}`,
  );
  const rejected = allRejected(list, outcome);
  const rejections = rejected
    .slice(0, REJECTIONS_SHOWN)
    .map(withSheetInReason)
    .map(({ line, reason }) => `line ${line}: ${reason}`);
  const hidden = rejected.length - rejections.length;

  return [
    ...section('Columns', list.layouts.map(describeLayout)),
    ...section('Largest price moves', moves),
    ...section(
      'Rejected rows',
      hidden > 0 ? [...rejections, `and ${hidden} more; --json lists them all`] : rejections,
    ),
    ...section('Warnings', [...outcome.warnings, ...list.warnings]),
    `${created} created, ${updated} updated, ${unchanged} unchanged, ${rejected.length} rejected.`,
  ].join('\n');
}

export function wordLookAlikes(
  { count, examples }: NonNullable<ImportPreview['lookAlikes']>,
  isDryRun: boolean,
): string {
  return [
    `Of the new products, ${count} may be in the catalogue under another reference:`,
    ...examples.map(
      ({ given, reference, name }) =>
        `  ${quoted(given)} looks like ${quoted(reference)}, ${quoted(name)}`,
    ),
    `To update those instead, ${isDryRun ? '' : 'run "import --undo last", then '}run again with --update-similar.`,
  ].join('\n');
}
