import { createReadStream } from 'node:fs';
import { basename } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { readPriceList } from '#features/import/reading/read-price-list.ts';
import { MAX_FILE_BYTES, type UnreadableCode } from '#features/import/reading/unreadable-file.ts';
import { rootCause } from '#server/log.ts';
import { print, tell, type Command } from './command.ts';
import { parseImportOptions } from './import-options.ts';
import { wordQuestion } from './import-questions.ts';
import { reportAsJson, reportAsText } from './import-report.ts';
import { withJobs } from './with-jobs.ts';

const EXIT_UNREADABLE = 2;
const EXIT_AMBIGUOUS = 3;

const REFUSALS: Record<UnreadableCode, string> = {
  empty: 'it is empty',
  'too-large': 'it is over 50 MB, packed or unpacked; split the list',
  'too-many-rows': 'it has over 60,000 rows; split the list',
  'unknown-format': 'it is not a CSV, .xlsx or .xls file; unpack it, or save it as one of those',
  damaged: 'the workbook is damaged or cut short; export it again',
  encrypted: 'the workbook has a password; save a copy without one',
  'no-products': 'it has no rows of products, each with a reference and at least one more column',
};

function refuse(file: string, cause: string): number {
  tell(`Cannot import ${file}: ${cause}. Nothing was changed.`);
  return EXIT_UNREADABLE;
}

export const importFile: Command = async (args, environment) => {
  const { file, choices, isDryRun, asJson } = parseImportOptions(args);
  tell(`Reading ${file}`);
  // One byte past the limit is enough for the reader to refuse a file of any size.
  const bytes = await buffer(createReadStream(file, { end: MAX_FILE_BYTES })).catch(rootCause);
  if (bytes instanceof Error) return refuse(file, bytes.message);

  const list = readPriceList(bytes, choices);
  if (list.status === 'unreadable') return refuse(file, REFUSALS[list.code]);
  if (list.status === 'ambiguous') {
    tell(`${wordQuestion(list.question)}\nNothing was changed.`);
    return EXIT_AMBIGUOUS;
  }

  const { rows } = list;
  tell(
    `${isDryRun ? 'Comparing' : 'Saving'} ${rows.length} ${rows.length === 1 ? 'product' : 'products'}`,
  );
  const outcome = await withJobs(environment, (runJob) =>
    isDryRun
      ? runJob('previewImport', rows)
      : runJob('applyImport', { rows, fileName: basename(file) }),
  );
  print(asJson ? reportAsJson(list, outcome) : reportAsText(list, outcome));
  if (isDryRun) tell('This was a dry run: nothing was changed.');
  return 0;
};
