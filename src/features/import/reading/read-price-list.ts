import { chooseTables } from './choose-tables.ts';
import { headerOf } from './find-header.ts';
import { inFileOrder } from './file-order.ts';
import { openSheets } from './formats/open-sheets.ts';
import { mergeRepeats } from './merge-repeats.ts';
import { Notes } from './notes.ts';
import type { Choices, Reading, Unreadable } from './price-list.ts';
import { readTable, type TableReading } from './read-table.ts';
import type { Sheet } from './sheet.ts';
import { MAX_ROWS, UnreadableFile } from './unreadable-file.ts';

function read(sheets: readonly Sheet[], choices: Choices): Reading {
  const notes = new Notes();
  const tables = chooseTables(sheets, choices, notes);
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
  const layouts = readings.map((reading) => reading.layout);
  return {
    status: 'read',
    rows,
    rejected: inFileOrder([...faulty, ...conflicting], layouts),
    warnings: notes.toWarnings(),
    layouts,
  };
}

function orRefusal<Result>(work: () => Result): Result | Unreadable {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof UnreadableFile)) throw error;
    return { status: 'unreadable', code: error.code, message: error.message };
  }
}

export interface OpenPriceList {
  status: 'open';
  sheets: readonly Sheet[];
  /** What the owner's choices are remembered by. Empty when the file has no header. */
  header: string[];
  /** To answer a question, call again with more `choices`. */
  read: (choices: Choices) => Reading;
}

/**
 * Opens a shop's price list, whatever program wrote it. Pure, and free of Node: the command line
 * and a browser's Web Worker run this same code.
 */
export function openPriceList(bytes: Uint8Array): OpenPriceList | Unreadable {
  return orRefusal(() => {
    const sheets = openSheets(bytes);
    return {
      status: 'open',
      sheets,
      header: headerOf(sheets),
      read: (choices) => orRefusal(() => read(sheets, choices)),
    };
  });
}
