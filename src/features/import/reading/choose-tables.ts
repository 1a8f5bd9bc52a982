import { NUMBER_FIELDS } from './fields.ts';
import { mapColumns, type MappedTable } from './map-columns.ts';
import type { Notes } from './notes.ts';
import type { Choices } from './price-list.ts';
import type { Sheet } from './sheet.ts';
import { tableOf } from './table.ts';
import { UnreadableFile } from './unreadable-file.ts';

/** How much a table looks like a price list. A sheet of suppliers also has codes and names. */
function likeness({ header, mapping, question, columns }: MappedTable): number {
  if (!columns.some((column) => column.cells.length > 0)) return 0;
  if (question?.kind === 'unknown-column') return 1;
  const hasNumbers = NUMBER_FIELDS.some((field) => field in mapping);
  if (header) return hasNumbers ? 5 : 3;
  if (hasNumbers) return 4;
  return 'reference' in mapping ? 2 : 0;
}

/** The sheets that look most like price lists. The owner is told of the others. */
export function chooseTables(
  sheets: readonly Sheet[],
  choices: Choices,
  notes: Notes,
): MappedTable[] {
  const tables = sheets
    .filter((sheet) => !sheet.isHidden)
    .map((sheet) => mapColumns(tableOf(sheet, choices), choices));
  const best = tables.reduce((most, table) => Math.max(most, likeness(table)), 0);
  if (best === 0) throw new UnreadableFile('no-products');
  const chosen = tables.filter((table) => likeness(table) === best);

  const read = new Set(chosen.map((table) => table.sheet));
  for (const { name, isHidden } of sheets.filter((sheet) => !read.has(sheet))) {
    notes.add(
      `A aba "${name}" não foi lida: ${isHidden ? 'está oculta' : 'não tem as colunas de uma lista de preços'}`,
    );
  }
  return chosen;
}
