import { formatMeasure } from '#lib/measure.ts';
import { formatMoney } from '#lib/money.ts';
import { formatQuantity, toThousandths } from '#lib/quantity.ts';
import { unitLabel } from '#lib/units.ts';
import { isInUnit, type CartLine, type CartProduct } from './cart-lines.ts';

/** What the shop says of a product now. Fields left out stay as the cart has them. */
export interface FreshProduct extends Partial<Omit<CartProduct, 'id' | 'unitPriceCents'>> {
  id: string;
  /** Null when it is no longer for sale. */
  unitPriceCents: number | null;
  /** What can be bought now; null when untracked. */
  stock: number | null;
}

export interface CartChange {
  id: string;
  name: string;
  message: string;
}

/** Brings lines up to date and says what changed. Lines that `fresh` does not mention are kept. */
export function reconcile(
  lines: readonly CartLine[],
  fresh: readonly FreshProduct[],
): { lines: CartLine[]; changes: CartChange[] } {
  const freshById = new Map(fresh.map((product) => [product.id, product]));
  const outcomes = lines.map((line) => {
    const product = freshById.get(line.id);
    return { old: line, ...(product ? reconcileLine(line, product) : { line, messages: [] }) };
  });
  return {
    lines: outcomes.flatMap(({ line }) => line ?? []),
    changes: outcomes.flatMap(({ old: { id, name }, messages }) =>
      messages.map((message) => ({ id, name, message })),
    ),
  };
}

/** A notice stays on screen until there is a later one about its product. */
export function withLaterChanges<Change extends CartChange>(
  earlier: readonly Change[],
  later: readonly Change[],
): Change[] {
  return [...earlier.filter(({ id }) => !later.some((change) => change.id === id)), ...later];
}

function reconcileLine(
  { formerUnit, ...old }: CartLine,
  { unitPriceCents, stock, ...details }: FreshProduct,
): { line: CartLine | null; messages: string[] } {
  if (unitPriceCents === null) {
    return { line: null, messages: ['Não está mais à venda e saiu do carrinho.'] };
  }
  const line = { ...old, ...details, unitPriceCents };
  // Thirteen metres must not turn into thirteen rolls.
  if (!isInUnit(old, line.unit)) {
    const measure = formatMeasure(old.quantity, old.unit);
    const message = `${newUnit(old.unit, line)}, e saiu do carrinho (você tinha ${measure}). Adicione de novo a quantidade certa.`;
    return { line: null, messages: [message] };
  }
  const available = stock === null ? Infinity : downToStep(stock, line.step);
  const smallest = line.minimum ?? line.step;
  if (available < smallest) return { line: null, messages: ['Esgotou e saiu do carrinho.'] };

  const quantity = Math.min(Math.max(downToStep(old.quantity, line.step), smallest), available);
  const messages = [];
  if (formerUnit) {
    messages.push(`${newUnit(formerUnit, line)}. Ficou só o que você adicionou depois da mudança.`);
  }
  if (unitPriceCents !== old.unitPriceCents) {
    messages.push(
      `O preço mudou de ${formatMoney(old.unitPriceCents)} para ${formatMoney(unitPriceCents)}.`,
    );
  }
  if (quantity !== old.quantity) {
    const reason = whyNot(line, available);
    messages.push(
      `${reason}: a quantidade passou de ${formatQuantity(old.quantity)} para ${formatQuantity(quantity)}.`,
    );
  }
  return { line: { ...line, quantity }, messages };
}

function newUnit(former: string, { unit }: CartLine): string {
  return `Agora é vendido por ${unitLabel(unit)}, e não por ${unitLabel(former)}`;
}

function whyNot({ quantity, unit, step, minimum }: CartLine, available: number): string {
  if (quantity > available) return `Temos apenas ${formatMeasure(available, unit)} em estoque`;
  if (minimum && quantity < minimum) return `O mínimo é ${formatMeasure(minimum, unit)}`;
  return `É vendido em múltiplos de ${formatMeasure(step, unit)}`;
}

function downToStep(quantity: number, step: number): number {
  const thousandths = toThousandths(quantity);
  return (thousandths - (thousandths % toThousandths(step))) / 1000;
}
