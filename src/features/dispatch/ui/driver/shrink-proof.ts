import { MOST_STOP_PHOTO_BYTES } from '../../driver-link.ts';

const SIDES = [960, 640, 400];

/**
 * A photo as a small JPEG in base64, without the camera's metadata. Null when this browser cannot
 * read it. A plain canvas, since old phones have no other.
 */
export async function shrinkProof(file: Blob): Promise<string | null> {
  const bitmap = await createImageBitmap(file).catch(() => null);
  if (!bitmap) return null;
  const canvas = document.createElement('canvas');
  for (const side of SIDES) {
    const scale = Math.min(1, side / Math.max(bitmap.width, bitmap.height));
    canvas.width = Math.ceil(bitmap.width * scale);
    canvas.height = Math.ceil(bitmap.height * scale);
    canvas.getContext('2d')?.drawImage(bitmap, 0, 0, canvas.width, canvas.height);
    const [, base64 = ''] = canvas.toDataURL('image/jpeg', 0.6).split(',');
    if (base64.length * 0.75 <= MOST_STOP_PHOTO_BYTES) return base64;
  }
  return null;
}
