import { enableCompileCache } from 'node:module';
import { errorCodeOf } from '#host/listen.ts';
import { readEnvironment } from '#server/environment.ts';
import { rootCause } from '#server/log.ts';
import { SetupError } from '#server/setup-error.ts';
import { print, tell, type Command } from './command.ts';

interface Entry {
  usage: string;
  summary: string;
  load: () => Promise<Command>;
}

const commands: Record<string, Entry> = {
  start: {
    usage: 'start',
    summary: 'Run the shop.',
    load: async () => (await import('./start.ts')).start,
  },
  import: {
    usage:
      'import FILE [--dry-run] [--price sale|cost] [--decimal ,|.] [--map FIELD=COLUMN] [--forget] [--update-similar] [--offers] [--offers-until DAY] [--json]',
    summary:
      'Create and update products from a CSV, .xlsx, .xls or .ods price list, all or nothing.\n    `import --history` lists past imports, and `import --undo ID|last` takes one back.',
    load: async () => (await import('./import.ts')).importCommand,
  },
  tidy: {
    usage: 'tidy [--dry-run] [--json]',
    summary: 'Apply the names, categories, brands and families that Arrumar catálogo is sure of.',
    load: async () => (await import('./tidy.ts')).tidy,
  },
  export: {
    usage: 'export products [--json]',
    summary: 'Print every product, as CSV for Excel or as JSON.',
    load: async () => (await import('./export.ts')).exportData,
  },
  admin: {
    usage: 'admin EMAIL',
    summary: 'Make EMAIL an admin, with ADMIN_PASSWORD or a new random password.',
    load: async () => (await import('./admin.ts')).admin,
  },
  backup: {
    usage: 'backup [FILE]',
    summary: 'Write the database and the photos to one file, also while the shop runs.',
    load: async () => (await import('./backup.ts')).backup,
  },
  restore: {
    usage: 'restore FILE [--force]',
    summary: 'Bring a backup back. --force replaces a shop that is already there.',
    load: async () => (await import('./backup.ts')).restore,
  },
  doctor: {
    usage: 'doctor [--netlify]',
    summary: 'Say what this configuration still lacks before the shop can open.',
    load: async () => (await import('./doctor.ts')).doctor,
  },
  migrate: {
    usage: 'migrate',
    summary: 'Bring the database up to date, and create the first admin if the variables name one.',
    load: async () => (await import('./migrate.ts')).migrate,
  },
};

function helpFor(entries: Entry[]): string {
  return entries.map(({ usage, summary }) => `alicerce ${usage}\n    ${summary}`).join('\n');
}

async function run([name = 'help', ...args]: string[]): Promise<number> {
  if (['help', '--help', '-h'].includes(name)) {
    print(helpFor(Object.values(commands)));
    return 0;
  }
  const entry = Object.hasOwn(commands, name) ? commands[name] : undefined;
  if (!entry) {
    throw new SetupError(`"${name}" is not a command; use ${Object.keys(commands).join(', ')}.`);
  }
  if (args.includes('--help') || args.includes('-h')) {
    print(helpFor([entry]));
    return 0;
  }
  const environment = readEnvironment(process.env);
  return (await entry.load())(args, environment);
}

function describe(error: unknown): string {
  const isOperators =
    error instanceof SetupError || errorCodeOf(error)?.startsWith('ERR_PARSE_ARGS');
  if (isOperators && error instanceof Error) return error.message;
  const cause = rootCause(error);
  return cause.stack ?? cause.message;
}

// Keeps compiled code between runs, which takes a few tenths of a second off each start.
enableCompileCache();

// A reader that has seen enough, such as `head`, closes the pipe. That is no failure.
process.stdout.on('error', (error) => {
  if (errorCodeOf(error) !== 'EPIPE') throw error;
});

process.exitCode = await run(process.argv.slice(2)).catch((error: unknown) => {
  tell(describe(error));
  return 1;
});
