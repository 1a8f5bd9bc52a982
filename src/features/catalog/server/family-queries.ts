import { and, count, eq, inArray, sql, type SQL } from 'drizzle-orm';
import type * as z from 'zod';
import { matchProducts } from '#features/search/server/match-products.ts';
import { offsetOf, type Page } from '#lib/paging.ts';
import type { Database } from '#server/database/database.ts';
import { containing } from '#server/database/patterns.ts';
import { ShopError } from '#server/errors.ts';
import { families, products } from '#server/schema/catalog.ts';
import { axesOf, joinedLabels } from '../families/axes.ts';
import type {
  AdminFamily,
  FamilyProduct,
  familyQuerySchema,
  ListedFamily,
} from '../families/contracts.ts';
import { shownName } from '../shown-name.ts';
import type { Family } from './families.ts';

const MOST_CANDIDATES = 100;

function familyProducts(db: Database, condition: SQL | undefined) {
  const { id, reference, name, displayName, priceCents, isActive, familyId } = products;
  const fields = { id, reference, name, displayName, priceCents, isActive, familyId };
  return db
    .select({ ...fields, familyName: families.name })
    .from(products)
    .leftJoin(families, eq(families.id, familyId))
    .where(condition);
}

export async function readFamily(db: Database, id: string): Promise<Family> {
  const [family] = await db.select().from(families).where(eq(families.id, id));
  if (!family) throw new ShopError('FAMILY_NOT_FOUND');
  return family;
}

export async function readAdminFamily(db: Database, id: string): Promise<AdminFamily> {
  const { name } = await readFamily(db, id);
  const all = await familyProducts(db, eq(products.familyId, id)).orderBy(
    products.sortName,
    products.id,
  );
  const active = all.filter(({ isActive }) => isActive);
  const axes = axesOf(active.map((product) => ({ ...product, name: shownName(product) })));
  const labels = joinedLabels(axes, active.length);
  const members = all.map((member) => ({
    ...member,
    label: labels[active.indexOf(member)] || null,
  }));
  return { id, name, members };
}

/** Those that have a product. A search looks at their names and at their products. */
export async function listFamilies(
  db: Database,
  { search, productId, ...paging }: z.output<typeof familyQuerySchema>,
): Promise<Page<ListedFamily>> {
  const holding = (condition: SQL): SQL =>
    inArray(families.id, db.select({ id: products.familyId }).from(products).where(condition));
  const isFound = search
    ? sql`(${families.name} ilike ${containing(search)} or ${holding((await matchProducts(db, search)).condition)})`
    : undefined;
  const found = db
    .select({
      id: families.id,
      name: families.name,
      memberCount: sql`count(*) filter (where ${products.isActive})`.mapWith(Number).as('members'),
    })
    .from(families)
    .innerJoin(products, eq(products.familyId, families.id))
    .where(and(isFound, productId ? holding(eq(products.id, productId)) : undefined))
    .groupBy(families.id)
    .as('found');
  const [items, [counted]] = await Promise.all([
    db
      .select()
      .from(found)
      .orderBy(sql`lower(${found.name})`, found.id)
      .limit(paging.pageSize)
      .offset(offsetOf(paging)),
    db.select({ total: count() }).from(found),
  ]);
  return { items, total: counted?.total ?? 0 };
}

/** The active products that a search finds, to be put in a family. */
export async function findFamilyCandidates(
  db: Database,
  search = '',
): Promise<Page<FamilyProduct>> {
  if (!search) return { items: [], total: 0 };
  const match = await matchProducts(db, search);
  const condition = and(eq(products.isActive, true), match.condition);
  const [items, total] = await Promise.all([
    familyProducts(db, condition)
      .orderBy(...match.order, products.id)
      .limit(MOST_CANDIDATES),
    db.$count(products, condition),
  ]);
  return { items, total };
}
