import { and, eq, sql, type SQL } from 'drizzle-orm';
import type { Database } from '#server/database/database.ts';
import { products } from '#server/schema/catalog.ts';
import {
  tidyGroupChoices,
  tidyGroups,
  tidyMembers,
  tidyProductChoices,
} from '#server/schema/tidy.ts';

/** The owner's word on the product, else on its group, else whether the rules are sure. */
const isTicked = sql<boolean>`coalesce(${tidyProductChoices.isTicked}, ${tidyGroupChoices.isTicked}, ${tidyGroups.isSure})`;
const wording = sql<
  string | null
>`coalesce(${tidyProductChoices.displayName}, ${tidyMembers.wording})`;

/** The review's members as the owner's choices leave them: a subquery for all that reads them. */
// oxlint-disable-next-line typescript/explicit-module-boundary-types -- only drizzle can spell a subquery's type
export function chosenMembers(db: Database, condition?: SQL) {
  return db
    .select({
      position: tidyMembers.groupPosition,
      productId: tidyMembers.productId,
      seen: tidyMembers.seen,
      reference: products.reference,
      name: products.name,
      sortName: products.sortName,
      wording: wording.as('chosen_wording'),
      isTicked: isTicked.as('is_chosen'),
    })
    .from(tidyMembers)
    .innerJoin(tidyGroups, eq(tidyGroups.position, tidyMembers.groupPosition))
    .innerJoin(products, eq(products.id, tidyMembers.productId))
    .leftJoin(tidyGroupChoices, eq(tidyGroupChoices.key, tidyGroups.key))
    .leftJoin(
      tidyProductChoices,
      and(
        eq(tidyProductChoices.productId, tidyMembers.productId),
        eq(tidyProductChoices.kind, tidyGroups.kind),
        eq(tidyProductChoices.productName, products.name),
      ),
    )
    .where(condition)
    .as('members');
}
