import { parseArgs } from 'node:util';
import { FIELDS, isField } from '#features/import/reading/fields.ts';
import type { Choices } from '#features/import/reading/price-list.ts';
import { SetupError } from '#server/setup-error.ts';

interface ImportOptions {
  file: string;
  choices: Choices;
  isDryRun: boolean;
  asJson: boolean;
}

function oneOf<Value extends string>(
  flag: string,
  given: string | undefined,
  allowed: Value[],
): Value | undefined {
  const value = allowed.find((each) => each === given);
  if (value === given) return value;
  throw new SetupError(`--${flag} takes "${allowed.join('" or "')}", not "${given}".`);
}

function columnsOf(pairs: readonly string[]): Choices['columns'] {
  const columns: Choices['columns'] = {};
  for (const pair of pairs) {
    const [, field = '', column = ''] = /^(\w+)=(.*)$/s.exec(pair) ?? [];
    if (!isField(field)) {
      throw new SetupError(
        `--map takes FIELD=COLUMN, not "${pair}"; the fields are ${FIELDS.join(', ')}.`,
      );
    }
    columns[field] = column.trim() || null;
  }
  return columns;
}

export function parseImportOptions(args: string[]): ImportOptions {
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: {
      'dry-run': { type: 'boolean', default: false },
      price: { type: 'string' },
      decimal: { type: 'string' },
      map: { type: 'string', multiple: true, default: [] },
      json: { type: 'boolean', default: false },
    },
  });
  const [file] = positionals;
  if (!file || positionals.length > 1)
    throw new SetupError('Give one file, as in: alicerce import lista.csv');

  const choices = {
    price: oneOf('price', values.price, ['sale', 'cost']),
    decimal: oneOf('decimal', values.decimal, [',', '.']),
    columns: columnsOf(values.map),
  };
  return { file, choices, isDryRun: values['dry-run'], asJson: values.json };
}
