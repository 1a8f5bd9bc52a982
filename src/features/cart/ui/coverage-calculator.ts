import { formatMeasure } from '#lib/measure.ts';
import { formatQuantity } from '#lib/quantity.ts';
import { takeoffFor, type Covering, type Takeoff, type Measurements } from '../coverage.ts';
import { quantityText } from '../typed-quantity.ts';

/** The area and the sides say the same thing, so typing one clears the other. */
const rivals: Partial<Record<string, string[]>> = {
  area: ['length', 'width'],
  length: ['area'],
  width: ['area'],
};

function wordingOf(takeoff: Takeoff, unit: string): string {
  const { neededSqm, quantity, coveredSqm, isRaisedToMinimum } = takeoff;
  const amount = formatMeasure(quantity, unit) + (isRaisedToMinimum ? ', a quantidade mínima' : '');
  return `Para ${formatQuantity(neededSqm)} m², já com a perda, leve ${amount} (${formatQuantity(coveredSqm)} m²).`;
}

function putInPurchaseForm(quantity: number): void {
  const input = document.querySelector<HTMLInputElement>('#quantidade');
  if (!input) return;
  input.value = quantityText(quantity);
  input.dispatchEvent(new Event('input'));
  // The button, since focusing the field would open a phone's keyboard.
  input.form?.querySelector<HTMLElement>('[name=adicionar]')?.focus();
}

export function wireCalculator(calculator: HTMLElement): void {
  const product = JSON.parse(calculator.dataset.covering ?? '') as Covering & { unit: string };
  const form = calculator.querySelector('form');
  const output = calculator.querySelector('output');
  const button = calculator.querySelector('button');
  if (!form || !output || !button) return;
  let quantity: number | null = null;

  const calculate = () => {
    const typed = Object.fromEntries(new FormData(form)) as Measurements;
    const outcome = takeoffFor(typed, product);
    const problem = outcome && 'problem' in outcome ? outcome.problem : null;
    const takeoff = outcome && 'quantity' in outcome ? outcome : null;
    quantity = takeoff?.quantity ?? null;
    output.value = takeoff ? wordingOf(takeoff, product.unit) : (problem ?? output.defaultValue);
    output.toggleAttribute('data-problem', problem !== null);
    button.disabled = quantity === null;
    button.textContent = `Usar ${quantity === null ? 'esta quantidade' : formatMeasure(quantity, product.unit)}`;
  };

  // On a phone it would otherwise lie behind the bar at the foot of the screen.
  const showButton = () => {
    if (calculator.hasAttribute('open')) button.scrollIntoView({ block: 'nearest' });
  };

  const inputs = [...form.querySelectorAll('input')];
  for (const input of inputs) {
    input.addEventListener('input', () => {
      for (const other of inputs) if (rivals[input.name]?.includes(other.name)) other.value = '';
      calculate();
      showButton();
    });
  }
  calculator.addEventListener('toggle', showButton);
  form.addEventListener('submit', (event) => {
    event.preventDefault();
    if (quantity !== null) putInPurchaseForm(quantity);
  });
  // Something may have been typed while this script was on its way.
  calculate();
  showButton();
}
