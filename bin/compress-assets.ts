// Brotli's best setting makes the scripts a seventh smaller than the one that the host can afford
// while it answers. Netlify compresses by itself, so these copies are not among its files.
import { glob, mkdir, readFile, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { brotliCompress } from 'node:zlib';

export async function compressAssets(from: string, to: string): Promise<void> {
  const files = await Array.fromAsync(glob('_astro/*.{js,css}', { cwd: from }));
  await Promise.all(
    files.map(async (file) => {
      const compressed = await promisify(brotliCompress)(await readFile(join(from, file)));
      await mkdir(dirname(join(to, file)), { recursive: true });
      await writeFile(join(to, `${file}.br`), compressed);
    }),
  );
}
