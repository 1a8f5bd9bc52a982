import { messageOf } from '#lib/api.ts';
import { counted } from '#lib/counted.ts';
import { toast } from '#ui/toast.ts';
import { isInUnit, type CartLine } from '../cart-lines.ts';
import type { FreshProduct } from '../reconcile.ts';
import { refilled } from '../refill.ts';
import { checkQuantity } from '../typed-quantity.ts';
import { quantityInCart, shortageOf } from './add-from-form.ts';
import { updateCart } from './cart-store.ts';
import { fetchFreshProducts } from './fetch-fresh-products.ts';

/** The line at the price on the page, so that the cart announces a change; or why there is none. */
function lineFor(input: HTMLInputElement, fresh?: Required<FreshProduct>): CartLine | string {
  if (!fresh?.unitPriceCents) return 'Esta opção não está mais à venda.';
  if (!isInUnit(fresh, input.dataset.unit ?? '')) return 'A unidade mudou. Atualize a página.';
  if (fresh.stock === 0) return 'Esta opção esgotou.';
  const checked = checkQuantity(input.value, fresh);
  if ('problem' in checked) return checked.problem;

  const { stock, ...product } = { ...fresh, unitPriceCents: Number(input.dataset.cents) };
  const shortage = shortageOf({ ...product, stock }, quantityInCart(product), checked.quantity);
  return shortage ?? { ...product, ...checked };
}

function showProblem(input: HTMLInputElement, problem: string | null): void {
  input.ariaInvalid = problem ? 'true' : null;
  document.getElementById(`erro-${input.name}`)?.replaceChildren(problem ?? '');
}

/** All or nothing, so that mending one row and sending again adds none twice. Returns why not. */
async function addTyped(form: HTMLFormElement): Promise<string> {
  const inputs = [...form.querySelectorAll('input')];
  for (const input of inputs) showProblem(input, null);
  const typed = inputs.filter(({ value }) => !/^[\s0,.]*$/.test(value));
  if (typed.length === 0) return 'Informe a quantidade de pelo menos uma opção.';

  // The page outlives a sale in the cache, so the stock is asked for now.
  const fresh = await fetchFreshProducts(typed.map(({ name }) => name));
  const lines = typed.flatMap((input) => {
    const line = lineFor(
      input,
      fresh.find(({ id }) => id === input.name),
    );
    if (typeof line !== 'string') return line;
    showProblem(input, line);
    return [];
  });
  if (lines.length < typed.length) {
    typed.find(({ ariaInvalid }) => ariaInvalid)?.focus();
    return 'Nada foi adicionado. Corrija as quantidades marcadas.';
  }

  updateCart((cart) => refilled(cart, lines));
  for (const input of typed) input.value = '';
  toast({
    title: `${counted(lines.length, 'opção adicionada', 'opções adicionadas')} ao carrinho`,
  });
  return '';
}

function wireFamilyOrder(form: HTMLFormElement): void {
  const button = form.querySelector('button');
  const alert = form.querySelector('[role=alert]');
  if (!button || !alert) return;
  button.disabled = false;

  form.addEventListener('submit', (event) => {
    event.preventDefault();
    if (button.ariaBusy) return;
    button.ariaBusy = 'true';
    void addTyped(form)
      .catch(messageOf)
      .then((problem) => {
        alert.replaceChildren(problem);
        button.ariaBusy = null;
      });
  });
}

// It wires itself on arrival, which keeps the page's own script to one line.
document.querySelectorAll<HTMLFormElement>('#varias form').forEach(wireFamilyOrder);
