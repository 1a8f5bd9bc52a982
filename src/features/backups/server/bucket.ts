import { createHash } from 'node:crypto';
import { AwsV4Signer } from 'aws4fetch';
import type { Bucket } from '#server/backups/backups-port.ts';
import type { KeptBackup } from '../contracts.ts';

const GIVE_UP_AFTER_MS = 20 * 60_000;

interface Upload {
  body: AsyncIterable<Uint8Array>;
  bytes: number;
}

async function call(
  { url, ...credentials }: Bucket,
  method: 'PUT' | 'GET' | 'DELETE',
  name: string,
  upload?: Upload,
): Promise<Response> {
  const signer = new AwsV4Signer({ ...credentials, service: 's3', method, url: `${url}/${name}` });
  const signed = await signer.sign();
  // S3 takes no body of unknown length.
  if (upload) signed.headers.set('Content-Length', String(upload.bytes));

  const response = await fetch(signed.url, {
    method,
    headers: signed.headers,
    body: upload?.body as BodyInit | undefined,
    duplex: 'half',
    // Without these two, fetch keeps the whole body in memory in case it must send it again.
    redirect: 'error',
    window: null,
    signal: AbortSignal.timeout(GIVE_UP_AFTER_MS),
  } as RequestInit);
  if (response.ok) return response;

  const code = /<Code>(\w+)<\/Code>/.exec(await response.text())?.[1] ?? 'no reason';
  throw new Error(`The bucket answered ${method} with ${response.status} (${code}).`);
}

/** As one file that `alicerce restore` opens. It is then read back and compared. */
export async function copyToBucket(
  bucket: Bucket,
  { name, bytes, sha256 }: KeptBackup,
  body: AsyncIterable<Uint8Array>,
): Promise<void> {
  await (await call(bucket, 'PUT', name, { body, bytes })).body?.cancel();

  const hash = createHash('sha256');
  const copy = await call(bucket, 'GET', name);
  await copy.body?.pipeTo(new WritableStream({ write: (chunk) => void hash.update(chunk) }));
  if (hash.digest('hex') !== sha256) throw new Error('The copy in the bucket is not the backup.');
}

export async function deleteFromBucket(bucket: Bucket, name: string): Promise<void> {
  await (await call(bucket, 'DELETE', name)).body?.cancel();
}
