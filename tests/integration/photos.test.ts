import sharp from 'sharp';
import { expect, test } from 'vitest';
import { downloadPhoto } from '#server/photos/download-photo.ts';
import { shopForThisFile } from '#tests/support/file-shop.ts';
import { siteForThisFile } from '#tests/support/local-site.ts';

const picture = (width: number, height: number) =>
  sharp({ create: { width, height, channels: 3, background: 'orange' } });
const png = await picture(300, 200).png().toBuffer();

const site = await siteForThisFile(({ url }, response) => {
  if (url === '/foto.png') response.end(png);
  else if (url === '/atalho') response.writeHead(302, { Location: '/foto.png' }).end();
  else response.writeHead(404).end();
});
const shop = await shopForThisFile();
const admin = await shop.admin();
const upload = (bytes: Uint8Array) =>
  admin.post('/api/photos', bytes, { 'Content-Type': 'image/jpeg' });
const copy = (url: string) => admin.post('/api/photos/from-url', { url });

test('a photo is served upright, small, without metadata and for ever', async () => {
  const sideways = picture(2000, 1000).withMetadata({ orientation: 6 }).jpeg();
  const { imageUrl } = (await upload(await sideways.toBuffer())).body;
  const { id } = await shop.product({ imageUrl });
  const [, srcset = ''] =
    /srcset="([^"]+)"/.exec((await shop.visitor().get(`/produto/${id}`)).text) ?? [];

  const heights = [];
  for (const candidate of srcset.split(', ')) {
    const response = await fetch(shop.url + candidate.split(' ')[0]);
    expect(response.headers.get('Cache-Control')).toContain('immutable');
    const { format, width, height, exif } = await sharp(await response.bytes()).metadata();
    expect({ format, width, exif }).toEqual({ format: 'webp', width: height / 2, exif: undefined });
    heights.push(height);
  }
  expect(heights).toEqual([160, 400, 800]);
});

test('what is not a sound photo of a sane size is refused, whatever it claims to be', async () => {
  const codeFor = async (bytes: Uint8Array) => (await upload(bytes)).body.error.code;
  expect(
    await codeFor(Buffer.from('<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>')),
  ).toBe('PHOTO_UNREADABLE');
  expect(await codeFor(png.subarray(0, 60))).toBe('PHOTO_UNREADABLE');
  expect(await codeFor(await picture(8000, 7000).png().toBuffer())).toBe('PHOTO_TOO_LARGE');
});

test('a photo is copied from an address, or kept as external when https fails', async () => {
  const { imageUrl } = (await upload(png)).body;
  expect((await copy(`${site.url}/atalho`)).body).toEqual({ imageUrl, isExternal: false });
  expect((await copy(`${site.url}/sumiu`)).body.error.code).toBe('PHOTO_UNREACHABLE');

  const noTls = `${site.url.replace('http:', 'https:')}/foto.png`;
  expect((await copy(noTls)).body).toEqual({ imageUrl: noTls, isExternal: true });
});

test('a shop that is online fetches nothing from its own machine', async () => {
  site.requests.length = 0;
  for (const origin of [site.url, site.url.replace('127.0.0.1', 'localhost')]) {
    await expect(downloadPhoto(`${origin}/foto.png`, 'public')).rejects.toThrow('out of reach');
  }
  expect(site.requests).toEqual([]);
});
