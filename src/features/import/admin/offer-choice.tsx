import { useState, type ReactNode } from 'react';
import { dayOf } from '#lib/dates.ts';
import { Checkbox, TextField } from '#ui/field.tsx';
import type { Choices } from '../reading/price-list.ts';
import { parseDay } from '../reading/read-offer.ts';

interface OfferChoiceProps {
  choices: Choices;
  onChange: (choices: Choices) => void;
}

export function OfferChoice({ choices, onChange }: OfferChoiceProps): ReactNode {
  const { offers } = choices;
  const [today] = useState(() => dayOf(new Date()));

  /** Each new choice reads the file again, so a year that is still being typed is none. */
  function setLastDay(typed: string): void {
    const day = parseDay(typed);
    const lastDay = day && day >= today ? day : undefined;
    if (lastDay !== offers?.lastDay) onChange({ ...choices, offers: { today, lastDay } });
  }

  return (
    <div className="grid items-start gap-4 @2xl:grid-cols-2">
      <Checkbox
        label="Importar as ofertas da planilha"
        hint="O preço promocional vira uma oferta, que termina sozinha. Zero encerra a oferta do produto."
        checked={offers !== undefined}
        onChange={({ target }) =>
          onChange({ ...choices, offers: target.checked ? { today } : undefined })
        }
      />
      {offers && (
        <TextField
          type="date"
          label="Último dia, onde a planilha não diz"
          min={today}
          defaultValue={offers.lastDay}
          onChange={({ target }) => setLastDay(target.value)}
        />
      )}
    </div>
  );
}
