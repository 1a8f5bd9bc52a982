import { createHash } from 'node:crypto';
import type { KeptBackup } from '../contracts.ts';

interface Fingerprinter {
  /** Passes the bytes on unchanged. */
  through: (chunks: AsyncIterable<Uint8Array>) => AsyncGenerator<Uint8Array>;
  result: () => Pick<KeptBackup, 'bytes' | 'sha256'>;
}

export function fingerprinter(): Fingerprinter {
  const hash = createHash('sha256');
  let bytes = 0;
  return {
    async *through(chunks) {
      for await (const chunk of chunks) {
        hash.update(chunk);
        bytes += chunk.length;
        yield chunk;
      }
    },
    result: () => ({ bytes, sha256: hash.copy().digest('hex') }),
  };
}
