import { quoted } from '#features/import/reading/cell-text.ts';
import type { PastImport } from '#features/import/server/list-imports.ts';
import { formatDateTime } from '#lib/dates.ts';
import { SetupError } from '#server/setup-error.ts';
import { print, tell } from './command.ts';
import type { RunJob } from './jobs.ts';

const SHORT_ID_LENGTH = 8;

function describe(past: PastImport): string {
  return [
    past.id.slice(0, SHORT_ID_LENGTH),
    formatDateTime(past.appliedAt),
    past.fileName === null ? 'photos' : quoted(past.fileName),
    `${past.created} created, ${past.updated} updated, ${past.photos} photos`,
    ...(past.isUndone ? ['(undone)'] : []),
  ].join('  ');
}

export async function printHistory(runJob: RunJob, { asJson }: { asJson: boolean }): Promise<void> {
  const history = await runJob('listImports', undefined);
  print(asJson ? JSON.stringify(history) : history.map(describe).join('\n') || 'No imports yet.');
}

/** `last` stays the same import once it is undone, so that repeating the command does nothing. */
function find(history: readonly PastImport[], which: string): PastImport | undefined {
  if (which === 'last')
    return history.find(({ created, updated, photos }) => created + updated + photos > 0);
  return which.length < SHORT_ID_LENGTH
    ? undefined
    : history.find(({ id }) => id.startsWith(which));
}

export async function undo(
  runJob: RunJob,
  { which, asJson }: { which: string; asJson: boolean },
): Promise<void> {
  const past = find(await runJob('listImports', undefined), which);
  if (!past)
    throw new SetupError(`There is no import "${which}" to undo; see: alicerce import --history`);
  if (!past.canUndo && !past.isUndone)
    throw new SetupError('That import is too old to undo, or changed nothing.');

  tell(`${past.isUndone ? 'Nothing to do for' : 'Undoing'} ${describe(past)}`);
  const report = await runJob('undoImport', past.id);
  const lines = [
    ...report.kept.map(({ reference, name, reason }) => `${reference} ${quoted(name)}: ${reason}`),
    `${report.restored} restored, ${report.removed} removed, ${report.keptCount} left alone.`,
  ];
  print(asJson ? JSON.stringify(report) : lines.join('\n'));
}
