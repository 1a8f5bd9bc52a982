import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { AwsClient } from 'aws4fetch';
import { fromCondaForge } from '../../bin/launcher/conda.mjs';
import { findProgram } from '../../bin/launcher/find-program.mjs';
import { goOn } from './apt.ts';
import { freePort, temporaryFolder } from './processes.ts';

const CONDA_MAJOR = 4;
const SERVERS = ['master', 'volume', 'filer', 's3'];
const KEYS = { accessKey: 'loja', secretKey: 'segredo-do-balde' };

/** The machine's SeaweedFS, else conda-forge's. Undefined when there is no way to get one. */
export async function findSeaweed() {
  const onPath = findProgram(['weed']);
  if (onPath) return onPath;
  const programs = await fromCondaForge('seaweedfs', CONDA_MAJOR, '').catch(goOn);
  return programs && findProgram(['weed'], [programs]);
}

/** A real S3 server with one bucket, which checks signatures. It listens and calls on loopback only. */
export async function startBucket(weed: string) {
  const folder = temporaryFolder();
  const identity = {
    name: 'loja',
    credentials: [KEYS],
    actions: ['Admin', 'Read', 'Write', 'List'],
  };
  writeFileSync(join(folder.path, 's3.json'), JSON.stringify({ identities: [identity] }));
  const ports: Record<string, number> = {};
  for (const server of SERVERS) {
    ports[`${server}.port`] = await freePort();
    ports[`${server}.port.grpc`] = await freePort();
  }
  const options = {
    ...ports,
    ip: '127.0.0.1',
    'ip.bind': '127.0.0.1',
    'master.telemetry': false,
    'master.volumeSizeLimitMB': 64,
    'master.electionTimeout': '500ms',
    'volume.max': 30,
    'filer.localSocket': 'filer.sock',
    's3.localSocket': 's3.sock',
    's3.config': 's3.json',
    's3.port.iceberg': 0,
    s3: true,
    dir: folder.path,
  };
  const flags = Object.entries(options).map(([name, value]) => `-${name}=${value}`);
  const child = spawn(weed, ['server', ...flags], {
    cwd: folder.path,
    env: { HOME: folder.path, TMPDIR: folder.path },
    stdio: 'ignore',
  });
  const exited = once(child, 'exit');
  const kill = () => child.kill('SIGKILL');
  process.once('exit', kill);

  const url = `http://127.0.0.1:${ports['s3.port']}/copias`;
  const client = new AwsClient({
    accessKeyId: KEYS.accessKey,
    secretAccessKey: KEYS.secretKey,
    service: 's3',
    retries: 0,
  });
  while (!(await client.fetch(url, { method: 'PUT' }).catch(() => null))?.ok) {
    if (child.exitCode !== null) throw new Error('SeaweedFS did not start.');
    await sleep(200);
  }

  return {
    variables: {
      BACKUP_BUCKET_URL: `${url}/loja`,
      BACKUP_BUCKET_KEY_ID: KEYS.accessKey,
      BACKUP_BUCKET_SECRET: KEYS.secretKey,
    },
    names: async (): Promise<string[]> =>
      (await (await client.fetch(`${url}?list-type=2`)).text()).match(/(?<=<Key>loja\/)[^<]+/g) ??
      [],
    read: async (name: string) =>
      Buffer.from(await (await client.fetch(`${url}/loja/${name}`)).bytes()),
    async stop() {
      process.off('exit', kill);
      kill();
      await exited;
      folder.remove();
      // It has no option to put these elsewhere.
      for (const server of SERVERS) {
        rmSync(`/tmp/seaweedfs-${server}-grpc-${ports[`${server}.port.grpc`]}.sock`, {
          force: true,
        });
      }
    },
  };
}
