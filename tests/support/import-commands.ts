import { mkdtempSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { bytesOf, type File } from './price-lists.ts';
import type { Variables } from './processes.ts';
import { runWarmCli } from './warm-processes.ts';

/** The built `import` and `export` commands, run on the shop that the variables name. */
export function importCommands(variables: Variables & { DATA_DIR: string }) {
  function save(file: File) {
    const path = join(mkdtempSync(join(variables.DATA_DIR, 'list-')), 'lista.csv');
    writeFileSync(path, bytesOf(file));
    return path;
  }

  const run = (file: File, ...flags: string[]) =>
    runWarmCli(['import', save(file), ...flags], variables);

  async function outputOf(running: ReturnType<typeof runWarmCli>) {
    const { exitCode, stdout, stderr } = await running;
    if (exitCode !== 0) throw new Error(`The command ended with ${exitCode}: ${stderr}`);
    return stdout;
  }

  return {
    save,
    run,
    /** The report of an import that is expected to go through. */
    report: async (file: File, ...flags: string[]) =>
      JSON.parse(await outputOf(run(file, '--json', ...flags))),
    csv: () => outputOf(runWarmCli(['export', 'products'], variables)),
    /** By reference. */
    async products() {
      const list = JSON.parse(
        await outputOf(runWarmCli(['export', 'products', '--json'], variables)),
      );
      return Object.fromEntries(
        list.map((product: { reference: string }) => [product.reference, product]),
      );
    },
  };
}
