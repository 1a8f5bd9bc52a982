import { fold } from '#lib/text.ts';
import { quoted } from './cell-text.ts';
import { describeSource, type Notes } from './notes.ts';
import type { FileChanges, PriceList, ProductRow, RejectedRow } from './price-list.ts';

type Key = keyof FileChanges;

/** Two rows that differ in one of these cannot both be right. */
const CONFLICTS: readonly [Key, string][] = [
  ['name', 'outro nome'],
  ['priceCents', 'outro preço'],
  ['quantityPrices', 'outro preço de atacado'],
  ['offerPriceCents', 'outra oferta'],
  ['costCents', 'outro custo'],
  ['stockOnHand', 'outro estoque'],
  ['isActive', 'outra situação'],
];
const DETAILS: readonly Key[] = [
  'categoryPath',
  'unit',
  'quantityStep',
  'minimumQuantity',
  'coverageSqm',
  'weightKg',
  'brand',
  'description',
  'ncm',
  'barcode',
  'offerEndsAt',
  'imageUrl',
  'isFeatured',
];

function differ(first: FileChanges, second: FileChanges, key: Key): boolean {
  const wording = (changes: FileChanges): string => fold(JSON.stringify(changes[key]));
  return key in first && key in second && wording(first) !== wording(second);
}

/** The first row of a reference stands. Later ones fill its blanks, or are rejected if they clash. */
export function mergeRepeats(
  rows: readonly ProductRow[],
  notes: Notes,
): Pick<PriceList, 'rows' | 'rejected'> {
  const firsts = new Map<string, ProductRow>();
  const rejected: RejectedRow[] = [];

  for (const row of rows) {
    const { changes, photoName: _, variant: _variant, ...source } = row;
    const first = firsts.get(changes.reference);
    if (!first) {
      firsts.set(changes.reference, row);
      continue;
    }
    const clashes = CONFLICTS.filter(([key]) => differ(first.changes, changes, key));
    if (clashes.length > 0) {
      const what = new Intl.ListFormat('pt-BR').format(clashes.map(([, words]) => words));
      const reason = `A referência ${quoted(changes.reference)} já aparece na linha ${describeSource(first)} com ${what}.`;
      rejected.push({ ...source, reason });
      continue;
    }
    const isSame = !DETAILS.some((key) => differ(first.changes, changes, key));
    notes.add(
      isSame
        ? 'Produto repetido, importado uma só vez'
        : 'Produto repetido com outra categoria ou outro detalhe: vale a primeira linha',
      source,
    );
    firsts.set(changes.reference, { ...row, ...first, changes: { ...changes, ...first.changes } });
  }
  return { rows: [...firsts.values()], rejected };
}
