import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { Agent, request, type IncomingMessage } from 'node:http';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { promisify } from 'node:util';
import { findProgram } from '../../bin/launcher/find-program.mjs';
import { tryApt } from '../support/apt.ts';
import { freePort } from '../support/processes.ts';
import { CONNECTIONS, median, medianRate } from './measuring.ts';

const agent = new Agent({ keepAlive: true, maxSockets: CONNECTIONS });

async function get(url: string) {
  const call = request(url, { agent, headers: { 'Accept-Encoding': 'br' } }).end();
  const [answer] = (await once(call, 'response')) as [IncomingMessage];
  if (answer.statusCode !== 200) throw new Error(`${url} answered ${answer.statusCode}.`);
  return { headers: answer.headers, body: await buffer(answer) };
}

/** Pages rendered and compressed a second. No address may come twice. */
export function uncachedRate(urls: string[]) {
  return medianRate(urls, async (url) => {
    const { headers } = await get(url);
    if (!headers['cache-status']?.includes('miss')) throw new Error(`${url} was cached.`);
  });
}

/** A client written in Node is slower than either server, and would make the two look alike. */
async function wrkRate(url: string) {
  if (!findProgram(['wrk'])) await tryApt('wrk');
  if (!findProgram(['wrk'])) throw new Error('Install wrk (apt install wrk, brew install wrk).');
  const options = ['-t1', `-c${CONNECTIONS}`, '-d1s', '-H', 'Accept-Encoding: br'];
  const { stdout } = await promisify(execFile)('wrk', [...options, url]);
  if (/Non-2xx|Socket errors/.test(stdout)) throw new Error(stdout);
  return Number(/Requests\/sec:\s+(\S+)/.exec(stdout)?.[1]);
}

/** Many short turns, so that a change in the machine's speed falls on both servers. */
const TURNS = 11;

const BARE_SERVER = `
  const [file, headers, port] = process.argv.slice(1);
  const [body, head] = [fs.readFileSync(file), JSON.parse(headers)];
  http.createServer((_, out) => out.writeHead(200, head).end(body))
    .listen(port, '127.0.0.1', () => console.log('listening'));`;

/** A cached page a second, taking turns with a bare Node server that sends the same bytes. */
export async function cachedRates(url: string, folder: string) {
  const { headers, body } = await get(url);
  const [file, port] = [join(folder, 'page'), await freePort()];
  writeFileSync(file, body);
  const args = [file, JSON.stringify(headers), String(port)];
  const server = spawn(process.execPath, ['--input-type=commonjs', '-e', BARE_SERVER, ...args]);
  try {
    await once(server.stdout, 'data');
    const [shop, bare] = [[], []] as number[][];
    for (let round = 0; round < TURNS; round++) {
      shop.push(await wrkRate(url));
      bare.push(await wrkRate(`http://127.0.0.1:${port}/`));
    }
    return { shop: Math.round(median(shop)), bare: Math.round(median(bare)) };
  } finally {
    server.kill();
  }
}
