import type { ReactNode } from 'react';
import { uploadPhoto } from '#features/catalog/admin/photos-api.ts';
import { Card } from '#ui/card.tsx';
import { TextField } from '#ui/field.tsx';
import { heroTextsOf } from '../claims.ts';
import { fieldOf, type AppearanceForm } from './form.ts';
import { PictureButtons } from './picture-buttons.tsx';

const parts = ['kicker', 'title', 'highlight', 'text'] as const;

export function HeroCard(form: AppearanceForm): ReactNode {
  const { values, type } = form.draft;
  const shown = heroTextsOf(values, form.facts);

  function correction(part: (typeof parts)[number]): string | undefined {
    if (shown[part] === values[`hero_${part}`]) return undefined;
    const outcome = shown[part] ? `aparece “${shown[part]}”` : 'este texto não aparece';
    return `Para combinar com o catálogo e as opções de entrega, ${outcome}.`;
  }

  return (
    <Card title="Capa" description="A primeira coisa que o cliente vê na página inicial.">
      <div className="grid gap-4">
        {parts.map((part) => (
          <TextField key={part} {...fieldOf(form, `hero_${part}`)} hint={correction(part)} />
        ))}
        <div>
          <p className="mb-1.5 text-sm font-semibold">Foto da capa</p>
          <PictureButtons
            subject="foto da capa"
            hasPicture={values.hero_photo_url !== ''}
            onChoose={async (file) => type('hero_photo_url', await uploadPhoto(file))}
            onRemove={() => type('hero_photo_url', '')}
          />
          <p className="mt-1.5 text-sm text-muted">
            A fachada, o balcão ou o caminhão, com o celular deitado. As bordas podem ser cortadas.
          </p>
        </div>
      </div>
    </Card>
  );
}
