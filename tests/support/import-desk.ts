import sharp from 'sharp';
import { inChunks } from '#features/import/chunks.ts';
import type { Client } from './client.ts';
import { read, type File } from './price-lists.ts';

export function photoOf(background: string, format: 'jpeg' | 'png' | 'webp' = 'jpeg') {
  const create = { width: 60, height: 40, channels: 3, background } as const;
  return sharp({ create }).toFormat(format).toBuffer();
}

/** The import API, called as the screen calls it. */
export function importDesk(admin: Client) {
  const path = (id: string, step: string) => `/api/import/runs/${id}/${step}`;

  async function announce(rowCount: number, extra: object = {}): Promise<string> {
    const file = { fileName: 'lista.csv', rowCount, rejectedCount: 0, ...extra };
    return (await admin.post('/api/import/runs', file)).body.id;
  }
  const send = (id: string, position: number, rows: unknown[]) =>
    admin.post(path(id, 'chunks'), { position, rows });
  const preview = (id: string) => admin.get(path(id, 'preview'));
  const apply = (id: string, fingerprint: string) => admin.post(path(id, 'apply'), { fingerprint });

  async function stage(file: File, extra?: object) {
    const { rows } = read(file);
    const id = await announce(rows.length, extra);
    for (const [position, chunk] of [...inChunks(rows)].entries()) await send(id, position, chunk);
    const { status, body, text } = await preview(id);
    if (status !== 200) throw new Error(`No preview: ${text}`);
    return { id, preview: body, apply: () => apply(id, body.fingerprint) };
  }

  return {
    announce,
    send,
    preview,
    apply,
    stage,
    /** Stages and applies a file that is expected to go through. Returns the import's id. */
    async run(file: File, extra?: object) {
      const staged = await stage(file, extra);
      const { body, text } = await staged.apply();
      if (!body.isApplied) throw new Error(`Not applied: ${text}`);
      return staged.id;
    },
    async sendPhotos(id: string, ...photos: [bytes: Uint8Array, ...references: string[]][]) {
      const form = new FormData();
      for (const [bytes] of photos)
        form.append('photos[]', new Blob([new Uint8Array(bytes)]), 'foto');
      form.append('references', JSON.stringify(photos.map(([, ...references]) => references)));
      const encoded = new Response(form);
      const headers = { 'Content-Type': encoded.headers.get('Content-Type') ?? '' };
      return admin.post(`/api/photos/imports/${id}`, await encoded.bytes(), headers);
    },
    undo: (id: string) => admin.post(path(id, 'undo')),
    history: async () => (await admin.get('/api/import/history')).body.items,
  };
}
