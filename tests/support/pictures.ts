import sharp from 'sharp';

/** A transparent PNG with a bar of this size and colour in the middle of wide margins. */
export function logoOf(width: number, height: number, background: string) {
  return sharp({ create: { width, height, channels: 4, background } })
    .extend({ top: 200, right: 20, bottom: 200, left: 20, background: '#0000' })
    .png()
    .toBuffer();
}
