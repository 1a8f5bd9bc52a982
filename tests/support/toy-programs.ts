/** Stand-ins for what the launcher runs. Each notes its call, and hangs or fails when told to. */

const prelude = (name: string) => `
const fs = process.getBuiltinModule('node:fs');
const args = process.argv.slice(2);
const write = (file, text) => {
  fs.mkdirSync(process.getBuiltinModule('node:path').dirname(file), { recursive: true });
  fs.writeFileSync(file, text, { mode: 0o755 });
};
const onPrivateNode = process.env.PRIVATE_NODE === '1';
fs.appendFileSync(process.env.CALLS, JSON.stringify({ name: '${name}', args, onPrivateNode }) + '\\n');
const finish = (work) => {
  console.log('${name} at work');
  if (process.env.FAIL === '${name}') process.exit(1);
  setTimeout(work, process.env.HANG === '${name}' ? 60_000 : Number(process.env.DELAY_MS ?? 0));
};`;

export const CONDA = `#!${process.execPath}
${prelude('conda')}
const node = args[args.indexOf('--prefix') + 1] + '/bin/node';
write(node, 'half a download');
finish(() => write(node, '#!/bin/sh\\nPRIVATE_NODE=1 exec "${process.execPath}" "$@"'));`;

export const NPM = `#!/usr/bin/env node
${prelude('npm')}
fs.rmSync('node_modules', { recursive: true, force: true });
const { packages } = JSON.parse(fs.readFileSync('package-lock.json', 'utf8'));
for (const [folder, { version, os }] of Object.entries(packages)) {
  const skipped = !folder || folder === process.env.NPM_SKIPS || os?.includes('aix');
  if (!skipped) write(folder + '/package.json', JSON.stringify({ version }));
}
finish(() => write('node_modules/.package-lock.json', '{}'));`;

/** Prints what it was given; with `wait`, stays up and takes a while to close after a signal. */
export const COMMANDS = `
const args = process.argv.slice(2);
const onPrivateNode = process.env.PRIVATE_NODE === '1';
if (args.includes('wait')) {
  setTimeout(() => {}, 60_000);
  for (const signal of ['SIGINT', 'SIGTERM']) {
    process.on(signal, () => {
      console.log(signal);
      setTimeout(() => process.stdout.write('closed\\n', () => process.exit(0)), 300);
    });
  }
  console.log('waiting');
} else {
  process.emitWarning('SQLite is experimental', 'ExperimentalWarning');
  console.log(JSON.stringify({ args, cwd: process.cwd(), onPrivateNode }));
  process.exitCode = Number(process.env.EXIT_CODE ?? 0);
}`;

export const BUILD = `
${prelude('build')}
write('dist/index.html', '');
write('build/cli.mjs', ${JSON.stringify(COMMANDS)});
finish(() => {});`;
