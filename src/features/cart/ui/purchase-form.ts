import { reachedPriceCents } from '#features/pricing/reached-price.ts';
import { formatMeasure } from '#lib/measure.ts';
import { formatMoney, lineTotalCents } from '#lib/money.ts';
import { parseQuantity } from '#lib/quantity.ts';
import type { QuantityPrice } from '#server/schema/catalog.ts';
import { nudged } from '../cart-lines.ts';
import { checkQuantity, quantityText } from '../typed-quantity.ts';
import { addFromForm, productOn } from './add-from-form.ts';

export function wirePurchaseForm(form: HTMLFormElement): void {
  const product = productOn(form);
  const quantityPrices = JSON.parse(form.dataset.quantityPrices ?? '[]') as QuantityPrice[];
  const input = form.querySelector('input');
  const problemLine = form.querySelector('[role=alert]');
  const totalLine = form.querySelector('output');
  if (!input || !problemLine || !totalLine) return;

  const showProblem = (problem: string | null) => {
    problemLine.textContent = problem;
    input.ariaInvalid = problem ? 'true' : null;
  };

  const showTotal = () => {
    const checked = checkQuantity(input.value, product);
    const quantity = 'quantity' in checked ? checked.quantity : 1;
    const unitCents = Math.min(product.unitPriceCents, reachedPriceCents(quantityPrices, quantity));
    const total = formatMoney(lineTotalCents(unitCents, quantity));
    totalLine.value = quantity === 1 ? '' : `${formatMeasure(quantity, product.unit)}: ${total}`;
    showProblem(null);
  };

  input.addEventListener('input', showTotal);
  input.addEventListener('focus', () => input.select());

  for (const button of form.querySelectorAll<HTMLElement>('[data-nudge]')) {
    button.addEventListener('click', () => {
      const next = nudged(
        parseQuantity(input.value) ?? 0,
        product.step,
        Number(button.dataset.nudge),
      );
      if (next > 0) input.value = quantityText(Math.max(next, product.minimum ?? 0));
      showTotal();
    });
  }

  form.addEventListener('submit', (event) => {
    event.preventDefault();
    const checked = checkQuantity(input.value, product);
    showProblem('problem' in checked ? checked.problem : addFromForm(product, checked.quantity));
  });
}
