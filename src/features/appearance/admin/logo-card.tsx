import type { ReactNode } from 'react';
import { Card } from '#ui/card.tsx';
import { uploadLogo } from './appearance-api.ts';
import type { AppearanceForm } from './form.ts';
import { PictureButtons } from './picture-buttons.tsx';

export function LogoCard({ draft }: AppearanceForm): ReactNode {
  const { logo_url: url } = draft.values;

  async function choose(file: File): Promise<void> {
    const { imageUrl, shape } = await uploadLogo(file);
    draft.type('logo_url', imageUrl);
    draft.type('logo_shape', shape);
  }

  return (
    <Card
      title="Logotipo"
      description="Aparece no topo da loja, na aba do navegador, nos links compartilhados, nos impressos e nos emails."
    >
      <div className="flex flex-wrap items-center gap-4">
        {url && <img src={url} alt="Logotipo enviado" className="h-16 rounded-lg border" />}
        <PictureButtons
          subject="logotipo"
          hasPicture={url !== ''}
          onChoose={choose}
          onRemove={() => draft.type('logo_url', '')}
        />
      </div>
      <p className="mt-3 text-sm text-muted">
        PNG, JPG ou WebP. A loja corta as margens. Um logotipo largo fica no lugar do nome da loja;
        um quadrado, ao lado dele.
      </p>
    </Card>
  );
}
