import type { ImportPreview } from '../server/preview-rows.ts';
import { importApi, persistently } from './import-api.ts';
import type { ReportProgress } from './progress-bar.tsx';
import { sendPhotos, type MatchedPhoto, type PhotoFault } from './send-photos.ts';
import { stage, type StagedList } from './stage-list.ts';

export interface PhotoPlan {
  matched: MatchedPhoto[];
  unmatched: PhotoFault[];
}

export interface FinishedImport {
  /** Undefined: photos alone. */
  list: StagedList | undefined;
  photos: PhotoPlan;
  faults: PhotoFault[];
}

export type ImportEnd =
  | ({ isApplied: true } & FinishedImport)
  | { isApplied: false; preview: ImportPreview };

/** The products first, all or nothing, and then the photos, which need their products. */
export async function runImport(
  list: StagedList | undefined,
  photos: PhotoPlan,
  report: ReportProgress,
): Promise<ImportEnd> {
  const listShare = list ? 1 / (1 + Math.min(photos.matched.length, 4)) : 0;
  // The rows are on the server already, which is half of their way.
  report({
    label: list ? 'Gravando os produtos...' : 'Enviando as imagens...',
    share: listShare / 2,
  });

  const { id, preview } = list ?? (await stage({ fileName: null, rowCount: 0, rejectedCount: 0 }));
  const json = { fingerprint: preview.fingerprint };
  const applied = await persistently(() =>
    importApi.runs[':id'].apply.$post({ param: { id }, json }),
  );
  if (!applied.isApplied) return { isApplied: false, preview: applied.preview };

  const faults = await sendPhotos(id, photos.matched, (share) =>
    report({ label: 'Enviando as imagens...', share: listShare + (1 - listShare) * share }),
  );
  return { isApplied: true, list: list && { ...list, preview: applied.preview }, photos, faults };
}
