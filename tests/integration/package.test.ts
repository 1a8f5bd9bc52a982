import { execFile } from 'node:child_process';
import { cpSync, existsSync, globSync, mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { packageRoot } from '#host/package-files.ts';
import lockFile from '../../package-lock.json' with { type: 'json' };
import manifest from '../../package.json' with { type: 'json' };
import { Client } from '../support/client.ts';
import { freePort, temporaryFolder } from '../support/processes.ts';

const run = promisify(execFile);
const folder = temporaryFolder();
const installed = join(folder.path, 'node_modules/alicerce');
afterAll(folder.remove);

/** What `npm install TARBALL` leaves behind, without asking a registry. */
beforeAll(async () => {
  const pack = ['pack', '--ignore-scripts', '--silent', '--pack-destination', folder.path];
  const tarball = (await run('npm', pack, { cwd: packageRoot })).stdout.trim();
  mkdirSync(installed, { recursive: true });
  await run('tar', ['-xzf', join(folder.path, tarball), '--strip-components=1', '-C', installed]);

  for (const [path, locked] of Object.entries(lockFile.packages)) {
    if (path === '' || 'dev' in locked || !existsSync(join(packageRoot, path))) continue;
    cpSync(join(packageRoot, path), join(folder.path, path), { recursive: true });
  }
});

test('the package holds the build and no source, tests or data', () => {
  expect(
    globSync(['{src,tests,netlify,.data,.tools,.env}', '**/*.ts'], { cwd: installed }),
  ).toEqual([]);
  expect(readFileSync(join(installed, manifest.bin.alicerce), 'utf8')).toMatch(/^#!.*node\n/);
});

test('`alicerce start` runs the demo shop, keeping its data in the working folder', async () => {
  const workingFolder = join(folder.path, 'minha loja');
  mkdirSync(workingFolder);
  const port = await freePort();
  const command = run(process.execPath, [join(installed, manifest.bin.alicerce), 'start'], {
    cwd: workingFolder,
    env: { OFFLINE: '1', PORT: String(port) },
  });
  onTestFinished(() => void command.child.kill('SIGKILL'));
  const opened = new Promise<void>((resolve) => {
    command.child.stdout?.on('data', (text) => text.includes('Ctrl-C') && resolve());
  });
  await Promise.race([opened, command]);

  const visitor = new Client(`http://127.0.0.1:${port}`);
  const home = await visitor.get('/');
  const [asset = 'no asset'] = /\/_astro\/[\w.-]+/.exec(home.text) ?? [];
  expect(home.status).toBe(200);
  expect((await visitor.get(asset)).status).toBe(200);
  expect((await visitor.get('/api/catalog/products')).body.total).toBeGreaterThan(5000);

  command.child.kill('SIGINT');
  expect((await command).stderr).toContain('The shop is closed.');
  expect(existsSync(join(workingFolder, '.data'))).toBe(true);
  expect(globSync('{.data,.tools,node_modules}', { cwd: installed })).toEqual([]);
});
