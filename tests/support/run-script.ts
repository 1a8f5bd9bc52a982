import { spawn } from 'node:child_process';
import { once } from 'node:events';

/**
 * Runs a Node script and says whether it passed. With `holdOutput` it prints only once it is done,
 * so that scripts running side by side do not interleave.
 */
export async function runScript(command: string[], { holdOutput = false } = {}): Promise<boolean> {
  const child = spawn(process.execPath, ['--disable-warning=ExperimentalWarning', ...command], {
    stdio: holdOutput ? ['ignore', 'pipe', 'pipe'] : 'inherit',
  });
  const output: Buffer[] = [];
  for (const stream of [child.stdout, child.stderr]) {
    stream?.on('data', (chunk: Buffer) => output.push(chunk));
  }
  const [exitCode] = await once(child, 'close');
  process.stdout.write(Buffer.concat(output));
  return exitCode === 0;
}
