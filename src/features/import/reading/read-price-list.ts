import { chooseTables } from './choose-tables.ts';
import { openSheets } from './formats/open-sheets.ts';
import { mergeRepeats } from './merge-repeats.ts';
import { Notes } from './notes.ts';
import type { Choices, Place, Reading } from './price-list.ts';
import { readTable, type TableReading } from './read-table.ts';
import { MAX_ROWS, UnreadableFile } from './unreadable-file.ts';

function read(bytes: Uint8Array, choices: Choices): Reading {
  const notes = new Notes();
  const tables = chooseTables(openSheets(bytes), choices, notes);
  const readings: TableReading[] = [];
  for (const table of tables) {
    if (table.question) return { status: 'ambiguous', question: table.question };
    const sheet = tables.length > 1 ? table.sheet.name : undefined;
    const reading = readTable(table, { choices, notes, sheet });
    if ('question' in reading) return { status: 'ambiguous', question: reading.question };
    readings.push(reading);
  }

  const accepted = readings.flatMap((reading) => reading.rows);
  const faulty = readings.flatMap((reading) => reading.rejected);
  if (accepted.length + faulty.length > MAX_ROWS) throw new UnreadableFile('too-many-rows');
  if (accepted.length + faulty.length === 0) throw new UnreadableFile('no-products');

  const { rows, rejected: conflicting } = mergeRepeats(accepted, notes);
  const sheetOrder = (place: Place): number =>
    tables.findIndex(({ sheet }) => sheet.name === place.sheet);
  return {
    status: 'read',
    rows,
    rejected: [...faulty, ...conflicting].sort(
      (a, b) => sheetOrder(a) - sheetOrder(b) || a.line - b.line,
    ),
    warnings: notes.toWarnings(),
    layouts: readings.map((reading) => reading.layout),
  };
}

/**
 * Reads a shop's price list, whatever program wrote it. Pure, and free of Node: the command line
 * and a browser's Web Worker run this same code. To answer a question, call again with `choices`.
 */
export function readPriceList(bytes: Uint8Array, choices: Choices = {}): Reading {
  try {
    return read(bytes, choices);
  } catch (error) {
    if (!(error instanceof UnreadableFile)) throw error;
    return { status: 'unreadable', code: error.code, message: error.message };
  }
}
