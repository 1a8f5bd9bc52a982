import { formatZipCode } from '#lib/address.ts';
import { digitsOf } from '#lib/text.ts';
import { fetchDeliveryOptions } from './fetch-options.ts';
import { rememberedZipCode, rememberZipCode } from './remembered.ts';

export function wireFreightForm(form: HTMLFormElement): void {
  const [input, output] = [form.querySelector('input'), form.querySelector('output')];
  if (!input || !output) return;

  const answer = async (toUnfinished = ''): Promise<void> => {
    input.value = formatZipCode(input.value);
    const zipCode = digitsOf(input.value);
    output.value = zipCode.length === 8 ? 'Calculando...' : toUnfinished;
    if (zipCode.length < 8) return;
    if (zipCode !== rememberedZipCode()) rememberZipCode(zipCode);
    const { price: goodsCents, kilos } = form.dataset;
    const notes = await fetchDeliveryOptions({ zipCode, goodsCents, kilos }).then(
      (reply) => reply.notes,
      () => ['Não foi possível calcular o frete.', 'Tente novamente.'],
    );
    // The last CEP typed decides, whichever answer comes last.
    if (digitsOf(input.value) === zipCode) output.value = notes.join('\n');
  };

  input.addEventListener('input', () => void answer());
  form.addEventListener('submit', () => void answer('Digite os 8 números do CEP.'));
  input.value ||= rememberedZipCode();
  if (input.value) void answer();
}
