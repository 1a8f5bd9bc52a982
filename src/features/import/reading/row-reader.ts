import { quoted, unprotect } from './cell-text.ts';
import { FIELD_LABELS, type Field, type Mapping } from './fields.ts';
import { cellAt, type Cell, type SheetRow } from './sheet.ts';

const SPREADSHEET_ERROR =
  /^#(?:N\/[AD]|(?:REF|DIV\/0|VALUE|VALOR|NUM|NÚM|NULL|NULO|CALC)!|(?:NAME|NOME)\?|#{3,})$/;

/** One row being read: its cells by field, and what has been found wrong with them. */
export class RowReader {
  /** Any of these rejects the row. */
  readonly faults: string[] = [];
  readonly warnings: string[] = [];
  readonly #row: SheetRow;
  readonly #mapping: Mapping;

  constructor(row: SheetRow, mapping: Mapping) {
    this.#row = row;
    this.#mapping = mapping;
  }

  cell(field: Field): Cell {
    return cellAt(this.#row, this.#mapping[field]);
  }

  reject(field: Field, problem: string): undefined {
    this.faults.push(`${FIELD_LABELS[field]}: ${quoted(this.cell(field))} ${problem}.`);
  }

  warn(subject: string): undefined {
    this.warnings.push(subject);
  }

  /** Undefined when the cell is blank or unusable. */
  text(field: Field, clean: (text: string) => string, maxLength = Infinity): string | undefined {
    const raw = unprotect(this.cell(field));
    if (raw === '') return undefined;
    if (raw.includes('\0')) return this.reject(field, 'contém um caractere nulo');
    if (SPREADSHEET_ERROR.test(raw)) return this.reject(field, 'é um erro de fórmula da planilha');
    if (raw.includes('\ufffd')) this.warn('Texto com acentos já perdidos no arquivo (�)');
    const text = clean(raw.toWellFormed());
    if (text.length <= maxLength) return text || undefined;
    return this.reject(field, `passa de ${maxLength.toLocaleString('pt-BR')} caracteres`);
  }
}
