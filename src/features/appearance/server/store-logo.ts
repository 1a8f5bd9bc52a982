import { fieldsIn } from '#lib/edits.ts';
import { decodePhoto, storePhoto } from '#server/photos/store-photo.ts';
import type { Shop } from '#server/shop.ts';
import { logoFile, logoWidths } from '../logo-files.ts';

export interface StoredLogo {
  imageUrl: string;
  shape: 'square' | 'wide';
}

const WIDE_FROM_RATIO = 1.6;
const DARK_PLATE = '#1b2430';

/** A logo's own background, if it has one. Otherwise white, unless its drawing is light too. */
function plateFor(rgba: Buffer): string {
  if (rgba.readUInt8(3) === 255) return `#${rgba.toString('hex', 0, 3)}`;
  let [drawn, light] = [0, 0];
  for (let at = 0; at < rgba.length; at += 4) {
    if (rgba.readUInt8(at + 3) < 128) continue;
    drawn++;
    if (rgba.readUInt8(at) > 215 && rgba.readUInt8(at + 1) > 200) light++;
  }
  return light > drawn * 0.6 ? DARK_PLATE : '#ffffff';
}

/**
 * Trims a logo and centres it on an opaque plate of one of two shapes. It then shows on any theme
 * and on paper, and a page knows its size before it loads.
 */
export async function storeLogo(shop: Shop, bytes: Uint8Array): Promise<StoredLogo> {
  const { data, raw } = await decodePhoto(bytes, logoWidths.linkPreview);
  const { default: sharp } = await import('sharp');
  const background = plateFor(await sharp(data, { raw }).ensureAlpha().raw().toBuffer());
  const flat = await sharp(data, { raw }).flatten({ background }).png().toBuffer();
  // Trimming refuses a picture under three pixels a side.
  const drawing = Math.min(raw.width, raw.height) < 3 ? sharp(flat) : sharp(flat).trim();
  const trimmed = await drawing.toBuffer({ resolveWithObject: true });

  const plate = (width: number, height: number, margin: number): Promise<Buffer> =>
    sharp(trimmed.data)
      .resize(width - 2 * margin, height - 2 * margin, { fit: 'contain', background })
      .extend({ top: margin, right: margin, bottom: margin, left: margin, background })
      .png()
      .toBuffer();

  const isWide = trimmed.info.width / trimmed.info.height >= WIDE_FROM_RATIO;
  const { icon, letterhead, linkPreview } = logoWidths;
  const copies = {
    icon: await plate(icon, icon, 12),
    letterhead: await plate(letterhead, isWide ? letterhead / 3 : letterhead, isWide ? 16 : 40),
    linkPreview: await plate(linkPreview, 630, 110),
  };
  const imageUrl = await storePhoto(shop, copies.letterhead);
  for (const use of fieldsIn(copies)) {
    const key = logoFile(imageUrl, use)?.split('/').at(-1) ?? '';
    await shop.photos.put(key, new Uint8Array(copies[use]));
  }
  return { imageUrl, shape: isWide ? 'wide' : 'square' };
}
