import { and, eq, inArray, isNull, or, sql } from 'drizzle-orm';
import { type Database, type Transaction } from '#server/database/database.ts';
import { takeLock } from '#server/database/locks.ts';
import { ShopError } from '#server/errors.ts';
import {
  tidyGroupChoices,
  tidyGroups,
  tidyMembers,
  tidyProductChoices,
  tidySpellings,
} from '#server/schema/tidy.ts';
import type { Correction, GroupTick, ProductChoice } from '../contracts.ts';
import { chosenMembers } from './chosen-members.ts';
import { requireReview } from './open-review.ts';
import { readGroups, type StoredGroup } from './read-groups.ts';

const { productId, kind, productName, displayName } = tidyProductChoices;

/** Runs while that review is the open one, and nothing can replace or apply it. */
export async function inReview(
  db: Database,
  id: string,
  work: (tx: Transaction) => Promise<void>,
): Promise<void> {
  await db.transaction(async (tx) => {
    await takeLock(tx, 'catalog');
    await requireReview(tx, id);
    await work(tx);
  });
}

async function readGroup(tx: Transaction, position: number): Promise<StoredGroup> {
  const [group] = await readGroups(tx, eq(tidyGroups.position, position));
  if (!group) throw new ShopError('NOT_FOUND');
  return group;
}

/** A refusal is kept for each product too, so that it holds if they are grouped otherwise later. */
async function tickGroup(tx: Transaction, group: StoredGroup, isTicked: boolean): Promise<void> {
  await tx
    .insert(tidyGroupChoices)
    .values({ key: group.key, isTicked })
    .onConflictDoUpdate({ target: tidyGroupChoices.key, set: { isTicked } });

  const members = chosenMembers(tx, eq(tidyMembers.groupPosition, group.position));
  const isOfGroup = and(
    eq(kind, group.kind),
    inArray(productId, tx.select({ id: members.productId }).from(members)),
  );
  const isLapsed = sql`${productName} <> (select name from products where id = ${productId})`;
  await tx.delete(tidyProductChoices).where(and(isOfGroup, or(isNull(displayName), isLapsed)));
  await tx.update(tidyProductChoices).set({ isTicked }).where(isOfGroup);
  if (isTicked) return;
  await tx.execute(sql`
    insert into ${tidyProductChoices} (kind, product_id, product_name, is_ticked)
    select ${group.kind}, ${members.productId}, ${members.name}, false from ${members}
    on conflict do nothing`);
}

export async function tickGroups(
  tx: Transaction,
  { positions, isTicked }: GroupTick,
): Promise<void> {
  for (const group of await readGroups(tx, inArray(tidyGroups.position, positions)))
    await tickGroup(tx, group, isTicked);
}

/** To correct a group is to accept it. A word's new spelling takes effect in the next review. */
export async function correctGroup(tx: Transaction, given: Correction): Promise<void> {
  const group = await readGroup(tx, given.position);
  const { value, written } = group.facts;
  if (given.kind !== group.kind || value.length === 0) throw new ShopError('INVALID_INPUT');
  if (group.isRefused) await tickGroup(tx, group, true);

  const subcategory = given.kind === 'category' ? (given.subcategory ?? []) : [];
  const choice = { isTicked: true, correction: written ? null : [given.text].concat(subcategory) };
  await tx
    .insert(tidyGroupChoices)
    .values({ key: group.key, ...choice })
    .onConflictDoUpdate({ target: tidyGroupChoices.key, set: choice });
  if (!written) return;
  await tx
    .insert(tidySpellings)
    .values({ written, readable: given.text })
    .onConflictDoUpdate({ target: tidySpellings.written, set: { readable: given.text } });
}

export async function chooseProduct(
  tx: Transaction,
  { position, ...given }: ProductChoice,
): Promise<void> {
  const group = await readGroup(tx, position);
  if (given.displayName && group.kind !== 'name') throw new ShopError('INVALID_INPUT');
  const members = chosenMembers(
    tx,
    and(eq(tidyMembers.groupPosition, position), eq(tidyMembers.productId, given.productId)),
  );
  const [member] = await tx.select({ name: members.name }).from(members);
  if (!member) throw new ShopError('PRODUCT_NOT_FOUND');

  const ownName = sql`case when ${productName} = ${member.name} then ${displayName} end`;
  const choice = { ...given, kind: group.kind, productName: member.name };
  await tx
    .insert(tidyProductChoices)
    .values(choice)
    .onConflictDoUpdate({
      target: [productId, kind],
      set: { ...choice, displayName: given.displayName ?? ownName },
    });
}
