import { headerKey } from './column-names.ts';
import { NUMBER_FIELDS } from './fields.ts';
import type { MappedTable } from './map-columns.ts';
import { isNumber } from './numbers.ts';
import { cellAt, filledCells, shareOf, type Cell, type SheetRow } from './sheet.ts';

type RowTest = (row: SheetRow) => boolean;

const TOTAL = /^(?:(?:sub|valor|grand)[- ]?)?tota(?:l|is)(?:[ :]|$)/i;
const CODE = /^(?=\S*\d)[\p{L}\d]\S*$/u;

/** In the heading or the foot of a printed report's page. Its last number may be in the next cell. */
const PAGE_NUMBER =
  /^(?:p[aá]g(?:ina|e)?|folha:)[.:]* ?\d+(?: ?(?:de|of|\/) ?\d*)?$|^folha \d+ ?(?:de|\/) ?\d*$/i;
/** How a report opens a group, counts its lines or signs a page. */
const REPORT_WORD =
  /^(?:(?:sub)?(?:grupo|categoria)|se[cç][aã]o|departamento|fam[ií]lia|marca|fornecedor|qtde?|quantidade|itens|registros|soma|emitido|impresso)(?:[ .:]|$)/i;
/** `Grupo: 02` */
const LABEL = /^\p{L}[\p{L} .º]+:(?: |$)/u;
const LETTER = /\p{L}/u;

const isTotal = (cell: Cell): boolean => TOTAL.test(String(cell));
const isPageNumber = (cell: Cell): boolean => PAGE_NUMBER.test(String(cell));
const isPhrase = (cell: Cell): boolean => /\p{L}{4}/u.test(String(cell)) && /\s/.test(String(cell));

function isTitleOrTotal(row: SheetRow, { header, mapping }: MappedTable): boolean {
  const reference = cellAt(row, mapping.reference);
  const cells = filledCells(row);
  if (cells.length === 1) return !CODE.test(String(reference));
  if (reference === '') return cells.some(isTotal);
  const isHeader = (column: number): boolean =>
    headerKey(cellAt(row, column)) === headerKey(header?.cells[column] ?? '');
  const repeatsHeader =
    header !== undefined &&
    (Object.values(mapping).every(isHeader) || reference === cellAt(header, mapping.reference));
  return isTotal(reference) || repeatsHeader;
}

/** Makes the test for what a printed report repeats on each page: its titles and page number. */
function pageTitleDetector({ sheet, header, mapping }: MappedTable): RowTest {
  const wordingOf = (row: SheetRow): string => filledCells(row).join().replace(/\d+/g, '0');
  const above = sheet.rows.filter(({ line }) => header !== undefined && line < header.line);
  const titles = new Set(above.map(wordingOf));
  return (row) => {
    if (CODE.test(String(cellAt(row, mapping.reference)))) return false;
    const isPriced = isNumber(cellAt(row, mapping.price ?? mapping.cost));
    if (!row.cells.some(isPageNumber)) return !isPriced && titles.has(wordingOf(row));
    // The count of pages may fall under the price, and a product may cite a catalogue's page.
    const name = cellAt(row, mapping.name);
    return !isPriced || isPageNumber(name) || (name === '' && mapping.name !== undefined);
  };
}

/** Makes the test for a row with words where its code would be, and less than a product has. */
function remarkDetector({ rows, mapping }: MappedTable): RowTest {
  const numberColumns = NUMBER_FIELDS.flatMap((field) => mapping[field] ?? []);
  const hasNumbers: RowTest = (row) =>
    numberColumns.length === 0 || numberColumns.some((column) => isNumber(cellAt(row, column)));
  const referenceOf = (row: SheetRow): string => String(cellAt(row, mapping.reference));
  const arePhrasesUsual =
    shareOf(rows.slice(0, 500).filter(hasNumbers), (row) => isPhrase(referenceOf(row))) > 0.5;

  return (row) => {
    const reference = referenceOf(row);
    const name = String(cellAt(row, mapping.name));
    if (LABEL.test(reference) || REPORT_WORD.test(reference)) {
      const isCount = name === reference && reference.endsWith(':');
      return isCount || !hasNumbers(row) || !LETTER.test(name);
    }
    if (arePhrasesUsual || !isPhrase(reference)) return false;
    return isNumber(name) || (name === '' && !isNumber(cellAt(row, mapping.price ?? mapping.cost)));
  };
}

/** Makes the test for a row that is no product: a title, a total, a footer or the header again. */
export function asideDetector(table: MappedTable): RowTest {
  const [isPageTitle, isRemark] = [pageTitleDetector(table), remarkDetector(table)];
  return (row) => isTitleOrTotal(row, table) || isPageTitle(row) || isRemark(row);
}
