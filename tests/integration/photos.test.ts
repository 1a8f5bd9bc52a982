import sharp from 'sharp';
import { expect, test } from 'vitest';
import { photoFolder } from '#host/data/photo-folder.ts';
import { deleteUnusedPhotos } from '#server/photos/delete-unused-photos.ts';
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

async function uploaded(width: number): Promise<string> {
  return (await upload(await picture(width, 100).png().toBuffer())).body.imageUrl;
}

test('a product shows up to six photos, and the next one replaces a main photo that is removed', async () => {
  const [main, ...others] = await Promise.all([101, 102, 103, 104, 105, 106, 107].map(uploaded));
  const { id } = await shop.product({ imageUrl: main });
  const edit = (changes: object, seen: object) =>
    admin.send('PATCH', `/api/admin/products/${id}`, { changes, seen });

  expect((await edit({ morePhotos: others }, { morePhotos: [] })).status).toBe(400);
  expect((await edit({ morePhotos: ['javascript:alert(1)'] }, { morePhotos: [] })).status).toBe(
    400,
  );
  const morePhotos = others.slice(0, 5);
  expect((await edit({ morePhotos }, { morePhotos: [] })).status).toBe(200);
  const { text } = await shop.visitor().get(`/produto/${id}`);
  expect(text.match(/name="foto"/g)).toHaveLength(6);

  expect((await edit({ imageUrl: null }, { imageUrl: main })).body).toMatchObject({
    imageUrl: morePhotos[0],
    morePhotos: morePhotos.slice(1),
  });
});

test('link previews get a square JPEG, even of a small and wide photo', async () => {
  const { id } = await shop.product({ imageUrl: await uploaded(300) });
  const { text } = await shop.visitor().get(`/produto/${id}`);
  const [, address = ''] = /property="og:image" content="([^"]+)"/.exec(text) ?? [];
  const jpeg = await (await fetch(address)).bytes();
  expect(await sharp(jpeg).metadata()).toMatchObject({ format: 'jpeg', width: 800, height: 800 });
  expect((await shop.visitor().get(`/api/square-photos/${'0'.repeat(32)}.jpg`)).status).toBe(404);
});

test('a photo that nothing has shown for a month is deleted, and no other', async () => {
  const widths = [201, 202, 203, 204, 205, 206];
  const [unused, main, second, logo, usedLater, sentAgain] = await Promise.all(
    widths.map(uploaded),
  );
  await shop.product({ imageUrl: main, morePhotos: [second], isActive: false });
  await shop.sql(
    `insert into site_settings (setting_key, setting_value, setting_group, label) values ('any_picture', $1, 'appearance', 'Logo')`,
    logo,
  );
  async function aDayLater() {
    await shop.sql(`update chore_turns set started_at = now() - interval '25 hours'`);
    await deleteUnusedPhotos({ db: shop.db, photos: photoFolder(shop.dataDir) });
  }
  const statusOf = async (url: string) => (await fetch(shop.url + url)).status;

  await aDayLater();
  await aDayLater();
  expect(await statusOf(unused)).toBe(200);

  await shop.sql(`update unused_photos set since = now() - interval '31 days'`);
  await shop.product({ imageUrl: usedLater });
  await uploaded(206);
  await aDayLater();
  const left = await photoFolder(shop.dataDir).keys();
  const filesOf = (url: string) => left.filter((key) => url.includes(key.slice(0, 32))).length;
  expect([unused, main, second, logo, usedLater, sentAgain].map(filesOf)).toEqual([
    0, 3, 3, 3, 3, 3,
  ]);
});
