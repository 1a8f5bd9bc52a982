import type { ReactNode } from 'react';
import { settingDefinitions } from '#features/settings/definitions.ts';
import { Card } from '#ui/card.tsx';
import { TextField } from '#ui/field.tsx';
import { paletteFrom, startingPalette } from '../colours/palette.ts';
import { fieldOf, type AppearanceForm } from './form.ts';

const suggestions = [
  { name: 'Original', main: '', second: '' },
  { name: 'Vermelho', main: '#c1121f', second: '' },
  { name: 'Verde', main: '#14532d', second: '#f59e0b' },
  { name: 'Azul', main: '#0b47a1', second: '' },
  { name: 'Amarelo', main: '#ffd000', second: '' },
  { name: 'Laranja', main: '#ff7a1a', second: '' },
];

/** What is half typed counts as blank. */
export const wholeColour = (typed: string): string =>
  /^#[0-9a-f]{6}$/i.test(typed.trim()) ? typed.trim().toLowerCase() : '';

interface ColourFieldProps {
  form: AppearanceForm;
  setting: 'main_colour' | 'second_colour';
  /** What the picker shows while the field is blank. */
  inUse: string;
  hint: string;
}

function ColourField({ form, setting, inUse, hint }: ColourFieldProps): ReactNode {
  return (
    <div className="flex items-start gap-2">
      <input
        type="color"
        aria-label={`Escolher a ${settingDefinitions[setting].label.toLowerCase()}`}
        value={wholeColour(form.draft.values[setting]) || inUse}
        onChange={({ target }) => form.draft.type(setting, target.value)}
        className="mt-6.5 size-11 shrink-0 cursor-pointer rounded-lg border border-line-strong p-1"
      />
      <TextField {...fieldOf(form, setting)} className="flex-1" placeholder="#rrggbb" hint={hint} />
    </div>
  );
}

export function ColoursCard(form: AppearanceForm): ReactNode {
  const { values, type } = form.draft;
  const { primary } = paletteFrom(wholeColour(values.main_colour), '');

  return (
    <Card
      title="Cores"
      description="Escolha uma ou duas. A loja clareia ou escurece cada uma até que todo texto fique legível."
    >
      <fieldset aria-label="Sugestões de cores" className="mb-4 flex flex-wrap gap-2">
        {suggestions.map(({ name, main, second }) => (
          <button
            key={name}
            type="button"
            aria-pressed={values.main_colour === main && values.second_colour === second}
            onClick={() => {
              type('main_colour', main);
              type('second_colour', second);
            }}
            className="flex min-h-10 items-center gap-2 rounded-full border pr-3 pl-2 text-sm font-bold text-heading hover:bg-page aria-pressed:border-brand aria-pressed:bg-brand-soft"
          >
            <span
              className="size-6 rounded-full"
              style={{
                background: `linear-gradient(135deg, ${main || startingPalette.brand} 55%, ${second || main || startingPalette.accent} 55%)`,
              }}
            />
            {name}
          </button>
        ))}
      </fieldset>
      <div className="grid gap-4 @md:grid-cols-2">
        <ColourField
          form={form}
          setting="main_colour"
          inUse={startingPalette.brand}
          hint="Topo, capa e rodapé."
        />
        <ColourField
          form={form}
          setting="second_colour"
          inUse={primary}
          hint="Opcional. Botões e detalhes."
        />
      </div>
    </Card>
  );
}
