import { createHash } from 'node:crypto';
import type { Lesson } from '#features/import/contracts.ts';
import { importJsonOf, type ImportJson } from '#features/import/import-json.ts';
import type { PriceList, Unreadable } from '#features/import/reading/price-list.ts';
import { openPriceList } from '#features/import/reading/read-price-list.ts';
import { toRemember, withRemembered } from '#features/import/remembered-choices.ts';
import { recallChoices } from '#features/import/server/choice-memory.ts';
import { holdList, type SentFile } from '#features/import/server/held-list.ts';
import { forgetOldImports } from '#features/import/server/retention.ts';
import type { Actor } from '#server/actor.ts';
import type { Database, Transaction } from '#server/database/database.ts';
import { takeLock } from '#server/database/locks.ts';
import { ShopError } from '#server/errors.ts';
import { readPrecedents } from './earlier-lists.ts';
import { recordArrival } from './list-arrivals.ts';
import { dropOlderEditions } from './older-editions.ts';
import { tryList } from './try-list.ts';

type Receipt = ({ status: 'applied' } & ImportJson) | { status: 'held'; reasons: string[] };

type Read = PriceList & { status: 'read'; lesson: Lesson };

const ASKS = 'Há uma pergunta sobre as colunas ou os números do arquivo. A loja lembra a resposta.';
const WAS_UNDONE = 'É a mesma lista de uma importação que foi desfeita.';
const IS_REPEAT = 'Esta lista é igual à última que veio do ERP, e por isso nada foi alterado.';

async function readAsUsual(
  db: Database,
  bytes: Uint8Array,
): Promise<Read | Unreadable | { status: 'ambiguous'; header: string[] }> {
  const opened = openPriceList(bytes);
  if (opened.status === 'unreadable') return opened;
  const { header } = opened;
  const choices = withRemembered({}, await recallChoices(db, header), header);
  const list = opened.read(choices);
  if (list.status === 'ambiguous') return { status: 'ambiguous', header };
  return list.status === 'read'
    ? { ...list, lesson: { header, choices: toRemember(choices) } }
    : list;
}

async function judge(tx: Transaction, sent: SentFile, list: Read, actor: Actor): Promise<Receipt> {
  const { repeated, wasUndone, usualRejectedShare } = await readPrecedents(
    tx,
    sent.digest,
    list.lesson.header,
  );
  if (wasUndone) return { status: 'held', reasons: [WAS_UNDONE] };
  // A second import would put back the stock that has left since, and undo the owner's own changes.
  if (repeated) {
    const unchanged = repeated.created + repeated.updated + repeated.unchanged;
    const nothing = { ...repeated, created: 0, updated: 0, unchanged, warnings: [IS_REPEAT] };
    return { status: 'applied', ...importJsonOf(list, nothing) };
  }

  const { rows, rejected, lesson } = list;
  const file = {
    fileName: sent.fileName,
    sentDigest: sent.digest,
    rowCount: rows.length,
    rejectedCount: rejected.length,
    lesson,
  };
  const tried = await tryList(tx, { file, rows, usualRejectedShare, actor });
  if ('reasons' in tried) return { status: 'held', ...tried };
  return { status: 'applied', ...importJsonOf(list, tried.outcome) };
}

/** Imports the ERP's file, or holds it for the owner. Either way it replaces an older edition. */
export async function receiveList(
  db: Database,
  { fileName, bytes }: Omit<SentFile, 'digest'>,
  actor: Actor,
): Promise<Receipt> {
  const list = await readAsUsual(db, bytes);
  if (list.status === 'unreadable') {
    await recordArrival(db, list.message);
    throw new ShopError('LIST_UNREADABLE', {
      message: list.message,
      details: { reason: list.code },
    });
  }

  const sent = { fileName, bytes, digest: createHash('sha256').update(bytes).digest('hex') };
  await forgetOldImports(db);
  return db.transaction(async (tx) => {
    await takeLock(tx, 'catalog');
    await recordArrival(tx, null);
    const receipt: Receipt =
      list.status === 'read'
        ? await judge(tx, sent, list, actor)
        : { status: 'held', reasons: [ASKS] };
    const { header } = list.status === 'read' ? list.lesson : list;
    await dropOlderEditions(tx, header, receipt.status === 'held' ? sent.digest : undefined);
    if (receipt.status === 'held') await holdList(tx, sent, receipt.reasons, actor);
    return receipt;
  });
}
