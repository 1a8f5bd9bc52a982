import { createReadStream } from 'node:fs';
import { basename } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { importJsonOf } from '#features/import/import-json.ts';
import { openPriceList, type OpenPriceList } from '#features/import/reading/read-price-list.ts';
import { MAX_FILE_BYTES, type UnreadableCode } from '#features/import/reading/unreadable-file.ts';
import {
  describeRemembered,
  toRemember,
  withRemembered,
} from '#features/import/remembered-choices.ts';
import type { Environment } from '#server/environment.ts';
import { errorCodeOf } from '#host/listen.ts';
import { rootCause } from '#server/log.ts';
import { print, tell, type Command } from './command.ts';
import { keepHeapFrugal } from './frugal-heap.ts';
import { printHistory, undo } from './import-history.ts';
import { parseImportOptions, type FileOptions } from './import-options.ts';
import { wordQuestion } from './import-questions.ts';
import { reportAsText, wordLookAlikes } from './import-report.ts';
import type { RunJob } from './jobs.ts';
import { withJobs } from './with-jobs.ts';

const EXIT_UNREADABLE = 2;
const EXIT_AMBIGUOUS = 3;

const REFUSALS: Record<UnreadableCode, string> = {
  empty: 'it is empty',
  'too-large': 'it is over 50 MB, packed or unpacked; split the list',
  'too-many-rows': 'it has over 60,000 rows; split the list',
  'unknown-format':
    'it is not a CSV, .xlsx, .xls or .ods file; unpack it, or save it as one of those',
  damaged: 'the workbook is damaged or cut short; export it again',
  encrypted: 'the workbook has a password; save a copy without one',
  'no-products': 'it has no rows of products, each with a reference and at least one more column',
};

function refuse(file: string, cause: string): number {
  tell(`Cannot import ${file}: ${cause}. Nothing was changed.`);
  return EXIT_UNREADABLE;
}

async function importOpened(
  opened: OpenPriceList,
  options: FileOptions,
  runJob: RunJob,
): Promise<number> {
  const { file, isDryRun, updatesLookAlikes } = options;
  const { header } = opened;
  const remembered = options.forgets ? {} : await runJob('recallChoices', header);
  const choices = withRemembered(options.choices, remembered, header);

  const list = opened.read(choices);
  if (list.status === 'unreadable') return refuse(file, REFUSALS[list.code]);
  if (list.status === 'ambiguous') {
    tell(`${wordQuestion(list.question)}\nNothing was changed.`);
    return EXIT_AMBIGUOUS;
  }
  const recalled = describeRemembered(options.choices, remembered, header);
  if (recalled.length > 0) {
    tell('Using the choices remembered for this header; --forget drops them.');
    list.warnings.unshift(
      `Lido como na última importação com este cabeçalho: ${recalled.join('; ')}.`,
    );
  }

  const { rows, rejected } = list;
  tell(
    `${isDryRun ? 'Comparing' : 'Saving'} ${rows.length} ${rows.length === 1 ? 'product' : 'products'}`,
  );
  const announcement = {
    fileName: basename(file),
    rowCount: rows.length,
    rejectedCount: rejected.length,
    updatesLookAlikes,
    lesson: { header, choices: toRemember(choices) },
  };
  const outcome = isDryRun
    ? await runJob('previewImport', { rows, updatesLookAlikes })
    : await runJob('applyImport', { file: announcement, rows });
  print(options.asJson ? JSON.stringify(importJsonOf(list, outcome)) : reportAsText(list, outcome));
  if (outcome.lookAlikes?.count && !updatesLookAlikes)
    tell(wordLookAlikes(outcome.lookAlikes, isDryRun));
  if (!choices.offers && list.layouts.some(({ hasOffers }) => hasOffers))
    tell('The file has promotional prices; --offers imports them.');
  if (isDryRun) tell('This was a dry run: nothing was changed.');
  return 0;
}

function whyUnopened(error: Error): string {
  const reasons: Record<string, string> = {
    ENOENT: 'there is no such file',
    EISDIR: 'it is a folder',
    EACCES: 'you may not read it',
  };
  return reasons[errorCodeOf(error) ?? ''] ?? error.message;
}

async function importFile(options: FileOptions, environment: Environment): Promise<number> {
  const { file } = options;
  tell(`Reading ${file}`);
  // One byte past the limit is enough for the reader to refuse a file of any size.
  const bytes = await buffer(createReadStream(file, { end: MAX_FILE_BYTES })).catch(rootCause);
  if (bytes instanceof Error) return refuse(file, whyUnopened(bytes));

  const opened = openPriceList(bytes);
  if (opened.status === 'unreadable') return refuse(file, REFUSALS[opened.code]);
  return withJobs(environment, (runJob) => importOpened(opened, options, runJob));
}

export const importCommand: Command = async (args, environment) => {
  const options = parseImportOptions(args);
  keepHeapFrugal();
  if (options.action === 'import') return importFile(options, environment);

  await withJobs(environment, (runJob) =>
    options.action === 'undo' ? undo(runJob, options) : printHistory(runJob, options),
  );
  return 0;
};
