import { and, eq, isNotNull } from 'drizzle-orm';
import { firstAdminEmail } from '#features/auth/server/admins.ts';
import { madeUpSettings } from '#features/dashboard/server/remove-demo.ts';
import { settingDefinitions } from '#features/settings/definitions.ts';
import { readSettings } from '#features/settings/server/read-settings.ts';
import { countAppliedMigrations } from '#server/database/applied-migrations.ts';
import type { Database } from '#server/database/database.ts';
import { products } from '#server/schema/catalog.ts';
import { mailOutbox } from '#server/schema/mail.ts';
import { knownMigrations } from '../data/migrations.ts';
import { checkBackups } from './check-backups.ts';
import { advice, finding, problem, type Finding } from './finding.ts';

/** What Decreto 7.962/2013 requires a shop to show. */
const requiredSettings = ['legal_name', 'legal_cnpj', 'contact_address', 'contact_email'] as const;

/** Blank when there is none, as in a database that has no tables yet. */
export async function readStoredHandle(db: Database): Promise<string> {
  if ((await countAppliedMigrations(db)) === 0) return '';
  return (await readSettings(db)).infinitepay_handle;
}

/** What the shop's own data still lacks. */
export async function examine(db: Database): Promise<Finding[]> {
  if ((await countAppliedMigrations(db)) < knownMigrations().length) {
    return [advice('The database is not up to date; a deploy or `alicerce migrate` does that.')];
  }
  const admin = await firstAdminEmail(db);
  const madeUp = await madeUpSettings(db);
  const settings = await readSettings(db);
  const forSale = await db.$count(
    products,
    and(eq(products.isActive, true), isNotNull(products.priceCents)),
  );
  const demos = await db.$count(
    products,
    and(eq(products.isDemo, true), eq(products.isActive, true)),
  );
  const heldMail = await db.$count(mailOutbox, isNotNull(mailOutbox.heldFor));
  const blank = requiredSettings
    .filter((key) => !settings[key] || madeUp.includes(key))
    .map((key) => settingDefinitions[key].label);

  return [
    finding(
      admin !== null,
      `${admin} is an admin.`,
      problem('There is no admin; run: alicerce admin EMAIL'),
    ),
    finding(
      forSale > 0,
      `${forSale} products are for sale.`,
      advice('No product is for sale; import a price list.'),
    ),
    finding(
      demos === 0,
      'There is no demo data.',
      advice(`${demos} demo products are on sale; remove them on the dashboard.`),
    ),
    finding(
      blank.length === 0,
      'The details that the law requires are filled in.',
      advice(`The law requires these in /admin/settings: ${blank.join(', ')}.`),
    ),
    finding(
      heldMail === 0,
      'No e-mail is held back.',
      advice(
        `Resend refuses the sender, so e-mail is held back (${heldMail} waiting); /admin/settings?tab=email says why.`,
      ),
    ),
    await checkBackups(db),
  ];
}
