// Loading and compiling the code is most of what a command or a short-lived shop costs. So a worker
// keeps the processes that ran one, and runs the next there. All but the code is new each time:
// the variables, the port, the connections, the page cache and the timers.

import type { Socket } from 'node:net';
import { join } from 'node:path';
import { nodeSettingsFor } from '../../bin/launcher/node-settings.mjs';
import { environmentFor, spawnNode, type ShopProcess, type Variables } from './processes.ts';

type Runner = ReturnType<typeof spawnNode>;

const RUNNER = join(import.meta.dirname, 'run-in-turn.ts');
/** What follows a command's own output: its exit code, which has one digit, and a null character. */
const ENDING_LENGTH = 2;

const idle = { shops: [] as Runner[], commands: [] as Runner[] };

/** An idle process must not keep its worker alive. */
function setAwaited({ child }: Runner, isAwaited: boolean) {
  for (const handle of [child, child.stdin, child.stdout, child.stderr] as Socket[]) {
    if (isAwaited) handle.ref();
    else handle.unref();
  }
}

function begin(pool: Runner[], args: string[], variables: Variables) {
  // Without the limits that keep a real shop small, which cost time.
  const runner = pool.pop() ?? spawnNode([...nodeSettingsFor().flags, RUNNER], {});
  const { child, output, untilPrinted } = runner;
  setAwaited(runner, true);
  Object.assign(output, { stdout: '', stderr: '' });
  child.stdin.write(`${JSON.stringify({ args, variables: environmentFor(variables) })}\n`);

  async function untilDone() {
    const isAlive = (await untilPrinted('stdout', '\0')) && (await untilPrinted('stderr', '\0'));
    if (!isAlive) return runner.ended;
    return {
      exitCode: Number(output.stdout.at(-ENDING_LENGTH)),
      stdout: output.stdout.slice(0, -ENDING_LENGTH),
      stderr: output.stderr.slice(0, -ENDING_LENGTH),
    };
  }

  function giveBack() {
    if (!child.stdin.writable) return;
    setAwaited(runner, false);
    pool.push(runner);
  }

  return { ...runner, done: untilDone(), giveBack };
}

/** As `runCli`. */
export function runWarmCli(args: string[], variables: Variables) {
  const { done, giveBack } = begin(idle.commands, args, variables);
  return done.finally(giveBack);
}

/** As `spawnShop`. */
export async function spawnWarmShop(variables: Variables): Promise<ShopProcess> {
  const run = begin(idle.shops, ['start'], variables);
  const { child, output, done } = run;
  const isOpen = await Promise.race([run.untilPrinted('stdout', 'Ctrl-C'), done.then(() => false)]);
  if (!isOpen) {
    run.giveBack();
    throw new Error(`The shop did not start: ${output.stderr}`);
  }

  return {
    pid: child.pid,
    output,
    stop(signal = 'SIGTERM') {
      child.kill(signal);
      child.stdin.destroy();
      return run.ended.then(() => done);
    },
    async release() {
      child.kill('SIGTERM');
      await done.finally(run.giveBack);
    },
  };
}
