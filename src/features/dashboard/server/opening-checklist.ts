import { and, eq, isNotNull, type SQL } from 'drizzle-orm';
import { recordChange } from '#features/audit/server/record.ts';
import { readDeliveryModes } from '#features/delivery/server/delivery-terms.ts';
import { takesRealMoney } from '#features/payments/server/accepted-handles.ts';
import { settingDefinitions } from '#features/settings/definitions.ts';
import { readSettings } from '#features/settings/server/read-settings.ts';
import type { Actor } from '#server/actor.ts';
import type { Database } from '#server/database/database.ts';
import { products } from '#server/schema/catalog.ts';
import { openingSteps } from '#server/schema/opening.ts';
import { orders } from '#server/schema/orders.ts';
import type { Shop } from '#server/shop.ts';
import type { OpeningChecklist } from '../contracts.ts';
import { madeUpSettings } from './remove-demo.ts';

async function hasProduct(db: Database, condition: SQL | undefined): Promise<boolean> {
  const found = await db
    .select({ id: products.id })
    .from(products)
    .where(and(eq(products.isActive, true), condition))
    .limit(1);
  return found.length > 0;
}

async function hasDemoRecords(db: Database): Promise<boolean> {
  if (await hasProduct(db, eq(products.isDemo, true))) return true;
  return (await db.$count(orders, eq(orders.isDemo, true))) > 0;
}

/** What Decreto 7.962/2013 has an online shop show: who it is, where it is and how to reach it. */
async function hasCompanyDetails(db: Database, madeUpKeys: string[]): Promise<boolean> {
  const settings = await readSettings(db);
  const required = [
    'company_name',
    'legal_name',
    'legal_cnpj',
    'contact_address',
    'contact_email',
  ] as const;
  return required.every(
    (key) => settings[key] !== settingDefinitions[key].initial && !madeUpKeys.includes(key),
  );
}

export async function readOpeningChecklist({ db, config }: Shop): Promise<OpeningChecklist> {
  const madeUp = await madeUpSettings(db);
  return {
    company: await hasCompanyDetails(db, madeUp),
    payment: await takesRealMoney({ db, config }),
    catalogue: await hasProduct(
      db,
      and(eq(products.isDemo, false), isNotNull(products.priceCents)),
    ),
    delivery: await readDeliveryModes(db).then((modes) => modes.hasZones || !modes.hasDelivery),
    pages: (await db.$count(openingSteps, eq(openingSteps.step, 'pages'))) > 0,
    demo: madeUp.length === 0 && !(await hasDemoRecords(db)),
  };
}

/** Text that was read and found right looks like text nobody read, so the owner has to say. */
export async function markPagesReviewed(db: Database, actor: Actor): Promise<void> {
  await db.transaction(async (tx) => {
    const [step] = await tx
      .insert(openingSteps)
      .values({ step: 'pages' })
      .onConflictDoNothing()
      .returning();
    if (step) await recordChange(tx, { actor, action: 'page.reviewed' });
  });
}
