import { eq } from 'drizzle-orm';
import type { Line, Order } from '#features/orders/order.ts';
import { linesOf } from '#features/orders/server/open-order.ts';
import { priceStaffItems, type StaffItem } from '#features/pricing/server/price-staff-items.ts';
import { formatMeasure } from '#lib/measure.ts';
import type { Database } from '#server/database/database.ts';
import { ShopError } from '#server/errors.ts';
import { customers } from '#server/schema/customers.ts';
import type { AmendedItem } from '../contracts.ts';
import { matchLines } from '../match-lines.ts';

function refuseChangingWhatLeft(was: Line, line: Line | undefined): void {
  if (was.handedOver === 0) return;
  const gone = `${was.productName}: a loja já entregou ${formatMeasure(was.handedOver, was.unit)}.`;
  if (!line || line.quantity < was.handedOver) {
    const message = `${gone} Se algo voltou, registre a devolução.`;
    throw new ShopError('ALREADY_HANDED_OVER', { message });
  }
  if (line.unitPriceCents !== was.unitPriceCents || line.productName !== was.productName) {
    const message = `${gone} Por isso só a quantidade pode mudar.`;
    throw new ShopError('ALREADY_HANDED_OVER', { message });
  }
}

/** It keeps its price, whatever has happened to its product, unless staff set another. */
function continued(
  line: Line,
  { productId, quantity, description, unitPriceCents }: AmendedItem,
): Line {
  if (productId && productId !== line.productId) throw new ShopError('LINE_NOT_FOUND');
  const productName = (line.productId === null && description) || line.productName;
  const kept = { ...line, quantity, productName };
  if (unitPriceCents === undefined || unitPriceCents === line.unitPriceCents) return kept;
  return { ...kept, unitPriceCents, priceReason: 'staff' };
}

function staffItemOf({
  productId,
  quantity,
  description = '',
  unitPriceCents,
}: AmendedItem): StaffItem {
  return productId
    ? { productId, quantity, unitPriceCents }
    : { description, quantity, unitPriceCents: unitPriceCents ?? 0 };
}

/** At today's prices for this customer. */
async function newLines(
  db: Database,
  order: Order,
  items: readonly AmendedItem[],
): Promise<Line[]> {
  const [terms] = await db
    .select({ customerDiscountBasisPoints: customers.discountBasisPoints })
    .from(customers)
    .where(eq(customers.id, order.customerId));
  const { lines, problems } = await priceStaffItems(db, items.map(staffItemOf), terms);
  const unavailable = problems.find(({ code }) => code === 'PRODUCT_UNAVAILABLE');
  if (unavailable) throw new ShopError(unavailable.code, { message: unavailable.message });
  return linesOf(order.id, { lines });
}

/** The order's lines after an edit, each with its unit price. Their totals are still to be worked out. */
export async function amendLines(
  db: Database,
  order: Order,
  items: readonly AmendedItem[],
): Promise<Line[]> {
  const matches = matchLines(items, order.lines);
  const newItems = matches.flatMap(({ item, line }) => (line ? [] : item));
  if (newItems.some(({ id }) => id)) throw new ShopError('LINE_NOT_FOUND');

  const added = await newLines(db, order, newItems);
  const lines = matches.flatMap(({ item, line }) =>
    line ? continued(line, item) : (added[newItems.indexOf(item)] ?? []),
  );
  for (const was of order.lines) {
    refuseChangingWhatLeft(
      was,
      lines.find(({ id }) => id === was.id),
    );
  }
  return lines.map((line, position) => ({ ...line, position }));
}
