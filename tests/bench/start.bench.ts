// From typing `npm start` to a shop that answers, with the dependencies and the build in place.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { freePort, temporaryFolder } from '../support/processes.ts';

const RUNS = 5;
const TARGET_SECONDS = 5;

const data = temporaryFolder();
try {
  console.log(`First start, filling the demo shop: ${(await secondsToStart()).toFixed(2)} s`);
  const runs = [];
  for (let run = 0; run < RUNS; run++) runs.push(await secondsToStart());
  runs.sort((a, b) => a - b);

  const median = runs[Math.floor(RUNS / 2)];
  const all = runs.map((seconds) => seconds.toFixed(2)).join(', ');
  console.log(`Second start: median ${median.toFixed(2)} s of ${all} (target ${TARGET_SECONDS} s)`);
  if (median >= TARGET_SECONDS) process.exitCode = 1;
} finally {
  data.remove();
}

async function secondsToStart() {
  const port = await freePort();
  const { PATH, HOME } = process.env;
  const startedAt = performance.now();
  const npm = spawn('npm', ['start'], {
    env: { PATH, HOME, OFFLINE: '1', PORT: String(port), DATA_DIR: data.path },
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  let log = '';
  npm.stderr.on('data', (text) => (log += text));
  const closed = once(npm, 'close');

  while (!(await isHealthy(port))) {
    if (npm.exitCode !== null) throw new Error(`The shop did not start:\n${log}`);
    await sleep(20);
  }
  const seconds = (performance.now() - startedAt) / 1000;
  npm.kill();
  await closed;
  return seconds;
}

function isHealthy(port: number) {
  return fetch(`http://127.0.0.1:${port}/api/health`).then(
    (response) => response.ok,
    () => false,
  );
}
