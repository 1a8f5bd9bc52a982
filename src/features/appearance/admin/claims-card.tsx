import type { ReactNode } from 'react';
import { Card } from '#ui/card.tsx';
import { TextField } from '#ui/field.tsx';
import { claimNumbers, claimsOf, type Claim } from '../claims.ts';
import { fieldOf, type AppearanceForm } from './form.ts';

export function ClaimsCard(form: AppearanceForm): ReactNode {
  const { values } = form.draft;
  const claims = claimsOf(values, form.facts);

  function correction(number: Claim['number']): string | undefined {
    const [title, text] = [values[`claim${number}_title`], values[`claim${number}_text`]];
    const shown = claims.find((claim) => claim.number === number);
    if (!title || (shown?.title === title && shown.text === text)) return undefined;
    if (!shown) return 'Não aparece, pois repetiria outra vantagem.';
    return `Para combinar com o catálogo e as opções de entrega, aparece “${shown.title}: ${shown.text}”.`;
  }

  return (
    <Card
      title="Vantagens"
      description="Três motivos para comprar de você. Apague um para ocultá-lo."
    >
      <div className="space-y-4">
        {claimNumbers.map((number) => (
          <div key={number} className="grid gap-x-4 gap-y-2 @md:grid-cols-2">
            <TextField {...fieldOf(form, `claim${number}_title`)} />
            <TextField {...fieldOf(form, `claim${number}_text`)} />
            <p className="col-span-full rounded-lg bg-warning-soft px-3 py-2 text-sm text-warning empty:hidden">
              {correction(number)}
            </p>
          </div>
        ))}
      </div>
    </Card>
  );
}
