import { formatAmount, formatMoney, optionalCents } from '#lib/money.ts';
import type { DriverStop, NewReport } from '../../contracts.ts';
import { problemWith } from '../../report-problem.ts';
import { describeOutcome } from '../../stop-labels.ts';
import { reportFrom, type TypedFields } from '../../typed-report.ts';
import { part } from './elements.ts';
import { shrinkProof } from './shrink-proof.ts';

interface Question {
  stop: DriverStop;
  outcome: NewReport['outcome'];
  onAnswer: (report: NewReport, jpeg: string | null) => void;
}

const dialog = part('report-dialog', HTMLDialogElement);
const form = part('report-form', HTMLFormElement);
const problem = part('report-problem', HTMLElement);
const amounts = [...form.querySelectorAll<HTMLInputElement>('[inputmode=decimal]')];

const titles = { delivered: 'Entregue', failed: 'Não entregue', undone: 'Desfazer o registro?' };

let asked: Question | null = null;

/** The stop is taken as it is now: the list behind goes on refreshing. */
export function askAbout(question: Question): void {
  const { stop, outcome } = question;
  asked = question;
  form.reset();
  problem.textContent = '';
  part('report-title', HTMLElement).textContent = titles[outcome];
  part('report-subject', HTMLElement).textContent =
    outcome === 'undone' ? `${stop.name}: ${describeOutcome(stop)}` : stop.name;
  part('report-owed', HTMLElement).textContent =
    stop.toCollectCents > 0
      ? `A cobrar: ${formatMoney(stop.toCollectCents)}`
      : 'Nada a cobrar. Se recebeu algum valor, informe.';
  // A disabled fieldset is neither checked nor sent.
  for (const fieldset of form.querySelectorAll<HTMLFieldSetElement>('[data-outcomes]')) {
    fieldset.disabled = !fieldset.dataset.outcomes?.split(' ').includes(outcome);
  }
  dialog.showModal();
}

/** What is not in another field goes in this one. */
function fillWithTheRest(field: HTMLInputElement): void {
  const others = amounts.filter((other) => other !== field);
  const owedCents = asked?.stop.owedCents ?? 0;
  const restCents = others.reduce(
    (cents, { value }) => cents - (optionalCents(value) || 0),
    owedCents,
  );
  // With nothing left, the driver has changed their mind about the method.
  if (restCents <= 0) for (const other of others) other.value = '';
  field.value = formatAmount(restCents > 0 ? restCents : owedCents);
  problem.textContent = '';
}

async function answer(question: Question): Promise<void> {
  const { photo, ...fields } = Object.fromEntries(new FormData(form));
  const report = reportFrom(question.stop, question.outcome, fields as TypedFields);
  problem.textContent = problemWith(report, question.stop);
  if (problem.textContent) return;

  const hasPhoto = photo instanceof File && photo.size > 0;
  const jpeg = hasPhoto ? await shrinkProof(photo) : null;
  if (hasPhoto && !jpeg) {
    part('report-photo', HTMLInputElement).value = '';
    problem.textContent = 'Não foi possível ler a foto. Tire outra, ou confirme sem ela.';
    return;
  }
  // A second tap, or Voltar, may have come while the photo was being made small.
  if (asked !== question || !dialog.open) return;
  dialog.close();
  question.onAnswer(report, jpeg);
}

form.addEventListener('submit', (event) => {
  event.preventDefault();
  if (asked) void answer(asked);
});
form.addEventListener('input', () => problem.replaceChildren());
part('report-back', HTMLElement).addEventListener('click', () => dialog.close());
for (const field of amounts) {
  field.nextElementSibling?.addEventListener('click', () => fillWithTheRest(field));
}
