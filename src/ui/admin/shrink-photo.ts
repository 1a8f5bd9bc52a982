import { PHOTO_SIDES } from '#lib/photo-variants.ts';

/** Twice the largest variant, so that the server's own resizing still has detail to work with. */
const LONGEST_SIDE = 2 * Math.max(...PHOTO_SIDES);
const SMALL_ENOUGH_BYTES = 300 * 1024;

/**
 * A phone's photo, made small enough to send. What is already small, or what this browser cannot
 * decode, goes as it is: the server is the judge of what is a photo.
 */
export async function shrinkPhoto(file: Blob): Promise<Blob> {
  if (file.size <= SMALL_ENOUGH_BYTES) return file;
  try {
    const bitmap = await createImageBitmap(file);
    const scale = Math.min(1, LONGEST_SIDE / Math.max(bitmap.width, bitmap.height));
    const canvas = new OffscreenCanvas(
      Math.ceil(bitmap.width * scale),
      Math.ceil(bitmap.height * scale),
    );
    const context = canvas.getContext('2d');
    if (!context) return file;
    // JPEG is the one small format that every browser writes, and it turns transparency black.
    context.fillStyle = 'white';
    context.fillRect(0, 0, canvas.width, canvas.height);
    context.imageSmoothingQuality = 'high';
    context.drawImage(bitmap, 0, 0, canvas.width, canvas.height);
    bitmap.close();
    return await canvas.convertToBlob({ type: 'image/jpeg', quality: 0.88 });
  } catch {
    return file;
  }
}
