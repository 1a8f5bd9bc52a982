import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { rm } from 'node:fs/promises';
import { createServer, request, type IncomingMessage, type ServerResponse } from 'node:http';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { readIfPresent, writeWhole } from '#host/data/data-folder.ts';
import { closeServer, listen } from '#host/listen.ts';
import { rootCause } from '#server/log.ts';
import { SetupError } from '#server/setup-error.ts';
import type { JobName } from './jobs.ts';

// One process owns an embedded database, so a command run beside a live shop hands its jobs to it.
// The way in is a loopback port and a token, both in a file that only the data's owner can read.

export type AnyJobRunner = (name: JobName, input: unknown) => Promise<unknown>;

interface Address {
  port: number;
  token: string;
}

interface Outcome {
  result?: unknown;
  failure?: string;
}

function addressFile(dataDir: string): string {
  return join(dataDir, 'host.json');
}

/** Returns the function that stops accepting them. */
export async function acceptJobs(dataDir: string, run: AnyJobRunner): Promise<() => Promise<void>> {
  const token = randomBytes(32).toString('hex');

  async function outcomeOf(incoming: IncomingMessage): Promise<Outcome> {
    try {
      const { name, input } = (await json(incoming)) as { name?: JobName; input: unknown };
      return { result: name && (await run(name, input)) };
    } catch (error) {
      if (error instanceof SetupError) return { failure: error.message };
      return { failure: `The running shop could not do it: ${rootCause(error).message}` };
    }
  }

  function handle(incoming: IncomingMessage, outgoing: ServerResponse): void {
    if (incoming.headers.authorization !== token) outgoing.writeHead(403).end();
    else void outcomeOf(incoming).then((outcome) => outgoing.end(JSON.stringify(outcome)));
  }

  const server = createServer(handle);
  const address: Address = { port: await listen(server, 0), token };
  await writeWhole(addressFile(dataDir), JSON.stringify(address));
  return async () => {
    await rm(addressFile(dataDir), { force: true });
    await closeServer(server);
  };
}

/** Not `fetch`, which gives up on an answer after five minutes. */
async function send({ port, token }: Address, job: object): Promise<Outcome> {
  const headers = { authorization: token };
  const call = request({ host: '127.0.0.1', port, method: 'POST', headers, agent: false });
  const [answer] = (await once(call.end(JSON.stringify(job)), 'response')) as [IncomingMessage];
  return (await json(answer)) as Outcome;
}

/** Null when no shop answers: it is still starting, or the file is a dead one's. */
export async function reachRunningShop(dataDir: string): Promise<AnyJobRunner | null> {
  const file = await readIfPresent(addressFile(dataDir));
  if (!file) return null;
  const address = JSON.parse(file.toString()) as Address;
  if (!(await send(address, {}).catch(() => null))) return null;

  return async (name, input) => {
    const outcome = await send(address, { name, input }).catch((cause: unknown) => {
      throw new SetupError('The running shop stopped before it answered; run the command again.', {
        cause,
      });
    });
    if (outcome.failure) throw new SetupError(outcome.failure);
    return outcome.result;
  };
}
