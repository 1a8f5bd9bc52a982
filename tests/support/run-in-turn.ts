// Runs the built `alicerce` command once for each line of its input, which holds the arguments and
// the variables. After each, it prints a null character on both outputs, the exit code before it.
import { createInterface } from 'node:readline';

const command = new URL('../../build/cli.mjs', import.meta.url);

for await (const line of createInterface(process.stdin)) {
  const { args, variables } = JSON.parse(line);
  process.argv.splice(2, Infinity, ...args);
  for (const name of Object.keys(process.env)) delete process.env[name];
  Object.assign(process.env, variables);

  // Under a new address the entry runs again, while all that it imports stays loaded.
  await import(`${command.href}?${crypto.randomUUID()}`);

  process.removeAllListeners('SIGINT').removeAllListeners('SIGTERM');
  process.stdout.removeAllListeners('error');
  for (const output of [process.stdout, process.stderr]) output.write(`${process.exitCode}\0`);
}
