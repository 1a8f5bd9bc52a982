import { createHash } from 'node:crypto';
import Papa from 'papaparse';
import type { Client } from '../client.ts';

export interface Question {
  /** An e-mail address, or null for a visitor. */
  asker: string | null;
  path: string;
}

export interface Reply extends Question {
  body: ReturnType<typeof JSON.parse>;
}

/** A page may be redrawn. What it has to keep is its amounts and days. */
function figuresIn(html: string) {
  const [main = ''] = /<main.*<\/main>/s.exec(html) ?? [];
  const figures = main.replaceAll(/<[^>]*>/g, ' ').match(/R\$\s[\d.]+,\d\d|\d\d\/\d\d\/\d{4}/g);
  return Object.fromEntries((figures ?? []).map((figure) => [figure, 'shown']));
}

/** What a route answers, in a form that can be kept as JSON and compared field by field. */
export async function ask(client: Client, path: string): Promise<Reply['body']> {
  const { status, headers, text, body } = await client.get(path);
  if (status !== 200) throw new Error(`${path} answered ${status}: ${text}`);

  const type = headers.get('Content-Type') ?? '';
  if (type.includes('csv')) return Papa.parse(text, { header: true, skipEmptyLines: true }).data;
  if (type.includes('html')) return figuresIn(text);
  if (type.includes('json')) return body;
  const bytes = await (await fetch(client.url + path)).bytes();
  return { type, sha256: createHash('sha256').update(bytes).digest('hex') };
}
