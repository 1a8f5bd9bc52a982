import { parseArgs } from 'node:util';
import { FIELDS, isField } from '#features/import/reading/fields.ts';
import type { Choices } from '#features/import/reading/price-list.ts';
import { parseDay } from '#features/import/reading/read-offer.ts';
import { dayOf } from '#lib/dates.ts';
import { SetupError } from '#server/setup-error.ts';

export interface FileOptions {
  file: string;
  choices: Choices;
  isDryRun: boolean;
  /** Read the file as if nothing were remembered for its header. */
  forgets: boolean;
  updatesLookAlikes: boolean;
  asJson: boolean;
}

type ImportOptions =
  | ({ action: 'import' } & FileOptions)
  | { action: 'history'; asJson: boolean }
  | { action: 'undo'; which: string; asJson: boolean };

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

function offersUntil(given: string | undefined): Choices['offers'] {
  const today = dayOf(new Date());
  if (given === undefined) return { today };
  const lastDay = parseDay(given);
  if (lastDay && lastDay >= today) return { today, lastDay };
  throw new SetupError(
    `--offers-until takes a day that has not passed, such as ${today}, not "${given}".`,
  );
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
      forget: { type: 'boolean', default: false },
      'update-similar': { type: 'boolean', default: false },
      offers: { type: 'boolean', default: false },
      'offers-until': { type: 'string' },
      history: { type: 'boolean', default: false },
      undo: { type: 'string' },
      json: { type: 'boolean', default: false },
    },
  });
  const { undo, json: asJson } = values;
  if (values.history || undo !== undefined) {
    if (positionals.length > 0 || values['dry-run'] || (values.history && undo !== undefined))
      throw new SetupError('--history and --undo each stand alone, or with --json.');
    return undo === undefined
      ? { action: 'history', asJson }
      : { action: 'undo', which: undo, asJson };
  }

  const [file] = positionals;
  if (!file || positionals.length > 1)
    throw new SetupError('Give one file, as in: alicerce import lista.csv');

  const columns = columnsOf(values.map);
  const until = values['offers-until'];
  const wantsOffers = values.offers || until !== undefined || Boolean(columns?.offerPrice);
  const choices = {
    price: oneOf('price', values.price, ['sale', 'cost']),
    decimal: oneOf('decimal', values.decimal, [',', '.']),
    columns,
    offers: wantsOffers ? offersUntil(until) : undefined,
  };
  return {
    action: 'import',
    file,
    choices,
    isDryRun: values['dry-run'],
    forgets: values.forget,
    updatesLookAlikes: values['update-similar'],
    asJson,
  };
}
