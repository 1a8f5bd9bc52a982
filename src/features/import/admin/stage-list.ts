import type { NewImport } from '../contracts.ts';
import type { Choices, ProductRow, Question, Unreadable } from '../reading/price-list.ts';
import { describeRemembered, toRemember, withRemembered } from '../remembered-choices.ts';
import type { ImportPreview } from '../server/preview-rows.ts';
import { HeldFile } from './held-file.ts';
import { importApi, persistently } from './import-api.ts';
import type { ReportProgress } from './progress-bar.tsx';
import type { ListSummary } from './reading-desk.ts';
import { withReader } from './with-reader.ts';

/** What the owner has said about this file so far. */
export interface Instructions {
  choices: Choices;
  /** Read it as if nothing were remembered for its header. */
  forgets: boolean;
  updatesLookAlikes?: boolean;
}

export interface Staged {
  id: string;
  preview: ImportPreview;
}

export interface StagedList extends Staged, ListSummary {
  status: 'staged';
  /** A phrase for each remembered choice that was used. */
  recalled: string[];
}

export type Staging = Unreadable | { status: 'ambiguous'; question: Question } | StagedList;

/** Sends the rows to the server, which changes nothing in the shop, and asks what they would do. */
export async function stage(
  file: NewImport,
  nextChunk?: () => Promise<ProductRow[] | undefined>,
  onSent?: (share: number) => void,
): Promise<Staged> {
  const param = await persistently(() => importApi.runs.$post({ json: file }));
  const run = importApi.runs[':id'];
  let sent = 0;
  for (let position = 0; ; position++) {
    const rows = await nextChunk?.();
    if (!rows) break;
    await persistently(() => run.chunks.$post({ param, json: { position, rows } }));
    sent += rows.length;
    onSent?.(sent / file.rowCount);
  }
  return { id: param.id, preview: await persistently(() => run.preview.$get({ param })) };
}

export function stageList(
  file: File,
  { choices: given, forgets, updatesLookAlikes }: Instructions,
  report: ReportProgress,
  signal: AbortSignal,
): Promise<Staging> {
  return withReader(signal, async (ask) => {
    report({ label: 'Lendo o arquivo...', share: 0 });
    const opened = await ask('open', file);
    if (opened.status === 'unreadable') return opened;

    const { header } = opened;
    const remembered = forgets
      ? {}
      : await persistently(() => importApi['remembered-choices'].$post({ json: { header } }));
    const choices = withRemembered(given, remembered, header);
    const list = await ask('read', choices);
    if (list.status !== 'read') return list;

    const onSent = (share: number): void =>
      report({ label: 'Comparando com o catálogo...', share: 0.2 + 0.7 * share });
    onSent(0);
    const announcement = {
      fileName: file.name,
      rowCount: list.rowCount,
      rejectedCount: list.rejected.length,
      updatesLookAlikes,
      sentDigest: file instanceof HeldFile ? file.digest : undefined,
      lesson: { header, choices: toRemember(choices) },
    };
    const staged = await stage(announcement, () => ask('nextChunk'), onSent);
    return {
      ...list,
      ...staged,
      status: 'staged',
      recalled: describeRemembered(given, remembered, header),
    };
  });
}
