import { messageOf } from '#lib/api.ts';
import { shrinkPhoto } from '#ui/admin/shrink-photo.ts';
import { jsonBytes } from '../chunks.ts';
import { BYTES_PER_BATCH, PHOTOS_PER_BATCH } from '../photo-limits.ts';
import { persistently, photosApi } from './import-api.ts';

export interface MatchedPhoto {
  file: File;
  references: string[];
}

export interface PhotoFault {
  name: string;
  reason: string;
}

const bytesOf = ({ file, references }: MatchedPhoto): number => file.size + jsonBytes(references);

/** Shrinks only as many as the next batch takes, so that thousands never sit in memory. */
async function* shrunkInBatches(
  photos: readonly MatchedPhoto[],
  onShrunk: () => void,
): AsyncGenerator<MatchedPhoto[]> {
  let batch: MatchedPhoto[] = [];
  for (const { file, references } of photos) {
    const photo = { file: new File([await shrinkPhoto(file)], file.name), references };
    const bytes = [...batch, photo].reduce((sum, each) => sum + bytesOf(each), 0);
    if (batch.length === PHOTOS_PER_BATCH || (batch.length > 0 && bytes > BYTES_PER_BATCH)) {
      yield batch;
      batch = [];
    }
    batch.push(photo);
    onShrunk();
  }
  if (batch.length > 0) yield batch;
}

/** A reason or null for each photo. When the batch fails, all that is left of it has that reason. */
async function sendBatch(id: string, batch: readonly MatchedPhoto[]): Promise<(string | null)[]> {
  const reasons: (string | null)[] = [];
  while (reasons.length < batch.length) {
    const rest = batch.slice(reasons.length);
    const form = {
      'photos[]': rest.map(({ file }) => file),
      references: JSON.stringify(rest.map(({ references }) => references)),
    };
    try {
      reasons.push(
        ...(await persistently(() => photosApi[':id'].$post({ param: { id }, form }))).faults,
      );
    } catch (error) {
      reasons.push(...rest.map(() => messageOf(error)));
    }
  }
  return reasons;
}

/** Returns the photos that did not reach the shop. Shrinking is half of a photo's progress. */
export async function sendPhotos(
  importId: string,
  photos: readonly MatchedPhoto[],
  onProgress: (share: number) => void,
): Promise<PhotoFault[]> {
  let halves = 0;
  const advance = (count: number): void => onProgress((halves += count) / (2 * photos.length));

  const faults: PhotoFault[] = [];
  for await (const batch of shrunkInBatches(photos, () => advance(1))) {
    const reasons = await sendBatch(importId, batch);
    for (const [at, { file }] of batch.entries()) {
      const reason = reasons[at];
      if (reason) faults.push({ name: file.name, reason });
    }
    advance(batch.length);
  }
  return faults;
}
